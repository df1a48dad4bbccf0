//! A position of a word or code game, spelled out for the search.

use std::borrow::Cow;

use super::mode::Mode;
use super::scoring::{Pattern, Scoring};

/// The most secrets that are ever listed.
pub(crate) const MAX_LISTED: u128 = 1_000_000;

/// Everything that the search may know about a position. Words are in capitals, codes in digits.
#[derive(Clone, Debug)]
pub(crate) struct Listing<'a> {
    pub scoring: Scoring,
    pub mode: Mode,
    pub length: usize,
    /// The computer's guesses, sorted. A hard mode has not yet been applied to them.
    pub guesses: Cow<'a, [String]>,
    /// The answer list, sorted. Among equally good guesses these come after candidates.
    pub answers: Cow<'a, [String]>,
    /// The secrets still possible, sorted and never empty. They are legal guesses even where
    /// `guesses` lacks them.
    pub secrets: Vec<String>,
    /// The weight of each secret, from [`whole`](super::weights::whole). Empty if they are equal.
    pub weights: Vec<u32>,
    /// The turns so far.
    pub history: Vec<(String, Pattern)>,
    /// `None` when tries are unlimited.
    pub tries_left: Option<u32>,
}

impl Listing<'_> {
    /// The weight of all the secrets.
    pub(crate) fn weight(&self) -> u128 {
        let sum = self.weights.iter().map(|&weight| u128::from(weight)).sum();
        u128::max(sum, self.secrets.len() as u128)
    }

    pub(crate) fn weight_of(&self, secret: &str) -> u128 {
        let at = self.secrets.binary_search_by(|it| it.as_str().cmp(secret));
        let weight = at.ok().and_then(|at| self.weights.get(at));
        weight.map_or(1, |&weight| weight.into())
    }
}
