//! The hard modes of `word`: which guesses an earlier hint rules out.

use super::scoring::{Mark, Pattern, Scoring, unpack_marks};

/// How strictly a guess must use the hints so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// Any allowed word, at any time.
    #[default]
    Normal,
    /// Letters in place stay, and each revealed letter is used at least as often as one row
    /// revealed it.
    Hard,
    /// A guess must fit every hint so far.
    Ultra,
}

/// One thing that a hint told about the secret. `at` is a position in the hinted row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Clue {
    InPlace { at: usize },
    NotHere { at: usize },
    AtLeast { at: usize, copies: usize },
    AtMost { at: usize, copies: usize },
}

impl Mode {
    /// The clue of the row `earlier`, with its `hint`, that forbids `guess` in this mode.
    pub(crate) fn broken_clue<T: PartialEq>(
        self,
        scoring: Scoring,
        earlier: &[T],
        hint: Pattern,
        guess: &[T],
    ) -> Option<Clue> {
        if self == Mode::Normal {
            return None;
        }
        let marks = unpack_marks(hint, earlier.len());
        let positions = || 0..earlier.len();
        let played = |at: usize| {
            guess
                .iter()
                .filter(|&letter| *letter == earlier[at])
                .count()
        };
        let revealed = |at: usize| {
            let copies =
                positions().filter(|&i| earlier[i] == earlier[at] && marks[i] != Mark::Absent);
            // Where repeats are not counted, many marks may stand for one copy.
            if scoring == Scoring::Counted {
                copies.count()
            } else {
                copies.count().min(1)
            }
        };
        if let Some(at) =
            positions().find(|&at| marks[at] == Mark::InPlace && guess[at] != earlier[at])
        {
            return Some(Clue::InPlace { at });
        }
        if let Some(at) = positions().find(|&at| played(at) < revealed(at)) {
            return Some(Clue::AtLeast {
                at,
                copies: revealed(at),
            });
        }
        if self == Mode::Hard {
            return None;
        }
        if let Some(at) =
            positions().find(|&at| marks[at] == Mark::Absent && played(at) > revealed(at))
        {
            return Some(Clue::AtMost {
                at,
                copies: revealed(at),
            });
        }
        positions()
            .find(|&at| marks[at] != Mark::InPlace && guess[at] == earlier[at])
            .map(|at| Clue::NotHere { at })
    }
}
