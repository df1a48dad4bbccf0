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
    /// The turns so far.
    pub history: Vec<(String, Pattern)>,
    /// `None` when tries are unlimited.
    pub tries_left: Option<u32>,
}
