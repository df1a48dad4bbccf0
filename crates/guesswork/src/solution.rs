//! Perfect play over all the secrets of a game.

use crate::error::{Error, ErrorKind, Result};
use crate::games::hilo::{Interval, judge, number};
use crate::games::listing::MAX_LISTED;
use crate::games::possible::Possible;
use crate::hint::Verdict;
use crate::rules::Rules;
use crate::solver::Budget;

/// What [`Rules::solve`] is asked for. The default is the best strategy of all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Goal {
    /// The first guess, if it is given.
    pub opener: Option<String>,
}

/// A strategy for every secret, and its figures.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Solution {
    /// How many secrets there are.
    pub secrets: u128,
    /// How many are found within the tries.
    pub found: u128,
    /// The guesses made over all secrets. One that is not found counts all its tries.
    pub total: u128,
    /// How many secrets are found with 1, 2, ... guesses.
    pub histogram: Vec<u128>,
    /// The first guess.
    pub opener: String,
    /// Whether no strategy, with the given opener if there is one, does better.
    pub proven: bool,
    rules: Rules,
    interval: Interval,
}

impl Rules {
    /// Finds the strategy that finds the most secrets within the tries, and then uses the fewest
    /// guesses in total.
    ///
    /// ```
    /// use guesswork::{Budget, Game, Goal, Rules};
    ///
    /// let solution = Rules::usual(Game::HiLo).solve(&Goal::default(), &Budget::default())?;
    /// assert_eq!((solution.total, solution.worst()), (580, 7));
    /// assert_eq!(solution.line("76")?, ["50", "75", "88", "81", "78", "76"]);
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    pub fn solve(&self, goal: &Goal, _budget: &Budget) -> Result<Solution> {
        let opener = goal
            .opener
            .as_deref()
            .map(|opener| self.read_guess(opener))
            .transpose()?;
        let Possible::Numbers(interval) = self.rulebook().possible(&[])? else {
            return Err(Error::new(
                ErrorKind::Options,
                "The search is not connected yet.",
            ));
        };
        let opener = opener.map_or(interval.middle(), |opener| number(&opener));
        let tally = interval.tally(opener, self.tries());
        Ok(Solution {
            secrets: interval.count(),
            found: tally.found,
            total: tally.total,
            histogram: interval.histogram_after(opener, self.tries()),
            opener: opener.to_string(),
            proven: true,
            rules: self.clone(),
            interval,
        })
    }
}

impl Solution {
    /// The mean guesses over the secrets found; 0 if none is.
    pub fn average(&self) -> f64 {
        let guesses: u128 = self
            .histogram
            .iter()
            .zip(1..)
            .map(|(count, guesses)| count * guesses)
            .sum();
        guesses as f64 / self.found.max(1) as f64
    }

    /// The most guesses that a found secret takes.
    pub fn worst(&self) -> usize {
        self.histogram.len()
    }

    /// The guesses made against `secret`. They end with it, unless the tries run out.
    pub fn line(&self, secret: &str) -> Result<Vec<String>> {
        let secret = number(&self.rules.read_guess(secret)?);
        let (mut left, mut guess) = (self.interval, number(&self.opener));
        let mut line = Vec::new();
        loop {
            line.push(guess.to_string());
            let verdict = judge(secret, guess);
            if verdict == Verdict::Correct || self.rules.tries() == Some(line.len() as u32) {
                return Ok(line);
            }
            left = left.narrow(guess, verdict);
            guess = left.middle();
        }
    }

    /// The strategy file: for each secret found, a line of its guesses, separated by commas.
    pub fn strategy(&self) -> Result<String> {
        if self.secrets > MAX_LISTED {
            return Err(Error::new(
                ErrorKind::TooLarge,
                "A strategy file lists at most 1,000,000 secrets.",
            ));
        }
        let mut file = String::new();
        for secret in self.interval.numbers().map(|secret| secret.to_string()) {
            let line = self.line(&secret)?;
            if line.last() == Some(&secret) {
                file += &(line.join(",") + "\n");
            }
        }
        Ok(file)
    }
}
