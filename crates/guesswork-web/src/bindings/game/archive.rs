//! The stored games. The page keeps their lines, and knows nothing of what is in them.

use guesswork::Seat;
use guesswork_app::history::{Entry, History, MAX_IMPORT_BYTES, Round};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::table::Table;
use super::{Crossing, platform, send};

#[wasm_bindgen]
#[derive(Default)]
pub struct Archive {
    pub(super) history: History,
}

/// What the browser's store must do to keep up with the archive.
#[derive(Default, Serialize, Tsify)]
pub struct Changes {
    /// These keys go first.
    remove: Vec<String>,
    /// Keys and their lines.
    put: Vec<(String, String)>,
    /// What an import did.
    account: String,
}

impl Archive {
    fn table(&self, entry: Option<&Entry>) -> Option<Table> {
        Table::resume(self.history.restore(entry?).ok()?).ok()
    }

    fn newest(&self, wanted: impl Fn(&Entry) -> bool) -> Option<&Entry> {
        self.history
            .entries()
            .into_iter()
            .rfind(|entry| wanted(entry))
    }

    /// A date's puzzle is one round, whichever tab began it.
    fn copy_of(&self, round: &Round) -> Option<&Entry> {
        match round.daily() {
            Some(day) => self.history.daily(round.setup().game, day),
            None => self.newest(|entry| entry.id == round.id()),
        }
    }
}

#[wasm_bindgen]
impl Archive {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[wasm_bindgen(js_name = largestImport)]
    pub fn largest_import() -> usize {
        MAX_IMPORT_BYTES
    }

    /// Takes in stored lines, one a line.
    pub fn absorb(&mut self, lines: &str) {
        self.history.import(History::salvage(lines.lines()));
    }

    pub fn save(&mut self, table: &Table) -> Crossing<Changes> {
        let (round, millis) = (&table.round, platform::now().millis);
        let mut changes = Changes::default();
        // Its moves can be undone, even the last, so a copy that has gone further is out of date.
        if round.session.seat() == Seat::Think {
            changes
                .remove
                .extend(self.history.forget(round.id()).iter().map(Entry::key));
        }
        if let Some(entry) = round.entry(millis) {
            self.history.save(round, millis);
            changes
                .put
                .extend(round.lists().iter().map(|list| (list.key(), list.line())));
            changes.put.push((entry.key(), entry.line()));
            changes
                .remove
                .extend(entry.is_finished().then_some(entry.id));
        }
        send(&changes)
    }

    pub fn import(&mut self, file: &[u8]) -> Crossing<Changes> {
        let account = self.history.import(History::read(file)?).to_string();
        send(&Changes {
            put: self.history.lines().collect(),
            remove: Vec::new(),
            account,
        })
    }

    pub fn export(&self) -> String {
        self.history.export()
    }

    /// By a round's id, or by the key of one of its endings.
    pub fn restore(&self, key: &str) -> Option<Table> {
        self.table(
            self.newest(|entry| {
                key.starts_with(&entry.id) && (entry.id == key || entry.key() == key)
            }),
        )
    }

    /// The stored copy of `table`'s round, if that has gone further.
    pub fn further(&self, table: &Table) -> Option<Table> {
        let progress = |entry: &Entry| (entry.is_finished(), entry.turns.len());
        let own = table.round.entry(0).as_ref().map(progress);
        self.table(
            self.copy_of(&table.round)
                .filter(|entry| Some(progress(entry)) > own),
        )
    }

    /// An unfinished round by the same rules, to go on with instead of `fresh`.
    pub fn unfinished(&self, fresh: &Table, same_secret: bool) -> Option<Table> {
        let record = fresh.round.session.record();
        self.table(self.newest(|entry| {
            entry.can_resume()
                && entry.daily.is_none()
                && (entry.seat, &entry.setup) == (record.seat, fresh.round.setup())
                && (!same_secret || record.seat == Seat::Play && entry.secret == record.secret)
        }))
    }
}
