//! Everything that a front end draws.

use std::collections::BTreeMap;

use super::{Session, Status};
use crate::games::Move;
use crate::hint::{Hint, Mark};
use crate::rules::Rules;

/// A round as the guesser may see it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// The kind of board, and what is known on it.
    pub board: Board,
    /// The guesses so far.
    pub turns: Vec<Turn>,
    /// A guess that waits for its hint.
    pub pending: Option<String>,
    /// `None` if there is no limit.
    pub tries_left: Option<u32>,
    /// How the round stands.
    pub status: Status,
    /// The secret, once the round is over and if the session knows it.
    pub secret: Option<String>,
}

/// A guess and its hint.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turn {
    /// The guess, in its plain form.
    pub guess: String,
    /// What the host said.
    pub hint: Hint,
}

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
    /// Rows of letter tiles.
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

impl Turn {
    pub(crate) fn of(rules: &Rules, (guess, pattern): &Move) -> Self {
        Self {
            guess: guess.clone(),
            hint: rules.rulebook().hint(guess, *pattern),
        }
    }
}

impl Session {
    /// The round as the guesser may see it.
    pub fn view(&self) -> View {
        let status = self.status();
        View {
            board: self.rules.rulebook().board(&self.moves),
            turns: self
                .moves
                .iter()
                .map(|played| Turn::of(&self.rules, played))
                .collect(),
            pending: self.pending.clone(),
            tries_left: self.tries_left(),
            status,
            secret: if status == Status::Playing {
                None
            } else {
                self.known_secret()
            },
        }
    }
}
