//! Setting a damaged store aside, and starting a new one with the games that survive in it.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use guesswork_app::history::History;
use rusqlite::{OpenFlags, TransactionBehavior};

use super::schema::{self, Result, Trouble};
use super::{PATIENCE, queries};

/// How every stored line begins.
const LINE_START: &str = "{\"version\":";

pub(super) struct Rescued {
    pub kept_as: PathBuf,
    pub games: usize,
}

/// `None` if the store is sound after all, because another player has just rescued it.
pub(super) fn rescue(path: &Path) -> Result<Option<Rescued>> {
    // Without this lock, a second rescuer could set the first one's new store aside.
    let lock = File::create(path.with_extension("lock"))?;
    lock.lock()?;
    match check(path) {
        Err(Trouble::Damaged) => {}
        other => return other.map(|()| None),
    }
    let kept_as = free_name(path)?;
    fs::rename(path, &kept_as)?;
    // A journal left under the old name would be played back into the new store.
    let _ = fs::rename(journal(path), journal(&kept_as));

    let bytes = fs::read(&kept_as)?;
    let text = String::from_utf8_lossy(&bytes);
    let long_lines = long_lines(&kept_as).unwrap_or_default();
    let history = History::salvage(lines_in(&text).chain(long_lines.iter().map(String::as_str)));
    let restore = || -> Result<usize> {
        let mut connection = schema::create(path, PATIENCE)?;
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        queries::import(&transaction, &history)?;
        transaction.commit()?;
        Ok(history.entries().len())
    };
    match restore() {
        Ok(games) => Ok(Some(Rescued { kept_as, games })),
        Err(trouble) => Err(Trouble::Other(format!(
            "it was damaged and is kept as {}, but {trouble}",
            kept_as.display()
        ))),
    }
}

fn check(path: &Path) -> Result<()> {
    let connection = schema::open(path, PATIENCE)?;
    let verdict: String =
        connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" {
        Ok(())
    } else {
        Err(Trouble::Damaged)
    }
}

fn free_name(path: &Path) -> Result<PathBuf> {
    let mut number = 1;
    loop {
        let name = path.with_extension(format!("damaged-{number}.db"));
        if !name.try_exists()? {
            return Ok(name);
        }
        number += 1;
    }
}

fn journal(path: &Path) -> PathBuf {
    path.with_extension("db-journal")
}

/// Finds lines in the file's raw text, which works whatever has become of SQLite's own structures.
fn lines_in(text: &str) -> impl Iterator<Item = &str> {
    text.match_indices(LINE_START).filter_map(|(start, _)| {
        let mut values =
            serde_json::Deserializer::from_str(&text[start..]).into_iter::<serde::de::IgnoredAny>();
        values.next()?.ok()?;
        Some(&text[start..start + values.byte_offset()])
    })
}

/// A line longer than a page is stored in pieces, which only SQLite can join.
fn long_lines(path: &Path) -> Result<Vec<String>> {
    let connection = rusqlite::Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    // With this, SQLite reads on in a file that is shorter than its header says.
    connection.pragma_update(None, "writable_schema", true)?;
    let mut lines = Vec::new();
    for table in ["lists", "games"] {
        let mut query = connection.prepare(&format!(
            "SELECT line FROM {table} WHERE octet_length(line) > 2000"
        ))?;
        lines.extend(
            query
                .query_map([], |row| row.get(0))?
                .map_while(|line| line.ok()),
        );
    }
    Ok(lines)
}
