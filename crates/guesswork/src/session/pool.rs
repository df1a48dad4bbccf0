//! The secrets in play, widened to rarer words once no answer fits.

use crate::error::Result;
use crate::games::Move;
use crate::games::possible::Possible;
use crate::rules::Rules;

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
