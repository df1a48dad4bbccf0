//! Reading a user's list, and the account of what was skipped.

use std::fmt;

use super::WordList;
use super::letters::{self, MIN_LENGTH};
use crate::error::{Error, ErrorKind, Result};
use crate::games::scoring::MAX_LENGTH;

/// How a list was read. Its text is one line for the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    words: usize,
    skipped: usize,
}

impl Reading {
    /// How many different words were read.
    pub fn words(&self) -> usize {
        self.words
    }

    /// How many entries were skipped. Blank lines, comments, headers and repeats do not count.
    pub fn skipped(&self) -> usize {
        self.skipped
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Read {} words, skipped {}.", self.words, self.skipped)
    }
}

pub(super) fn read(bytes: &[u8], _: Option<&str>, fold: bool) -> Result<(WordList, Reading)> {
    let text = String::from_utf8_lossy(bytes);
    let entries = || text.lines().map(str::trim).filter(|line| !line.is_empty());
    let words: Vec<_> = entries()
        .filter_map(|entry| letters::normalize(entry, fold))
        .filter(|word| (MIN_LENGTH..=MAX_LENGTH).contains(&letters::length(word)))
        .collect();
    if words.is_empty() {
        return Err(Error::new(ErrorKind::Data, "The list has no words."));
    }
    let skipped = entries().count() - words.len();
    let list = WordList::of_normalized(words);
    let words = (0..=MAX_LENGTH).map(|n| list.of_length(n).len()).sum();
    Ok((list, Reading { words, skipped }))
}
