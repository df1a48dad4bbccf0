//! The languages as the values of a setting: English is 0, and the library's follow.

use guesswork::{Language, internal};

use crate::fault::Fault;

/// The code and the name of the language that the library has no row for.
pub(super) const ENGLISH: (&str, &str) = ("en", "English");
/// Every language that has built-in words has them at this length.
const USUAL_LENGTH: usize = 5;

/// English, and then the others.
pub fn all() -> impl Iterator<Item = Option<Language>> {
    [None]
        .into_iter()
        .chain(Language::ALL.iter().copied().map(Some))
}

pub fn code_and_name(language: Option<Language>) -> (&'static str, &'static str) {
    language.map_or(ENGLISH, |it| (it.code(), it.name()))
}

/// Whether it can be played with no list of the user's own.
pub fn has_words(language: Option<Language>) -> bool {
    internal::words_file(language, USUAL_LENGTH).is_some()
}

/// Reads a code or a name. Blank text is English too.
pub fn read(text: &str) -> Result<Option<Language>, Fault> {
    let name = text.trim().split(['-', '_']).next().unwrap_or_default();
    let is_english = ["", ENGLISH.0, ENGLISH.1]
        .iter()
        .any(|it| it.eq_ignore_ascii_case(name));
    Ok((!is_english).then(|| text.parse()).transpose()?)
}

pub(crate) fn number(language: Option<Language>) -> i64 {
    all().position(|it| it == language).unwrap_or_default() as i64
}

/// `None` for a number that a later release has given out.
pub(crate) fn numbered(number: i64) -> Option<Option<Language>> {
    all().nth(number.try_into().ok()?)
}
