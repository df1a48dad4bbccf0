//! Keeps the entries that are words, and account of the others.

use std::borrow::Cow;

use super::super::findings::{Finding, Reason, Skipped};
use super::super::outcome::ListOutcome;
use super::super::rows::is_invisible;
use crate::words::letters::{self, Letters, MAX_LENGTH, MIN_LENGTH};
use crate::words::list::WordList;
use crate::words::sorter::Sorter;
use crate::words::unicode;

#[derive(Default)]
pub(crate) struct Collector {
    letters: Letters,
    words: Sorter,
    skipped: Vec<Skipped>,
    pub outcome: ListOutcome,
}

impl Collector {
    pub(crate) fn new(letters: Letters) -> Self {
        Self {
            letters,
            ..Self::default()
        }
    }

    pub(super) fn add(&mut self, entry: &str) {
        if let Some((word, length)) = self.accept(entry) {
            self.words.push(word, length);
        }
    }

    /// The word and its length, unless the entry is skipped.
    pub(crate) fn accept(&mut self, entry: &str) -> Option<(String, usize)> {
        let word = word(entry, self.letters);
        word.map_err(|reason| self.skip(reason, entry)).ok()
    }

    pub(super) fn skip(&mut self, reason: Reason, entry: &str) {
        match self.skipped.iter_mut().find(|old| old.reason == reason) {
            Some(skipped) => skipped.count += 1,
            None => self.skipped.push(Skipped {
                reason,
                count: 1,
                example: entry.into(),
            }),
        }
    }

    pub(super) fn finish(mut self) -> ListOutcome {
        let list = WordList::of_sorter(std::mem::take(&mut self.words));
        self.finish_with(list)
    }

    pub(crate) fn finish_with(mut self, list: WordList) -> ListOutcome {
        let count = (0..=MAX_LENGTH).map(|n| list.of_length(n).len()).sum();
        (self.outcome.findings).insert(0, Finding::Read(count, self.skipped));
        self.outcome.list = (count > 0).then_some(list);
        self.outcome
    }
}

/// The word, and its length.
pub(super) fn word(entry: &str, letters: Letters) -> Result<(String, usize), Reason> {
    // An entry may be the whole file.
    if entry.len() > 1024 {
        return Err(Reason::TooLong);
    }
    match letters.normalize(&as_seen(entry)) {
        Some(word) => match letters::length(&word) {
            ..MIN_LENGTH => Err(Reason::TooShort),
            length @ MIN_LENGTH..=MAX_LENGTH => Ok((word, length)),
            _ => Err(Reason::TooLong),
        },
        None if entry.contains(char::is_whitespace) => Err(Reason::SeveralWords),
        None => Err(Reason::NotLetters),
    }
}

/// Undoes what typesetting leaves in copied text: unseen marks, and ligatures such as `ﬁ`.
fn as_seen(entry: &str) -> Cow<'_, str> {
    let is_ligature = |c| matches!(c, '\u{fb00}'..='\u{fb06}');
    if !entry.contains(|c| is_invisible(c) || is_ligature(c)) {
        return entry.into();
    }
    let seen = |c: char| match is_ligature(c) {
        true => unicode::without_ligatures(&c.to_string()),
        false => c.to_string(),
    };
    Cow::from_iter(entry.chars().filter(|&c| !is_invisible(c)).map(seen))
}
