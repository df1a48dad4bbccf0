//! Perfect play over all the secrets of a game.

use std::fmt;
use std::sync::Arc;

use super::budget::Budget;
use super::position::Position;
use super::search::{Search, room};
use super::tree::Tree;
use super::verify::Replay;
use crate::error::{Error, ErrorKind, Result};
use crate::games::Game;
use crate::games::hilo::{Interval, judge, number};
use crate::games::listing::MAX_LISTED;
use crate::games::possible::Possible;
use crate::hint::Verdict;
use crate::rules::Rules;

/// What [`Rules::solve`] is asked for. The default is the best strategy of all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Goal {
    /// The first guess, if it is given.
    pub opener: Option<String>,
    /// How many openers to rank, in [`Solution::openers`]. Not for `hilo`, nor with a given opener.
    pub top: usize,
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
    /// No strategy, with the given opener if there is one, finds more secrets than this.
    pub most_found: u128,
    /// None that finds [`most_found`](Self::most_found) secrets has a lower total than this.
    pub least_total: u128,
    /// Whether the list was too large to search within the memory, so that more time would not
    /// bring a proof.
    pub too_large: bool,
    /// The best openers, best first, if [`Goal::top`] asked for them.
    pub openers: Vec<Opener>,
    rules: Rules,
    plan: Arc<Plan>,
}

/// A first guess, and the figures of the best strategy found for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Opener {
    /// The guess.
    pub guess: String,
    /// How many secrets are found within the tries.
    pub found: u128,
    /// The guesses made over all secrets. One that is not found counts all its tries.
    pub total: u128,
    /// Whether these figures and the place in the ranking are exact.
    pub proven: bool,
}

pub(super) enum Plan {
    /// After the opener, always the middle.
    Halving(Interval),
    Searched(Box<Position>, Tree),
    Replayed(Replay),
}

impl fmt::Debug for Plan {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Plan").finish_non_exhaustive()
    }
}

impl Rules {
    /// Finds the strategy that finds the most secrets within the tries, and then uses the fewest
    /// guesses in total. If the budget ends first, the result is the best complete strategy so far,
    /// and is not [`proven`](Solution::proven).
    ///
    /// ```
    /// use guesswork::{Budget, Game, Goal, Rules};
    ///
    /// let solution = Rules::usual(Game::HiLo).solve(&Goal::default(), &Budget::default())?;
    /// assert_eq!((solution.total, solution.worst()), (580, 7));
    /// assert_eq!(solution.line("76")?, ["50", "75", "88", "81", "78", "76"]);
    ///
    /// let solution = Rules::usual(Game::Code).solve(&Goal::default(), &Budget::default())?;
    /// assert_eq!((solution.opener.as_str(), solution.total), ("1123", 5625));
    /// assert!(solution.proven);
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    pub fn solve(&self, goal: &Goal, budget: &Budget) -> Result<Solution> {
        let opener = goal
            .opener
            .as_deref()
            .map(|it| self.read_guess(it))
            .transpose()?;
        if let Some(opener) = &opener {
            self.rulebook().check_allowed(opener)?;
        }
        let refuse = |message| Err(Error::new(ErrorKind::Options, message));
        if goal.top > 0 && opener.is_some() {
            return refuse("Openers cannot be ranked when one is given.");
        }
        if self.game() == Game::HiLo
            && let Possible::Numbers(interval) = self.rulebook().possible(&[])?
        {
            if goal.top > 0 {
                return refuse(
                    "Openers are not ranked in hilo, where the best is always the middle.",
                );
            }
            let opener = opener.map_or(interval.middle(), |opener| number(&opener));
            let histogram = interval.histogram_after(opener, self.tries());
            return Ok(
                Solution::new(self, opener.to_string(), histogram, Plan::Halving(interval))
                    .into_proven(),
            );
        }
        self.search(opener, goal.top, budget)
    }

    fn search(&self, opener: Option<String>, top: usize, budget: &Budget) -> Result<Solution> {
        // Listing takes memory too, so the limit is checked first.
        self.rulebook().check_listable()?;
        room(self.secret_count() as usize, 0, budget)?;
        let mut search = Search::new(&self.listing()?, budget)?;
        let (ranking, floor);
        if let Some(opener) = opener {
            let mut value = search.evaluate(&opener, budget);
            value.placed = true;
            floor = (value.most_found, value.least_total);
            ranking = vec![(opener, value)];
        } else {
            ranking = search.rank_proving(top.max(1), 1, budget);
            floor = search.tally(search.floor());
        }
        let (opener, value) = &ranking[0];
        let (tree, is_perfect) = search.strategy(opener, budget).ok_or_else(|| {
            let message =
                "The time ran out before any strategy covered so many secrets. Allow more time.";
            Error::new(ErrorKind::TooLarge, message)
        })?;
        let proven = is_perfect && value.placed;

        // The runners-up get only the time that the best and its strategy leave.
        let mut openers = if top > 1 && proven {
            search.rank(top, budget)
        } else {
            ranking.clone()
        };
        openers.truncate(top);
        let entry = |(guess, value): (String, super::Value)| Opener {
            guess,
            found: value.found.into(),
            total: value.total.into(),
            proven: value.proven && value.placed,
        };
        let too_large = !proven && search.lacks_table();
        let histogram = tree.histogram();
        let plan = Plan::Searched(Box::new(search.position), tree);
        let mut solution = Solution::new(self, opener.clone(), histogram, plan);
        solution.openers = openers.into_iter().map(entry).collect();
        if let Some(first) = solution.openers.first_mut() {
            (first.found, first.total) = (solution.found, solution.total);
        }
        (solution.most_found, solution.least_total) = (floor.0.into(), floor.1.into());
        solution.too_large = too_large;
        Ok(if proven {
            solution.into_proven()
        } else {
            solution
        })
    }
}

impl Solution {
    /// The figures of a strategy, with no claim about others.
    pub(super) fn new(rules: &Rules, opener: String, histogram: Vec<u128>, plan: Plan) -> Self {
        let (secrets, found) = (rules.secret_count(), histogram.iter().sum());
        let wasted = (secrets - found) * u128::from(rules.tries().unwrap_or(0));
        Self {
            secrets,
            found,
            total: guesses_in(&histogram) + wasted,
            histogram,
            opener,
            proven: false,
            most_found: secrets,
            least_total: secrets,
            too_large: false,
            openers: Vec::new(),
            rules: rules.clone(),
            plan: Arc::new(plan),
        }
    }

    fn into_proven(self) -> Self {
        Self {
            proven: true,
            most_found: self.found,
            least_total: self.total,
            ..self
        }
    }

    /// The mean guesses over the secrets found; 0 if none is.
    pub fn average(&self) -> f64 {
        guesses_in(&self.histogram) as f64 / self.found.max(1) as f64
    }

    /// The most guesses that a found secret takes.
    pub fn worst(&self) -> usize {
        self.histogram.len()
    }

    /// The guesses made against `secret`. They end with it, unless the tries run out, or it is not
    /// among the answers and gives a hint that none of them does.
    pub fn line(&self, secret: &str) -> Result<Vec<String>> {
        let secret = self.rules.read_guess(secret)?;
        let hint = |guess: &str| self.rules.rulebook().score(&secret, guess);
        Ok(match &*self.plan {
            Plan::Halving(interval) => self.halve(*interval, number(&secret)),
            Plan::Searched(position, tree) => {
                let line = tree.line(|guess| hint(&position.text(guess)));
                line.into_iter().map(|guess| position.text(guess)).collect()
            }
            Plan::Replayed(replay) => replay.line(hint),
        })
    }

    fn halve(&self, mut left: Interval, secret: i128) -> Vec<String> {
        let mut guess = number(&self.opener);
        let mut line = Vec::new();
        loop {
            line.push(guess.to_string());
            let verdict = judge(secret, guess);
            if verdict == Verdict::Correct || self.rules.tries() == Some(line.len() as u32) {
                return line;
            }
            left = left.narrow(guess, verdict);
            guess = left.middle();
        }
    }

    /// The strategy file: for each secret found, a line of its guesses, separated by commas.
    pub fn strategy(&self) -> Result<String> {
        let mut file = String::new();
        let mut write = |line: Vec<String>| file += &(line.join(",") + "\n");
        match &*self.plan {
            Plan::Halving(_) if self.secrets > MAX_LISTED => {
                let message = "A strategy file lists at most 1,000,000 secrets.";
                return Err(Error::new(ErrorKind::TooLarge, message));
            }
            Plan::Halving(interval) => {
                for secret in interval.numbers() {
                    let line = self.halve(*interval, secret);
                    if line.last() == Some(&secret.to_string()) {
                        write(line);
                    }
                }
            }
            Plan::Searched(position, tree) => {
                tree.for_each_line(|line| {
                    write(line.iter().map(|&guess| position.text(guess)).collect())
                });
            }
            Plan::Replayed(replay) => {
                for secret in replay.secrets() {
                    write(self.line(secret)?);
                }
            }
        }
        Ok(file)
    }
}

fn guesses_in(histogram: &[u128]) -> u128 {
    histogram
        .iter()
        .zip(1..)
        .map(|(count, guesses)| count * guesses)
        .sum()
}
