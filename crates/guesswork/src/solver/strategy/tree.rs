//! A strategy, spelled out.

use crate::games::scoring::Pattern;
use crate::solver::model::{Cost, MISS, Position, Word};

/// One guess of a strategy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    /// How many guesses come before it.
    pub depth: u32,
    /// The hint for the guess before, which leads here.
    pub after: Pattern,
    pub guess: Word,
    /// Whether the guess is one of the secrets that are left.
    pub wins: bool,
}

/// A strategy's steps, each followed by all that come after it in a game. A flat list needs no
/// recursion, however long the games.
#[derive(Clone, Debug)]
pub(crate) struct Tree(pub Vec<Step>);

impl Tree {
    /// An empty tree that will never have to grow: each step but the opener wins or splits.
    pub(crate) fn for_secrets(count: usize) -> Self {
        Self(Vec::with_capacity(2 * count))
    }

    pub(crate) fn opener(&self) -> Word {
        self.0[0].guess
    }

    /// The weight of the secrets that are found with 1, 2, ... guesses.
    pub(crate) fn histogram(&self, position: &Position) -> Vec<u128> {
        let mut histogram = Vec::new();
        for step in self.0.iter().filter(|step| step.wins) {
            let depth = step.depth as usize;
            histogram.resize(histogram.len().max(depth + 1), 0);
            histogram[depth] += u128::from(position.weight(step.guess));
        }
        histogram
    }

    pub(crate) fn cost(&self, position: &Position) -> Cost {
        let wins = || self.0.iter().filter(|step| step.wins);
        let weight = |step: &Step| position.weight(step.guess);
        let missed = position.load.weight - wins().map(weight).sum::<Cost>();
        let guesses = wins().map(|step| (Cost::from(step.depth) + 1) * weight(step));
        let guesses: Cost = guesses.sum();
        guesses + missed * (MISS + Cost::from(position.tries))
    }

    /// The guesses made when `hint` answers each of them, until it is a win or no step is left.
    pub(crate) fn line(&self, mut hint: impl FnMut(Word) -> Pattern) -> Vec<Word> {
        let mut line = Vec::new();
        let mut wanted = None;
        for step in &self.0 {
            let depth = step.depth as usize;
            if depth < line.len() {
                break;
            }
            if depth == line.len() && wanted.is_none_or(|wanted| wanted == step.after) {
                line.push(step.guess);
                wanted = Some(hint(step.guess));
            }
        }
        line
    }

    /// Calls `visit` with the line of each secret that is found.
    pub(crate) fn for_each_line(&self, mut visit: impl FnMut(&[Word])) {
        let mut line = Vec::new();
        for step in &self.0 {
            line.truncate(step.depth as usize);
            line.push(step.guess);
            if step.wins {
                visit(&line);
            }
        }
    }
}
