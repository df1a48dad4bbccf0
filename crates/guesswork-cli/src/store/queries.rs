//! The SQL.

use std::collections::HashMap;

use guesswork::{Game, Seat};
use guesswork_app::calendar::Day;
use guesswork_app::history::{Entry, Group, History, Imported, Merge, Outcome, Statistics};
use guesswork_app::named::Named;
use guesswork_app::rules::{List, Setup};
use rusqlite::{Connection, OptionalExtension, Params, Result, params};

/// A stored game, and the number under which `history` lists it.
pub(crate) type Numbered = (i64, Entry);

pub(super) fn put_list(db: &Connection, list: &List) -> Result<()> {
    // Asked first, since a long list takes a while to spell out.
    if !db
        .prepare_cached("SELECT 1 FROM lists WHERE id = ?")?
        .exists([list.id()])?
    {
        db.execute("INSERT INTO lists VALUES (?, ?)", [list.id(), &list.line()])?;
    }
    Ok(())
}

/// Merges `entry` with the stored games of its id.
fn put_entry(db: &Connection, entry: &Entry) -> Result<Merge> {
    let (numbers, held): (Vec<i64>, Vec<Entry>) =
        select(db, "WHERE id = ?", [&entry.id])?.into_iter().unzip();
    let merge = entry.merge(&held);
    match merge {
        Merge::Add => write(db, None, entry)?,
        Merge::Replace(at) => write(db, Some(numbers[at]), entry)?,
        Merge::Skip => {}
    }
    Ok(merge)
}

/// Stores a move as the one played last.
pub(super) fn put_move(db: &Connection, entry: &Entry) -> Result<Merge> {
    let mut entry = entry.clone();
    entry.follow(latest_order(db)?);
    put_entry(db, &entry)
}

/// Stores a round whose rows can be changed and undone, even if it has gone less far than before;
/// `None` leaves nothing of it. Of its results, only those with a key in `withdrawn` go, since any
/// other is that of a second player who resumed it.
pub(super) fn revise(
    db: &Connection,
    id: &str,
    entry: Option<&Entry>,
    withdrawn: &[String],
) -> Result<()> {
    let latest = latest_order(db)?;
    let (outdated, others): (Vec<_>, Vec<_>) = select(db, "WHERE id = ?", [id])?
        .into_iter()
        .partition(|(_, held)| !held.is_finished() || withdrawn.contains(&held.key()));
    for (number, _) in &outdated {
        db.execute("DELETE FROM games WHERE number = ?", [number])?;
    }
    let others: Vec<_> = others.into_iter().map(|(_, held)| held).collect();
    match entry
        .filter(|entry| entry.merge(&others) == Merge::Add)
        .cloned()
    {
        Some(mut entry) => {
            entry.follow(latest);
            write(db, outdated.first().map(|(number, _)| *number), &entry)
        }
        None => Ok(()),
    }
}

fn latest_order(db: &Connection) -> Result<Option<i64>> {
    // In two parts, each of which has an index.
    let query = "SELECT max(latest) FROM (
        SELECT max(updated) AS latest FROM games WHERE won IS NULL
        UNION ALL SELECT max(updated) FROM games WHERE won IS NOT NULL)";
    db.query_row(query, [], |row| row.get(0))
}

pub(super) fn import(db: &Connection, history: &History) -> Result<Imported> {
    history.lists().try_for_each(|list| put_list(db, list))?;
    let mut imported = Imported::default();
    for entry in history.entries() {
        imported.count(put_entry(db, entry)?);
    }
    Ok(imported)
}

fn write(db: &Connection, number: Option<i64>, entry: &Entry) -> Result<()> {
    let kind = (
        entry.seat.name(),
        entry.setup.game.name(),
        &entry.setup.json(),
    );
    db.prepare_cached("INSERT OR IGNORE INTO kinds (seat, game, rules) VALUES (?, ?, ?)")?
        .execute(kind)?;
    let kind: i64 = db
        .prepare_cached("SELECT number FROM kinds WHERE seat = ? AND game = ? AND rules = ?")?
        .query_row(kind, |row| row.get(0))?;
    db.prepare_cached("INSERT OR REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)")?
        .execute(params![
            number,
            entry.id,
            kind,
            entry.outcome().map(|outcome| outcome.won),
            entry.turns.len() as i64,
            entry.started.day.number(),
            entry.daily.map(Day::number),
            entry.order,
            entry.line(),
        ])?;
    Ok(())
}

/// Passes over a line that cannot be read, so that it cannot hide the others.
fn select(db: &Connection, clauses: &str, values: impl Params) -> Result<Vec<Numbered>> {
    let mut query = db.prepare_cached(&format!("SELECT number, line FROM games {clauses}"))?;
    let rows = query.query_map(values, |row| {
        let entry = row
            .get_ref(1)?
            .as_str()
            .ok()
            .and_then(|line| Entry::read(line).ok());
        Ok(Some(row.get(0)?).zip(entry))
    })?;
    rows.filter_map(Result::transpose).collect()
}

/// Every readable game, the one played last at the end, and how many others there are.
pub(super) fn all(db: &Connection) -> Result<(Vec<Numbered>, usize)> {
    let mut games = select(db, "", [])?;
    games.sort_by_key(|(number, entry)| (entry.order, *number));
    let count: u32 = db.query_row("SELECT count(*) FROM games", [], |row| row.get(0))?;
    let unreadable = (count as usize).saturating_sub(games.len());
    Ok((games, unreadable))
}

pub(super) fn numbered(db: &Connection, number: i64) -> Result<Option<Entry>> {
    Ok(first(select(db, "WHERE number = ?", [number])?))
}

pub(super) fn last_finished(db: &Connection) -> Result<Option<Entry>> {
    Ok(first(select(
        db,
        "WHERE won IS NOT NULL ORDER BY updated DESC, number DESC LIMIT 1",
        [],
    )?))
}

/// The `most` newest unfinished games that are `wanted`. A daily puzzle that has a result from
/// elsewhere is left out, since it would not count.
pub(super) fn unfinished(
    db: &Connection,
    most: usize,
    wanted: fn(&Entry) -> bool,
) -> Result<Vec<Entry>> {
    let mut query = db
        .prepare("SELECT number FROM games WHERE won IS NULL ORDER BY updated DESC, number DESC")?;
    let mut rows = query.query([])?;
    let mut found = Vec::new();
    while found.len() < most
        && let Some(row) = rows.next()?
    {
        let Some(entry) = numbered(db, row.get(0)?)?.filter(wanted) else {
            continue;
        };
        let counted = entry.daily.map(|day| daily(db, entry.setup.game, day));
        if !counted
            .transpose()?
            .flatten()
            .is_some_and(|it| it.is_finished())
        {
            found.push(entry);
        }
    }
    Ok(found)
}

pub(super) fn daily(db: &Connection, game: Game, day: Day) -> Result<Option<Entry>> {
    let of_day = select(db, "WHERE daily = ?", [day.number()])?;
    Ok(Entry::daily_among(of_day.iter().map(|(_, entry)| entry), game, day).cloned())
}

fn first(games: Vec<Numbered>) -> Option<Entry> {
    games.into_iter().next().map(|(_, entry)| entry)
}

pub(super) fn list_line(db: &Connection, id: &str) -> Result<Option<String>> {
    db.query_row("SELECT line FROM lists WHERE id = ?", [id], |row| {
        row.get(0)
    })
    .optional()
}

pub(super) fn list_lines(db: &Connection) -> Result<Vec<String>> {
    db.prepare("SELECT line FROM lists ORDER BY id")?
        .query_map([], |row| row.get(0))?
        .collect()
}

pub(super) fn statistics(db: &Connection, today: Day) -> Result<Vec<Group>> {
    let mut kinds = HashMap::new();
    let mut query = db.prepare("SELECT number, seat, game, rules FROM kinds")?;
    for row in query.query_map([], |row| <(i64, String, String, String)>::try_from(row))? {
        let (number, seat, game, rules) = row?;
        if let (Ok(seat), Ok(setup)) = (Seat::named(&seat), Setup::read(&game, &rules)) {
            kinds.insert(number, (seat, setup, [None; 2]));
        }
    }
    let mut statistics = Statistics::default();
    let mut query =
        db.prepare("SELECT kind, won, guesses, day, daily FROM games WHERE won IS NOT NULL ORDER BY updated, number")?;
    for row in query.query_map([], |row| {
        <(i64, bool, u32, i32, Option<i32>)>::try_from(row)
    })? {
        let (kind, won, guesses, day, daily) = row?;
        if let Some((seat, setup, groups)) = kinds.get_mut(&kind) {
            let is_daily = daily.is_some();
            let group = groups[usize::from(is_daily)]
                .get_or_insert_with(|| statistics.group(*seat, setup, is_daily));
            let (day, daily) = (Day::from_number(day), daily.map(Day::from_number));
            statistics.add(
                *group,
                Outcome {
                    won,
                    guesses: guesses as usize,
                    day,
                    daily,
                },
            );
        }
    }
    Ok(statistics.finish(today))
}

pub(super) fn setting(db: &Connection, name: &str) -> Result<Option<String>> {
    db.query_row("SELECT value FROM settings WHERE name = ?", [name], |row| {
        row.get(0)
    })
    .optional()
}

pub(super) fn set_setting(db: &Connection, name: &str, value: &str) -> Result<()> {
    db.execute(
        "INSERT OR REPLACE INTO settings VALUES (?, ?)",
        [name, value],
    )
    .map(drop)
}
