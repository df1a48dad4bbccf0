//! What guesses are worth at one moment of a round: by formula, from the book, or by search.

use super::book;
use crate::error::{Error, ErrorKind, Result};
use crate::games::Move;
use crate::games::hilo::{Interval, Tally, number};
use crate::games::possible::Possible;
use crate::rules::Rules;
use crate::session::Pool;
use crate::solver::Budget;

/// What a guess achieves with the best play known after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Worth {
    pub tally: Tally,
    pub proven: bool,
}

pub(super) struct Position<'a> {
    rules: &'a Rules,
    moves: &'a [Move],
    pool: Pool,
}

impl<'a> Position<'a> {
    /// The position after `moves`. A `secret` joins the candidates once no answer fits.
    pub(super) fn new(rules: &'a Rules, moves: &'a [Move], secret: Option<String>) -> Result<Self> {
        let pool = Pool::of(rules, moves)?.with_secret(secret);
        if pool.secrets.count() == 0 {
            return Err(Error::new(
                ErrorKind::Data,
                "No word that I know fits these hints.",
            ));
        }
        Ok(Self { rules, moves, pool })
    }

    pub(super) fn count(&self) -> u128 {
        self.pool.secrets.count()
    }

    pub(super) fn widened(&self) -> bool {
        self.pool.widened
    }

    pub(super) fn per_secret(&self, amount: u128) -> f64 {
        amount as f64 / self.count() as f64
    }

    pub(super) fn interval(&self) -> Option<Interval> {
        match self.pool.secrets {
            Possible::Numbers(interval) => Some(interval),
            Possible::Listed(_) => None,
        }
    }

    pub(super) fn tries_left(&self) -> Option<u32> {
        self.rules.tries_after(self.moves)
    }

    /// Up to `count` guesses, best first, and at least one.
    pub(super) fn rank(&mut self, count: usize, budget: &Budget) -> Result<Vec<(String, Worth)>> {
        if let Some(interval) = self.interval() {
            let middle = interval.middle().to_string();
            return Ok(vec![(middle.clone(), self.evaluate(&middle, budget)?)]);
        }
        let mut openers = self.book();
        openers.truncate(count);
        if openers.is_empty() {
            return Err(Error::new(
                ErrorKind::Data,
                "The search is not connected yet.",
            ));
        }
        Ok(openers)
    }

    pub(super) fn evaluate(&mut self, guess: &str, _budget: &Budget) -> Result<Worth> {
        if let Some(interval) = self.interval() {
            return Ok(Worth {
                tally: interval.tally(number(guess), self.tries_left()),
                proven: true,
            });
        }
        Err(Error::new(
            ErrorKind::Data,
            "The search is not connected yet.",
        ))
    }

    pub(super) fn book(&self) -> Vec<(String, Worth)> {
        if self.moves.is_empty() {
            book::openers(self.rules)
        } else {
            Vec::new()
        }
    }
}
