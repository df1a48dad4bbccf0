//! Perfect play over all the secrets of a game.

use super::anytime::{Lists, Search, Value};
use super::budget::Budget;
use super::strategy::{Opener, Solution, Strategy, all_numbers};
use crate::error::{Error, ErrorKind, Result};
use crate::games::hilo::number;
use crate::rules::Rules;

/// What [`Rules::solve`] is asked for. The default is the best strategy of all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Goal {
    /// The first guess, if it is given.
    pub opener: Option<String>,
    /// How many openers to rank, in [`Solution::openers`]. Not for `hilo`, nor with a given opener.
    pub top: usize,
    /// Compares only the openers that [`Session::recommend`](crate::Session::recommend) would. What
    /// is proven or bounded then holds among those.
    pub familiar: bool,
}

impl Rules {
    /// Finds the strategy that finds the most secrets within the tries, and then uses the fewest
    /// guesses in total, both by weight. If the budget ends first, the result is the best complete strategy so far,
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
        let refuse = |message: &str| Err(Error::new(ErrorKind::Options, message));
        if goal.top > 0 && opener.is_some() {
            return refuse("Openers cannot be ranked when one is given.");
        }
        let Some(numbers) = all_numbers(self) else {
            return self.search(opener, goal, budget);
        };
        if goal.top > 0 {
            let game = self.game();
            return refuse(&format!(
                "Openers are not ranked in {game}, where the best is always the middle."
            ));
        }
        let opener = opener.map_or(numbers.middle(), |opener| number(&opener));
        let histogram = numbers.histogram_after(opener, self.tries());
        let strategy = Strategy::Halving(numbers);
        Ok(Solution::new(
            self,
            numbers.count(),
            opener.to_string(),
            histogram,
            strategy,
        )
        .into_proven())
    }

    fn search(&self, opener: Option<String>, goal: &Goal, budget: &Budget) -> Result<Solution> {
        let top = goal.top;
        // Listing takes memory too, so the limit is checked first.
        self.rulebook().check_listable()?;
        Lists::foreseen(self, top).room(budget)?;
        let mut search = Search::for_strategy(&self.listing()?, top, budget)?;
        let (ranking, floor);
        if let Some(opener) = opener {
            let mut value = search.evaluate(&opener, budget);
            // A given opener has no rivals.
            value.placed = true;
            floor = (value.most_found, value.least_total);
            ranking = vec![(opener, value)];
        } else {
            if goal.familiar {
                search.keep_to(|guess| self.rulebook().is_familiar(guess));
            }
            ranking = search.rank_proving(top.max(1), 1, budget);
            floor = search.position.load.found_and_total(search.floor());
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
        let entry = |(guess, value): (String, Value)| Opener {
            guess,
            found: value.found.into(),
            total: value.total.into(),
            proven: value.proven && value.placed,
        };
        let too_large = !proven && search.lacks_table();
        let (histogram, weight) = (
            tree.histogram(&search.position),
            search.position.load.weight,
        );
        let strategy = Strategy::Searched(Box::new(search.position), tree);
        let mut solution = Solution::new(self, weight.into(), opener.clone(), histogram, strategy);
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
