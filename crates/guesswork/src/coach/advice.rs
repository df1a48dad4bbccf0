//! The best guesses in a round that is under way.

use super::appraiser::Appraiser;
use crate::error::Result;
use crate::session::{Session, Status};
use crate::solver::Budget;

/// A recommended guess. Its figures take the [candidates](Session::candidates) as equally likely.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// The guess.
    pub guess: String,
    /// The guesses to expect from here, this one included.
    pub expected: f64,
    /// The chance to find the secret within the tries, from 0 to 1.
    pub win_chance: f64,
    /// Whether the guess fits every hint so far.
    pub could_be_secret: bool,
    /// Whether the figures and the place in the ranking are exact, not the best found in time.
    pub proven: bool,
}

impl Session {
    /// Up to `count` guesses, best first; none once the round is over. They obey the hard modes
    /// and the tries left, and go by the hints alone, never by the secret.
    ///
    /// ```
    /// use guesswork::{Budget, Game, Rules, Session};
    ///
    /// let mut round = Session::play(&Rules::usual(Game::HiLo), "42")?;
    /// round.guess("50")?;
    /// assert_eq!(round.advise(1, &Budget::default())?[0].guess, "25");
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    pub fn advise(&self, count: usize, budget: &Budget) -> Result<Vec<Advice>> {
        if self.status() != Status::Playing || count == 0 {
            return Ok(Vec::new());
        }
        let mut appraiser = Appraiser::new(self.rules(), self.moves(), None)?;
        let ranking = appraiser.rank(count, budget)?;
        let advice = ranking.into_iter().map(|(guess, worth)| Advice {
            expected: appraiser.per_secret(worth.tally.total),
            win_chance: appraiser.per_secret(worth.tally.found),
            could_be_secret: self.rules().rulebook().fits(&guess, self.moves()),
            proven: worth.proven,
            guess,
        });
        Ok(advice.collect())
    }
}
