//! Collects the words, and keeps account of what is skipped.

use std::fmt;

use super::doubt::{Column, Doubt};
use super::entry::{Reason, word};
use super::faulty;
use crate::error::{Error, Result, quoted};
use crate::words::letters::{Letters, MAX_LENGTH, MIN_LENGTH};
use crate::words::list::WordList;

/// How a list was read.
///
/// Its text is one line for the user, such as
/// `Read 2 words and skipped 1 entry: 1 not all letters ("x-ray").`
/// Where the file could be read in two ways, another sentence says which was chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    words: usize,
    /// In the order in which each reason first came up.
    skipped: Vec<Skipped>,
    doubt: Option<Doubt>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Skipped {
    reason: Reason,
    count: usize,
    example: String,
}

impl Reading {
    /// How many different words were read.
    pub fn words(&self) -> usize {
        self.words
    }

    /// How many entries were skipped. Blank lines, comments, headers and repeats do not count.
    pub fn skipped(&self) -> usize {
        self.skipped.iter().map(|skipped| skipped.count).sum()
    }

    /// Whether the user should see this account: something was skipped, or was in doubt.
    pub fn has_remarks(&self) -> bool {
        !self.skipped.is_empty() || self.doubt.is_some()
    }

    fn account(&self) -> String {
        let reasons: Vec<_> = self.skipped.iter().map(Skipped::to_string).collect();
        let entries = counted(self.skipped(), "entry", "entries");
        format!("{entries}: {}", reasons.join(", "))
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = counted(self.words, "word", "words");
        match self.skipped() {
            0 => write!(f, "Read {words}."),
            _ => write!(f, "Read {words} and skipped {}.", self.account()),
        }?;
        match &self.doubt {
            Some(doubt) => write!(f, " {doubt}"),
            None => Ok(()),
        }
    }
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.count)?;
        match self.reason {
            Reason::SeveralWords => write!(f, "of several words"),
            Reason::NotLetters => write!(f, "not all letters"),
            Reason::TooShort => write!(f, "shorter than {MIN_LENGTH} letters"),
            Reason::TooLong => write!(f, "longer than {MAX_LENGTH} letters"),
            Reason::Astray => write!(f, "outside the words' column"),
        }?;
        let such_as = if self.count > 1 { "such as " } else { "" };
        write!(f, " ({such_as}{})", self.example)
    }
}

fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

pub(super) struct Collector {
    letters: Letters,
    words: Vec<String>,
    /// At this many words, repeats are dropped, so that a file full of them takes little memory.
    crowded_at: usize,
    skipped: Vec<Skipped>,
    pub doubt: Option<Doubt>,
    pub columns: Vec<Column>,
}

impl Collector {
    pub(super) fn new(letters: Letters) -> Self {
        Self {
            letters,
            words: Vec::new(),
            crowded_at: 1 << 20,
            skipped: Vec::new(),
            doubt: None,
            columns: Vec::new(),
        }
    }

    /// Keeps the entry if it is a word. A blank is neither kept nor counted.
    pub(super) fn add(&mut self, entry: &str) {
        if entry.trim().is_empty() {
            return;
        }
        match word(entry, self.letters) {
            Ok(word) => self.words.push(word),
            Err(reason) => self.skip(reason, entry),
        }
        if self.words.len() == self.crowded_at {
            self.words.sort();
            self.words.dedup();
            self.crowded_at = self.crowded_at.max(self.words.len() * 2);
        }
    }

    pub(super) fn add_non_word(&mut self, entry: &str) {
        self.skip(Reason::NotLetters, entry);
    }

    pub(super) fn add_phrase(&mut self, entry: &str) {
        self.skip(Reason::SeveralWords, entry);
    }

    pub(super) fn add_stray(&mut self, entry: &str) {
        self.skip(Reason::Astray, entry);
    }

    pub(super) fn mention(&mut self, doubt: Doubt) {
        self.doubt = Some(doubt);
    }

    /// A doubt that stops the reading.
    pub(super) fn refuse(&mut self, doubt: Doubt) -> Error {
        let error = faulty(doubt.to_string());
        self.mention(doubt);
        error
    }

    fn skip(&mut self, reason: Reason, entry: &str) {
        match self.skipped.iter_mut().find(|old| old.reason == reason) {
            Some(skipped) => skipped.count += 1,
            None => self.skipped.push(Skipped {
                reason,
                count: 1,
                example: quoted(entry.trim()),
            }),
        }
    }

    pub(super) fn finish(self) -> Result<(WordList, Reading)> {
        let list = WordList::of_normalized(self.words);
        let reading = Reading {
            words: (0..=MAX_LENGTH).map(|n| list.of_length(n).len()).sum(),
            skipped: self.skipped,
            doubt: self.doubt,
        };
        if reading.words > 0 {
            return Ok((list, reading));
        }
        let cause = match reading.skipped() {
            0 => String::new(),
            _ => format!(" left after skipping {}", reading.account()),
        };
        let doubt = reading.doubt.map(|it| format!(" {it}")).unwrap_or_default();
        Err(faulty(format!(
            "The list has no words{cause}. Write one word a line, \
             each of {MIN_LENGTH} to {MAX_LENGTH} letters.{doubt}"
        )))
    }
}
