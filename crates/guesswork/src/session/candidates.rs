//! What is still possible, as a player is told.

use super::pool::Pool;
use super::round::{Session, Status};
use crate::error::Result;

/// The secrets that fit the hints so far.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Candidates {
    /// How many there are.
    pub count: u128,
    /// The first of them, in order.
    pub sample: Vec<String>,
    /// How many other words of the guess list fit. While any does, no answer is certain.
    pub also_possible: usize,
    /// The first of those other words.
    pub rarer_sample: Vec<String>,
    /// Whether no answer fits, so that the candidates come from the guess list.
    pub widened: bool,
}

impl Session {
    /// What is still possible, with up to `sample` examples. It goes by the hints alone, so the
    /// count is 0 if they show that the secret is on no list.
    pub fn candidates(&self, sample: usize) -> Result<Candidates> {
        let found = self.known_secret().filter(|_| self.status() == Status::Won);
        let Pool { secrets, widened } = Pool::of(&self.rules, &self.moves)?.with_secret(found);
        let mut rarer = if widened {
            Vec::new()
        } else {
            self.rules.rulebook().rarer(&self.moves)
        };
        let also_possible = rarer.len();
        rarer.truncate(sample);
        Ok(Candidates {
            count: secrets.count(),
            sample: secrets.first(sample),
            also_possible,
            rarer_sample: rarer,
            // A length with no answers has nothing to widen from.
            widened: widened && self.rules.secret_count() > 0,
        })
    }
}
