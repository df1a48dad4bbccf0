//! The history of games, in SQLite.
//!
//! Each operation opens the file, runs one transaction and closes it again. So no player holds a
//! lock while thinking, and a store that was replaced or mended meanwhile is picked up.

pub(crate) mod clock;
mod queries;
mod rescue;
mod schema;

use std::collections::HashMap;
use std::env;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Result, anyhow};
use etcetera::BaseStrategy;
use guesswork::Game;
use guesswork_app::calendar::Day;
use guesswork_app::history::{Entry, Group, History, Imported, Round};
use guesswork_app::rules::List;
use guesswork_app::wording::phrases::counted;
use rusqlite::{Connection, TransactionBehavior};

use crate::args::GlobalFlags;
use crate::{failure, output};
pub(crate) use clock::now;
pub(crate) use queries::Numbered;
use schema::Trouble;

const FILE_NAME: &str = "history.db";
/// How long to wait for another program's lock.
const PATIENCE: Duration = Duration::from_secs(5);
/// The same once waiting has failed, so that a stuck lock does not hold up every move.
const SHORT_PATIENCE: Duration = Duration::from_millis(20);
/// How many unfinished rounds are offered.
const MOST_UNFINISHED: usize = 20;

/// The player's games. What play needs of it cannot fail: trouble becomes one
/// [warning](Store::take_warning), and what could not be saved is tried again with the next move.
#[derive(Debug)]
pub(crate) struct Store {
    /// `None` if the platform names no data folder.
    path: Option<PathBuf>,
    saves: bool,
    patience: Duration,
    unsaved: Vec<Unsaved>,
    /// The id and the key of the result saved last, if its player can still take it back.
    ending: Option<(String, String)>,
    warning: Option<String>,
    has_warned: bool,
}

#[derive(Debug)]
struct Unsaved {
    id: String,
    /// `None` if nothing of the round is to be kept.
    entry: Option<Entry>,
    lists: Vec<List>,
    /// The keys of the round's results that no longer stand.
    withdrawn: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Access {
    Read,
    /// Changes a store, but creates none.
    Remove,
    Write,
}

impl Store {
    /// Touches no file yet. With `--no-save` the store is read, but never created or changed.
    pub(crate) fn open(global: &GlobalFlags) -> Self {
        survive_file_size_limit();
        let own = env::var_os("GUESSWORK_HOME")
            .filter(|folder| !folder.is_empty())
            .map(PathBuf::from);
        let usual = || etcetera::base_strategy::choose_native_strategy().ok();
        let folder = own.or_else(|| Some(usual()?.data_dir().join("guesswork")));
        Self::at(folder, !global.no_save)
    }

    pub(crate) fn at(folder: Option<PathBuf>, saves: bool) -> Self {
        Self {
            path: folder.map(|folder| folder.join(FILE_NAME)),
            saves,
            patience: PATIENCE,
            unsaved: Vec::new(),
            ending: None,
            warning: None,
            has_warned: false,
        }
    }

    /// Runs a command's `work` on the store, and prints any warning.
    pub(crate) fn with<T>(
        global: &GlobalFlags,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let mut store = Self::open(global);
        let result = work(&mut store);
        store.print_warning();
        result
    }

    /// The first trouble of this run, given once.
    pub(crate) fn take_warning(&mut self) -> Option<String> {
        self.warning.take()
    }

    /// For line mode and the commands; the full screen draws the warning instead.
    pub(crate) fn print_warning(&mut self) {
        if let Some(warning) = self.take_warning() {
            output::note(format!("warning: {warning}"));
        }
    }

    /// Looks at the store, so that trouble is known before the first move.
    pub(crate) fn check(&mut self) {
        if self.saves && !self.has_warned {
            self.quietly(Access::Read, |_| Ok(()));
        }
    }

    /// Call this after every move, before its hint is shown.
    pub(crate) fn save(&mut self, round: &Round) {
        if self.saves {
            let entry = round.entry(clock::millis());
            self.put(round.id(), entry, round.lists());
        }
    }

    /// Forgets an unfinished round. A result that it has got meanwhile stays.
    #[allow(dead_code, reason = "the full screen is about to use it")]
    pub(crate) fn discard(&mut self, id: &str) {
        if self.saves {
            self.ending = None;
            self.put(id, None, &[]);
        }
    }

    fn put(&mut self, id: &str, entry: Option<Entry>, lists: &[List]) {
        let earlier = self.unsaved.extract_if(.., |earlier| earlier.id == id);
        let mut withdrawn: Vec<_> = earlier.flat_map(|earlier| earlier.withdrawn).collect();
        withdrawn.extend(self.ending.take_if(|(of, _)| of == id).map(|(_, key)| key));
        if let Some(entry) = &entry
            && entry.is_finished()
            && entry.way().player_gives_hints()
        {
            self.ending = Some((id.into(), entry.key()));
        }
        self.unsaved.push(Unsaved {
            id: id.into(),
            lists: if entry.is_some() { lists } else { &[] }.into(),
            entry,
            withdrawn,
        });
        self.flush();
    }

    fn flush(&mut self) {
        let unsaved = std::mem::take(&mut self.unsaved);
        let access = if unsaved.iter().any(|round| round.entry.is_some()) {
            Access::Write
        } else {
            Access::Remove
        };
        let write = |db: &Connection| unsaved.iter().try_for_each(|round| round.write(db));
        if self.quietly(access, write).is_none() {
            self.unsaved = unsaved;
        }
    }

    /// The game that `play --resume` goes on with.
    pub(crate) fn last_unfinished(&mut self) -> Option<Entry> {
        self.quietly(Access::Read, |db| {
            queries::unfinished(db, 1, Entry::can_resume)
        })?
        .pop()
    }

    /// The newest unfinished rounds of every seat, the one played last first.
    pub(crate) fn unfinished(&mut self) -> Vec<Entry> {
        let newest = |db: &Connection| queries::unfinished(db, MOST_UNFINISHED, |_| true);
        self.quietly(Access::Read, newest).unwrap_or_default()
    }

    /// The stored round of a date's puzzle, finished or not.
    pub(crate) fn daily(&mut self, game: Game, day: Day) -> Option<Entry> {
        self.quietly(Access::Read, |db| queries::daily(db, game, day))?
    }

    /// Something small that a front end remembers, such as its palette.
    pub(crate) fn setting(&mut self, name: &str) -> Option<String> {
        self.quietly(Access::Read, |db| queries::setting(db, name))?
    }

    pub(crate) fn set_setting(&mut self, name: &str, value: &str) {
        if self.saves {
            self.quietly(Access::Write, |db| queries::set_setting(db, name, value));
        }
    }

    /// A stored game, ready to be resumed or reviewed.
    pub(crate) fn restore(&mut self, entry: &Entry) -> Result<Round> {
        let mut lists = HashMap::new();
        for id in entry.setup.list_ids() {
            if let Some(line) = self.or_fail(Access::Read, |db| queries::list_line(db, id))? {
                lists.insert(id, List::read(&line)?);
            }
        }
        Round::restore(entry, |id| Some(lists.get(id)?.words().clone()))
            .map_err(|fault| failure::data(format!("The stored game cannot be replayed. {fault}")))
    }

    pub(crate) fn last_finished(&mut self) -> Result<Option<Entry>> {
        self.or_fail(Access::Read, queries::last_finished)
    }

    pub(crate) fn numbered(&mut self, number: u64) -> Result<Option<Entry>> {
        let number = i64::try_from(number).unwrap_or(-1);
        self.or_fail(Access::Read, |db| queries::numbered(db, number))
    }

    pub(crate) fn statistics(&mut self) -> Result<Vec<Group>> {
        let today = now().day;
        self.or_fail(Access::Read, |db| queries::statistics(db, today))
    }

    /// Every game, the one played last at the end.
    pub(crate) fn games(&mut self) -> Result<Vec<Numbered>> {
        let (games, unreadable) = self.or_fail(Access::Read, queries::all)?;
        if unreadable > 0 {
            let count = counted(unreadable as u128, "stored game", "stored games");
            self.warn(format!(
                "Passed over {count} that this release cannot read."
            ));
        }
        Ok(games)
    }

    /// The lines of an export.
    pub(crate) fn export(&mut self) -> Result<impl Iterator<Item = String> + use<>> {
        // Lists are only ever added, so those read second cover the games read first.
        let games = self.games()?.into_iter().map(|(_, entry)| entry.line());
        Ok(self
            .or_fail(Access::Read, queries::list_lines)?
            .into_iter()
            .chain(games))
    }

    /// All or nothing.
    pub(crate) fn import(&mut self, history: &History) -> Result<Imported> {
        self.or_fail(Access::Write, |db| queries::import(db, history))
    }

    fn quietly<T>(
        &mut self,
        access: Access,
        work: impl Fn(&Connection) -> rusqlite::Result<T>,
    ) -> Option<T> {
        let result = self.or_fail(access, work);
        self.patience = if result.is_ok() {
            PATIENCE
        } else {
            SHORT_PATIENCE
        };
        let consequence = if self.saves {
            " Games are not being saved."
        } else {
            ""
        };
        result
            .map_err(|error| self.warn(format!("{error}{consequence}")))
            .ok()
    }

    fn or_fail<T>(
        &mut self,
        access: Access,
        work: impl Fn(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T> {
        let path = self
            .path
            .clone()
            .ok_or_else(|| anyhow!("There is no folder for your history; set GUESSWORK_HOME."))?;
        let patience = self.patience;
        let attempt = || -> schema::Result<T> {
            let (mut connection, behavior) = match access {
                Access::Read => (
                    schema::open(&path, patience)?,
                    TransactionBehavior::Deferred,
                ),
                Access::Remove => (
                    schema::open(&path, patience)?,
                    TransactionBehavior::Immediate,
                ),
                Access::Write => (
                    schema::create(&path, patience)?,
                    TransactionBehavior::Immediate,
                ),
            };
            let transaction = connection.transaction_with_behavior(behavior)?;
            let result = work(&transaction)?;
            transaction.commit()?;
            Ok(result)
        };
        let result = match attempt() {
            Err(Trouble::Damaged) if self.saves => rescue::rescue(&path).and_then(|rescued| {
                if let Some(rescue::Rescued { kept_as, games }) = rescued {
                    self.warn(format!(
                        "Your history was damaged. The file is kept as {}, and a new one starts with the {} that could be read.",
                        kept_as.display(),
                        counted(games as u128, "game", "games"),
                    ));
                }
                attempt()
            }),
            result => result,
        };
        result
            .map_err(|trouble| anyhow!("Cannot use your history in {}: {trouble}.", path.display()))
    }

    fn warn(&mut self, warning: String) {
        if !std::mem::replace(&mut self.has_warned, true) {
            self.warning = Some(output::harmless(&warning));
        }
    }
}

impl Drop for Store {
    /// The trouble may have passed since the last move.
    fn drop(&mut self) {
        if !self.unsaved.is_empty() {
            self.patience = PATIENCE / 5;
            self.flush();
        }
    }
}

impl Unsaved {
    fn write(&self, db: &Connection) -> rusqlite::Result<()> {
        self.lists
            .iter()
            .try_for_each(|list| queries::put_list(db, list))?;
        match &self.entry {
            // Two players may have resumed this round, and neither must erase the other's result.
            Some(entry) if !entry.way().player_gives_hints() => {
                queries::put_move(db, entry).map(drop)
            }
            entry => queries::revise(db, &self.id, entry.as_ref(), &self.withdrawn),
        }
    }
}

/// Writing past `ulimit -f` raises a signal that ends a process. Handled, it is a failed write.
fn survive_file_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(
        signal_hook::consts::SIGXFSZ,
        std::sync::Arc::<std::sync::atomic::AtomicBool>::default(),
    );
}
