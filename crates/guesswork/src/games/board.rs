//! What a game is drawn on.

use std::collections::BTreeMap;

use super::scoring::Mark;

/// The kind of board, and what the hints have shown on it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Board {
    /// A number line.
    #[non_exhaustive]
    Numbers {
        /// The start of the whole range.
        min: i64,
        /// The end of the whole range.
        max: i64,
        /// The lowest number still possible.
        low: i64,
        /// The highest number still possible.
        high: i64,
    },
    /// Rows of tiles, each with a letter or another symbol.
    #[non_exhaustive]
    Letters {
        /// The tiles in a row.
        length: usize,
        /// The best mark that each letter tried has had.
        known: BTreeMap<String, Mark>,
    },
    /// Rows of pegs.
    #[non_exhaustive]
    Pegs {
        /// The pegs in a row.
        pegs: usize,
    },
}
