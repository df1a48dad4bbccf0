//! The grid of squares in which people share a game, as they paste it: title and all.

use guesswork::{Hint, Mark, Rules, internal};

use crate::fault::Fault;
use crate::wording::phrases::counted;

/// The colours of a game's rows, without their guesses.
#[derive(Clone, Debug, Default)]
pub struct Grid(Vec<Vec<Mark>>);

impl Grid {
    /// Whether `text` is a grid or a line of one. A guess before a hint in squares is not.
    pub fn is_part(text: &str) -> bool {
        let starts_with_square = |line: &str| {
            let first = line.split_whitespace().next().unwrap_or_default();
            !first.contains('=') && !internal::squares(first).is_empty()
        };
        Self::has_title(text) || text.lines().any(starts_with_square)
    }

    /// A title names a game, and then a score such as `4/6` or `X/6*`.
    pub fn has_title(text: &str) -> bool {
        let is_score = |word: &str| {
            word.split_once('/').is_some_and(|(used, tries)| {
                (used == "X" || used.parse::<u32>().is_ok())
                    && tries.starts_with(|sign: char| sign.is_ascii_digit() || sign == '∞')
            })
        };
        let is_name = |word: &&str| word.chars().filter(|it| it.is_alphabetic()).count() > 2;
        let words = text.split_whitespace();
        words.skip_while(|word| !is_name(word)).any(is_score)
    }

    /// Adds the rows in `text`. A text field drops line breaks, so only the squares count.
    pub fn extend(&mut self, rules: &Rules, text: &str) -> Result<(), Fault> {
        let squares = internal::squares(text);
        let guesswork::Board::Letters { length, .. } = internal::empty_board(rules) else {
            return Err(Fault::new("This game's hints cannot be read from a grid."));
        };
        let mut rows = text.lines().map(|line| internal::squares(line).len());
        if let Some(uneven) = rows.find(|squares| !squares.is_multiple_of(length)) {
            let squares = counted(uneven as u128, "square", "squares");
            return Err(Fault::new(format!(
                "The grid has a line of {squares}, but a row of this game has {length}."
            )));
        }
        self.0.extend(squares.chunks(length).map(<[Mark]>::to_vec));
        Ok(())
    }

    pub fn rows(&self) -> usize {
        self.0.len()
    }

    /// The hint that the row at `index` gives to a checked guess.
    pub fn hint(&self, rules: &Rules, index: usize, guess: &str) -> Option<Hint> {
        Some(internal::hint_of_marks(rules, guess, self.0.get(index)?))
    }
}
