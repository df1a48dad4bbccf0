//! What is still possible, widened to rarer words once no answer fits.

use super::{Session, Status};
use crate::error::Result;
use crate::games::Move;
use crate::games::possible::Possible;
use crate::rules::Rules;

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

/// The secrets that the coach and the evil host work with.
pub(crate) struct Pool {
    pub secrets: Possible,
    pub widened: bool,
}

impl Pool {
    pub(crate) fn of(rules: &Rules, moves: &[Move]) -> Result<Self> {
        let answers = rules.rulebook().possible(moves)?;
        if answers.count() > 0 {
            return Ok(Self {
                secrets: answers,
                widened: false,
            });
        }
        Ok(Self {
            secrets: Possible::Listed(rules.rulebook().rarer(moves)),
            widened: true,
        })
    }

    /// Once widened, adds a secret that may be on no list. A guesser is never told of it.
    pub(crate) fn with_secret(mut self, secret: Option<String>) -> Self {
        if let (Possible::Listed(words), Some(secret), true) =
            (&mut self.secrets, secret, self.widened)
            && let Err(at) = words.binary_search(&secret)
        {
            words.insert(at, secret);
        }
        self
    }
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
