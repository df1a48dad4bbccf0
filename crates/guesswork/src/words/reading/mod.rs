//! Reading a user's list: bytes become text, text becomes rows, and rows become words.

mod choices;
mod collector;
mod decode;
mod doubt;
mod entry;
mod headings;
mod json;
mod loose;
mod record;
mod rows;
mod stages;
mod table;

pub use choices::{Header, ListChoices};
pub use collector::Reading;
pub use doubt::{Column, Doubt};
pub use record::Cell;
pub use stages::{ListOutcome, heads_words, read_list, read_sheet};

use super::list::WordList;
use crate::error::{Error, ErrorKind, Result};

/// How many rows, and how many cells of each, are enough to tell a file's layout.
const SAMPLE: usize = 1000;

impl WordList {
    /// Reads the contents of a file: plain text, a spreadsheet's export or a JSON array.
    ///
    /// `column` picks a table's column by its header or its number, from 1; a list without
    /// columns ignores it. With `fold_accents`, `é` is read as `E`. Entries that are not words are
    /// skipped, and the [`Reading`] counts them.
    ///
    /// ```
    /// use guesswork::WordList;
    ///
    /// let (list, reading) = WordList::read(b"word,count\napple,12\nx-ray,3\n", None, false)?;
    /// assert_eq!(list.of_length(5), ["APPLE"]);
    /// assert_eq!((reading.words(), reading.skipped()), (1, 1));
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the bytes are not text, no word is left, or the words' column cannot be told.
    pub fn read(bytes: &[u8], column: Option<&str>, fold_accents: bool) -> Result<(Self, Reading)> {
        let choices = ListChoices {
            column,
            fold_accents,
            ..ListChoices::default()
        };
        read_list(bytes, choices).words
    }
}

fn faulty(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Data, message)
}
