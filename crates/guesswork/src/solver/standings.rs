//! The bounds on each first guess.

use std::collections::HashMap;

use super::cost::{Cost, UNKNOWN};
use super::position::{Position, Word};

/// What is known about the cost of one first guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub lower: Cost,
    /// The cost of a strategy.
    pub upper: Cost,
    /// The widest search that has been made for this cost.
    pub width: u32,
}

impl Default for Bounds {
    fn default() -> Self {
        Self {
            lower: 0,
            upper: UNKNOWN,
            width: 0,
        }
    }
}

/// A cost and the order of ties, so that no two guesses are equal.
type Place = (Cost, (bool, Word));

#[derive(Default)]
pub(super) struct Standings {
    bounds: HashMap<Word, Bounds>,
    /// The computer's guesses that have a strategy, best first.
    ranking: Vec<Place>,
}

impl Standings {
    pub(super) fn of(&self, guess: Word) -> Bounds {
        self.bounds.get(&guess).copied().unwrap_or_default()
    }

    pub(super) fn raise(&mut self, guess: Word, lower: Cost) {
        let bounds = self.bounds.entry(guess).or_default();
        bounds.lower = bounds.lower.max(lower);
    }

    pub(super) fn widen(&mut self, guess: Word, width: u32) {
        let bounds = self.bounds.entry(guess).or_default();
        bounds.width = bounds.width.max(width);
    }

    /// Notes a strategy that starts with `guess`.
    pub(super) fn achieve(&mut self, position: &Position, guess: Word, cost: Cost) {
        let bounds = self.bounds.entry(guess).or_default();
        if cost >= bounds.upper {
            return;
        }
        let old = (
            std::mem::replace(&mut bounds.upper, cost),
            position.tie(guess),
        );
        if let Ok(at) = self.ranking.binary_search(&old) {
            self.ranking.remove(at);
        }
        if (guess as usize) < position.guess_count {
            let new = (cost, old.1);
            self.ranking
                .insert(self.ranking.partition_point(|other| *other < new), new);
        }
    }

    pub(super) fn leaders(&self) -> impl Iterator<Item = Word> {
        self.ranking.iter().map(|&(_, (_, guess))| guess)
    }

    /// The cost that `guess` must stay under to be among the first `top`.
    pub(super) fn bar(&self, position: &Position, guess: Word, top: usize) -> Cost {
        let last = self.ranking.get(top - 1);
        last.map_or(UNKNOWN, |&(cost, tie)| {
            cost + Cost::from(position.tie(guess) <= tie)
        })
    }
}
