//! What the user is told where a file could be read in two ways.

use std::fmt;

use crate::error::quoted;

/// Its texts are already quoted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Doubt {
    TakenAsHeader(String),
    TakenAsTable { header: String, column: String },
    TakenAsWord(String),
    ReadWhole { columns: usize },
}

impl Doubt {
    pub(super) fn table(header: &[&str], column: usize) -> Self {
        let name = header.get(column).copied().unwrap_or("");
        Self::TakenAsTable {
            header: quoted(header.join(", ").trim_matches([',', ' '])),
            column: format!("{} ({})", column + 1, quoted(name)),
        }
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TakenAsHeader(first) => write!(
                f,
                "{first} was taken as a header. If it is one of the words, move it down."
            ),
            Self::TakenAsTable { header, column } => write!(
                f,
                "{header} was taken as a header, and only column {column} was read."
            ),
            Self::TakenAsWord(first) => write!(
                f,
                "{first} was read as a word. If it is a header, give it to --column."
            ),
            Self::ReadWhole { columns } => write!(
                f,
                "A grid of {columns} columns was read whole. To pick one, use --column."
            ),
        }
    }
}
