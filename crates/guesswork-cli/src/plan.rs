//! Which rounds to play. Both front ends take their rounds from here.

use guesswork::{Error, Options, Seat, Session};
use guesswork_shared::deal;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

#[derive(Debug)]
pub(crate) struct Plan {
    pub seat: Seat,
    pub options: Options,
    /// Whether the range of `think hilo` is to be asked for before each round.
    pub asks_difficulty: bool,
    source: Source,
}

#[derive(Debug)]
enum Source {
    /// As many rounds as the player likes.
    Dealt(Box<ChaCha8Rng>),
    /// This round alone.
    Single(Session),
}

impl Plan {
    /// Rounds with secrets drawn afresh, or repeatably from `seed`.
    pub(crate) fn dealt(seat: Seat, options: Options, seed: Option<u64>) -> Self {
        let rng = seed.map_or_else(
            || ChaCha8Rng::from_rng(&mut rand::rng()),
            ChaCha8Rng::seed_from_u64,
        );
        Self {
            seat,
            options,
            asks_difficulty: false,
            source: Source::Dealt(Box::new(rng)),
        }
    }

    pub(crate) fn single(session: Session) -> Self {
        let (seat, options) = (session.seat(), session.rules().options().clone());
        Self {
            seat,
            options,
            asks_difficulty: false,
            source: Source::Single(session),
        }
    }

    pub(crate) fn offers_another(&self) -> bool {
        matches!(self.source, Source::Dealt(_))
    }

    pub(crate) fn next_round(&mut self) -> Result<Session, Error> {
        match &mut self.source {
            Source::Dealt(rng) => deal::start(&self.options, self.seat, || rng.next_u64()),
            Source::Single(session) => Ok(session.clone()),
        }
    }
}
