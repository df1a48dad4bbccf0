//! Whether one entry of a list is a word.

use std::borrow::Cow;

use crate::words::letters::{self, Letters, MAX_LENGTH, MIN_LENGTH};
use crate::words::unicode;

/// Why an entry is skipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    SeveralWords,
    NotLetters,
    TooShort,
    TooLong,
    Astray,
}

pub(super) fn is_word(entry: &str) -> bool {
    word(entry, Letters::default()).is_ok()
}

pub(super) fn word(entry: &str, spelling: Letters) -> Result<String, Reason> {
    // Until the layout is known, an entry may be the whole file.
    if entry.len() > 1024 {
        return Err(Reason::TooLong);
    }
    let entry = as_seen(entry);
    let entry = entry.trim();
    match spelling.normalize(entry) {
        Some(word) => match letters::length(&word) {
            ..MIN_LENGTH => Err(Reason::TooShort),
            MIN_LENGTH..=MAX_LENGTH => Ok(word),
            _ => Err(Reason::TooLong),
        },
        None if entry.contains(char::is_whitespace) => Err(Reason::SeveralWords),
        None => Err(Reason::NotLetters),
    }
}

/// Undoes what typesetting leaves in copied text: unseen marks, and ligatures such as `ﬁ`.
fn as_seen(entry: &str) -> Cow<'_, str> {
    let is_ligature = |c| matches!(c, '\u{fb00}'..='\u{fb06}');
    if entry.bytes().all(|byte| byte.is_ascii_graphic())
        || !entry.contains(|c| is_invisible(c) || is_ligature(c))
    {
        return Cow::Borrowed(entry);
    }
    let mut seen = String::new();
    for c in entry.chars().filter(|&c| !is_invisible(c)) {
        if is_ligature(c) {
            seen += &unicode::without_ligatures(&c.to_string());
        } else {
            seen.push(c);
        }
    }
    Cow::Owned(seen)
}

/// Marks that copied text carries unseen: soft hyphens, zero-width spaces, direction marks, the
/// byte-order marks of joined files, and the end-of-file mark of old editors.
fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{1a}' | '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}'
    )
}

pub(super) fn is_padding(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}
