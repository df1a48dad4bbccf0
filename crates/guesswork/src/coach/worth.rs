//! The one measure of a guess, whether it comes from a formula, the book or a search.

use crate::games::hilo::Tally;
use crate::solver::Value;

/// What a guess achieves with the best play known after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Worth {
    pub tally: Tally,
    /// If not, better play after the guess may exist, or in a ranking a better guess.
    pub proven: bool,
}

impl Worth {
    pub(super) fn of(value: Value, proven: bool) -> Self {
        Self {
            tally: Tally {
                found: value.found.into(),
                total: value.total.into(),
            },
            proven,
        }
    }
}
