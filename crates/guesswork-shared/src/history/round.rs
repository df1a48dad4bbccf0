//! A round in play, with all that history keeps beside its moves.

use guesswork::{Options, Record, Rules, Seat, Session, Status, WordList};

use super::{Day, Entry, Fault, List, Moment, Setup, daily};

/// A session that can be stored. Play on [`Round::session`], and store after every move.
#[derive(Clone, Debug)]
pub struct Round {
    pub session: Session,
    /// Set this when the player is shown advice, or what is left, before the round is over.
    pub advised: bool,
    id: String,
    started: Moment,
    daily: Option<Day>,
    edition: u32,
    setup: Setup,
    lists: Vec<List>,
}

impl Round {
    /// `entropy` is 64 random bits that tell this round from all others. They must not come from a
    /// player's seed.
    pub fn new(session: Session, now: Moment, entropy: u64) -> Self {
        let (setup, lists) = Setup::of(session.rules());
        let id = format!("{entropy:016x}");
        Self {
            session,
            advised: false,
            id,
            started: now,
            daily: None,
            edition: WordList::EDITION,
            setup,
            lists,
        }
    }

    /// A fresh round of the puzzle for `day`; see [`daily::session`]. Look for a stored one first.
    pub fn new_daily(
        options: &Options,
        day: Day,
        now: Moment,
        entropy: u64,
    ) -> Result<Self, Fault> {
        Ok(Self {
            daily: Some(day),
            ..Self::new(daily::session(options, day)?, now, entropy)
        })
    }

    /// Brings a stored round back; `find_list` gives the words for each of its
    /// [list ids](Setup::list_ids).
    pub fn restore(
        entry: &Entry,
        find_list: impl Fn(&str) -> Option<WordList>,
    ) -> Result<Self, Fault> {
        let rules = entry.setup.rules(find_list)?;
        let (setup, lists) = Setup::of(&rules);
        Self::replay(entry, rules, setup, lists)
    }

    /// `setup` and `lists` are the stored form of `rules`, which an import works out only once.
    pub(super) fn replay(
        entry: &Entry,
        rules: Rules,
        setup: Setup,
        lists: Vec<List>,
    ) -> Result<Self, Fault> {
        let mut record = Record::new(rules, entry.seat);
        record.secret = entry.secret.clone();
        record.turns = entry
            .turns
            .iter()
            .map(|(guess, hint)| (guess.clone(), Some(hint.clone())))
            .collect();
        record.gave_up = entry.status == Status::Lost;
        let session = Session::replay(&record)?;
        if session.status() != entry.status {
            return Err(Fault::new("Its result does not follow from its turns."));
        }
        let Entry {
            advised,
            started,
            daily,
            edition,
            ..
        } = *entry;
        Ok(Self {
            session,
            advised,
            id: entry.id.clone(),
            started,
            daily,
            edition,
            setup,
            lists,
        })
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn started(&self) -> Moment {
        self.started
    }

    /// The date whose daily puzzle this is.
    pub fn daily(&self) -> Option<Day> {
        self.daily
    }

    /// The user's own lists that must be stored along with this round's entry.
    pub fn lists(&self) -> &[List] {
        &self.lists
    }

    /// The round as it is stored, at the time `millis`. `None` if history does not keep it: it has
    /// no move yet, or it follows a game played elsewhere.
    pub fn entry(&self, millis: i64) -> Option<Entry> {
        let record = self.session.record();
        let status = self.session.status();
        if record.seat == Seat::Assist || record.turns.is_empty() && status == Status::Playing {
            return None;
        }
        Some(Entry {
            id: self.id.clone(),
            seat: record.seat,
            setup: self.setup.clone(),
            edition: self.edition,
            secret: record.secret,
            turns: record
                .turns
                .into_iter()
                .map(|(guess, hint)| (guess, hint.unwrap_or_default()))
                .collect(),
            status,
            advised: self.advised,
            started: self.started,
            updated: millis,
            daily: self.daily,
        })
    }
}
