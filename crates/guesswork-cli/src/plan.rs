//! Which rounds to play. Both front ends take their rounds from here.

use anyhow::Result;
use guesswork::{Game, Options, Session};
use guesswork_app::calendar::Day;
use guesswork_app::codes::daily;
use guesswork_app::history::{Entry, Round, Squares, share_text};
use guesswork_app::rules::{Way, deal};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::failure;
use crate::store::{self, Store};

#[derive(Debug)]
pub(crate) struct Plan {
    /// In a plan to resume, the way and the options are known once the round has been started.
    pub way: Way,
    pub options: Options,
    /// Whether one of the game's [levels](deal::levels) is to be asked for before each round.
    pub asks_difficulty: bool,
    source: Source,
    /// What the player should be told of the round just started.
    news: Option<String>,
}

#[derive(Debug)]
enum Source {
    /// As many rounds as the player likes.
    Dealt(Box<ChaCha8Rng>),
    /// This round alone.
    Single(Box<Session>),
    /// The puzzle of this date, or of today.
    Daily(Option<Day>),
    /// This unfinished game, or else the one that was played last.
    Resume(Option<Box<Entry>>),
}

impl Plan {
    /// Rounds with secrets drawn afresh, or repeatably from `seed`.
    pub(crate) fn dealt(way: Way, options: Options, seed: Option<u64>) -> Self {
        let rng = seed.map_or_else(
            || ChaCha8Rng::from_rng(&mut rand::rng()),
            ChaCha8Rng::seed_from_u64,
        );
        Self::new(way, options, Source::Dealt(Box::new(rng)))
    }

    pub(crate) fn single(session: Session) -> Self {
        Self::new(
            Way::Play,
            session.rules().options().clone(),
            Source::Single(Box::new(session)),
        )
    }

    /// The puzzle of `day`, or of today. If it was begun before, that round comes back, which may
    /// be over.
    pub(crate) fn daily(options: Options, day: Option<Day>) -> Self {
        Self::new(Way::Daily, options, Source::Daily(day))
    }

    /// The last unfinished game. Starting it fails if there is none.
    pub(crate) fn resume() -> Self {
        Self::new(Way::Play, Options::new(Game::ALL[0]), Source::Resume(None))
    }

    /// An unfinished game of any seat.
    pub(crate) fn stored(entry: Entry) -> Self {
        let (way, options) = (entry.way(), Options::new(entry.setup.game));
        Self::new(way, options, Source::Resume(Some(Box::new(entry))))
    }

    fn new(way: Way, options: Options, source: Source) -> Self {
        Self {
            way,
            options,
            asks_difficulty: false,
            source,
            news: None,
        }
    }

    pub(crate) fn offers_another(&self) -> bool {
        matches!(self.source, Source::Dealt(_))
    }

    pub(crate) fn take_news(&mut self) -> Option<String> {
        self.news.take()
    }

    pub(crate) fn next_round(&mut self, store: &mut Store) -> Result<Round> {
        let (now, entropy) = (store::now(), rand::rng().next_u64());
        let session = match &mut self.source {
            Source::Dealt(rng) => deal::start(&self.options, self.way.seat(), || rng.next_u64())?,
            Source::Single(session) => Session::clone(session),
            Source::Daily(day) => {
                let fresh = Round::new_daily(&self.options, day.unwrap_or(now.day), now, entropy);
                let fresh = fresh.map_err(|fault| match day {
                    None if now.day < daily::FIRST => {
                        failure::data(format!("{fault} Is the clock right?"))
                    }
                    _ => failure::usage(fault),
                })?;
                let stored = store.daily(fresh.setup().series(), day.unwrap_or(now.day));
                let round = stored.and_then(|entry| store.restore(&entry).ok());
                let round = round.unwrap_or(fresh);
                self.news = daily::kept_mode(&self.options, &round.session);
                return Ok(round);
            }
            Source::Resume(chosen) => {
                let entry = (chosen.take().map(|entry| *entry))
                    .or_else(|| store.last_unfinished())
                    .ok_or_else(|| failure::data("There is no unfinished game to resume."))?;
                let round = store.restore(&entry)?;
                (self.way, self.options) = (round.way(), round.session.rules().options().clone());
                // Such a round has no secret of its own, so others can follow it.
                if self.way.player_gives_hints() {
                    *self = Self::dealt(self.way, self.options.clone(), None);
                }
                return Ok(round);
            }
        };
        store.check();
        Ok(Round::new(session, now, entropy).in_way(self.way))
    }
}

/// The text to send to friends, once a round that the player guessed is over.
pub(crate) fn share(round: &Round, squares: Squares) -> Option<String> {
    share_text(round, squares, |code| {
        format!("Try it: guesswork play --puzzle {code}")
    })
}
