//! Reading a user's list: bytes become text, text becomes entries, and entries become words.

mod decode;
mod doubt;
mod headings;
mod json;
mod loose;
mod rows;
mod table;
mod tally;

pub use tally::Reading;

use super::WordList;
use crate::error::{Error, ErrorKind, Result};
use table::Table;
use tally::Tally;

/// How many rows, and how many cells of each, are enough to tell a file's layout.
const SAMPLE: usize = 1000;

pub(super) fn read(
    bytes: &[u8],
    column: Option<&str>,
    fold_accents: bool,
) -> Result<(WordList, Reading)> {
    let text = decode::text(bytes)?;
    let mut tally = Tally::new(fold_accents);
    if json::is_json(&text) {
        json::read(&text, &mut tally)?;
    } else {
        let sample = rows::sample(&text);
        match Table::find(&sample, column, &mut tally)? {
            Some(table) => table.read(&text, &mut tally),
            None => loose::read(&text, &sample, column, &mut tally),
        }
    }
    tally.finish()
}

fn faulty(message: impl Into<String>) -> Error {
    Error::new(ErrorKind::Data, message)
}
