//! A round of `hilo` in numbers rather than text.

use std::ops::RangeInclusive;

use super::round::{Session, Status};
use crate::error::Result;
use crate::games::{Game, Hint, Options, Tries, Verdict, hilo};
use crate::rules::Rules;

/// One round of HiLo. The [front page](crate) shows it in use.
#[derive(Clone, Debug)]
pub struct HiLo {
    session: Session,
    secret: i64,
}

impl HiLo {
    /// A round with a secret of your choice, which must be in `range`.
    pub fn new(range: RangeInclusive<i64>, secret: i64, tries: u32) -> Result<Self> {
        let session = Session::play(&rules(range, tries)?, &secret.to_string())?;
        Ok(Self { session, secret })
    }

    /// A round whose secret is drawn uniformly from `range`; `random` gives 64 random bits a call.
    pub fn random(
        range: RangeInclusive<i64>,
        tries: u32,
        random: impl FnMut() -> u64,
    ) -> Result<Self> {
        let secret = rules(range.clone(), tries)?.random_secret(random)?;
        Self::new(range, hilo::number(&secret) as i64, tries)
    }

    /// Spends a try. A guess out of range, or after the end, is an error and changes nothing.
    pub fn guess(&mut self, number: i64) -> Result<Verdict> {
        match self.session.guess(&number.to_string())? {
            Hint::Number(verdict) => Ok(verdict),
            other => unreachable!("{other} is no hint of hilo"),
        }
    }

    /// The guesses made.
    pub fn tries_used(&self) -> u32 {
        self.session.moves().len() as u32
    }

    /// The guesses that remain.
    pub fn tries_left(&self) -> u32 {
        self.session.tries_left().unwrap_or(u32::MAX)
    }

    /// Whether the secret was found.
    pub fn is_won(&self) -> bool {
        self.session.status() == Status::Won
    }

    /// Whether the secret was found or the tries ran out.
    pub fn is_over(&self) -> bool {
        self.session.status() != Status::Playing
    }

    /// The secret, at any time. Keeping it from the player is up to you.
    pub fn secret(&self) -> i64 {
        self.secret
    }
}

fn rules(range: RangeInclusive<i64>, tries: u32) -> Result<Rules> {
    let (min, max) = range.into_inner();
    Rules::new(Options {
        min,
        max,
        tries: Tries::Limited(tries),
        ..Options::new(Game::HiLo)
    })
}
