//! A set of words, built in or a user's own.

use std::fmt;
use std::sync::Arc;

use super::dictionary::{self, Tier};
use super::letters::{self, MAX_LENGTH, MIN_LENGTH};
use crate::error::{Error, ErrorKind, Result, quoted};

/// A set of words of 2 to 20 letters, kept in capitals. It is cheap to clone.
///
/// ```
/// use guesswork::WordList;
///
/// let list = WordList::new(["pear", "Apple", "plum", "PEAR"])?;
/// assert_eq!(list.lengths(), [4, 5]);
/// assert_eq!(list.of_length(4), ["PEAR", "PLUM"]);
/// # Ok::<(), guesswork::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct WordList(Source);

#[derive(Clone, PartialEq, Eq)]
enum Source {
    BuiltIn(Tier),
    /// Indexed by length.
    Own(Arc<[Vec<String>]>),
}

impl WordList {
    /// The edition of the built-in lists. It rises whenever a release changes them.
    pub const EDITION: u32 = 1;

    /// Fair secrets: everyday words of 4 to 8 letters, with no regular inflections.
    pub fn common() -> Self {
        Self(Source::BuiltIn(Tier::Common))
    }

    /// The common words, and rarer ones that somebody else might pick as a secret.
    pub fn broad() -> Self {
        Self(Source::BuiltIn(Tier::Broad))
    }

    /// Every word that the computer may guess, of 2 to 20 letters. It holds the broad list.
    pub fn builtin() -> Self {
        Self(Source::BuiltIn(Tier::Guesses))
    }

    /// What a person may type: the computer's guesses, and the offensive words that it avoids.
    pub(crate) fn typable() -> Self {
        Self(Source::BuiltIn(Tier::Typable))
    }

    /// A list of the given words, in any case and order. Repeats count once.
    ///
    /// # Errors
    ///
    /// If there are none, or if one is not a word of 2 to 20 letters.
    pub fn new(words: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self> {
        let check = |text: &str| {
            letters::normalize(text.trim(), false)
                .filter(|word| (MIN_LENGTH..=MAX_LENGTH).contains(&letters::length(word)))
                .ok_or_else(|| {
                    let text = quoted(text);
                    let cause =
                        format!("{text} is not a word of {MIN_LENGTH} to {MAX_LENGTH} letters.");
                    Error::new(ErrorKind::Data, cause)
                })
        };
        let words: Result<Vec<_>> = words.into_iter().map(|w| check(w.as_ref())).collect();
        match words? {
            words if words.is_empty() => Err(Error::new(ErrorKind::Data, "The list has no words.")),
            words => Ok(Self::of_normalized(words)),
        }
    }

    /// Hands over the text of the crate's file `data/words/LENGTH.txt`, in a build without the
    /// `dictionary` feature. Until then, the built-in lists have no words of that length.
    /// With the feature, the text is checked and the embedded words stay in force.
    ///
    /// # Errors
    ///
    /// If the text is not such a file.
    pub fn supply(length: usize, file_text: &str) -> Result<()> {
        dictionary::supply(length, file_text)
    }

    /// The notices of the built-in lists' sources, which a program that ships them must show.
    pub fn credits() -> &'static str {
        include_str!("../../data/words/NOTICES.txt")
    }

    /// `common`, `broad` or `builtin`; `None` for a list of your own.
    pub fn name(&self) -> Option<&'static str> {
        match self.0 {
            Source::BuiltIn(Tier::Common) => Some("common"),
            Source::BuiltIn(Tier::Broad) => Some("broad"),
            Source::BuiltIn(Tier::Guesses | Tier::Typable) => Some("builtin"),
            Source::Own(_) => None,
        }
    }

    /// The words of that many letters, sorted.
    pub fn of_length(&self, length: usize) -> &[String] {
        match &self.0 {
            Source::BuiltIn(tier) => dictionary::words(*tier, length),
            Source::Own(words) => words.get(length).map_or(&[], Vec::as_slice),
        }
    }

    /// The lengths at which there are words, shortest first.
    pub fn lengths(&self) -> Vec<usize> {
        let has_words = |&length: &usize| match &self.0 {
            Source::BuiltIn(tier) => dictionary::has_words(*tier, length),
            Source::Own(words) => !words[length].is_empty(),
        };
        (MIN_LENGTH..=MAX_LENGTH).filter(has_words).collect()
    }

    /// The same words without their accents.
    pub(crate) fn folded(&self) -> Self {
        match &self.0 {
            Source::Own(words) if !words.iter().flatten().all(|word| word.is_ascii()) => {
                let words = words.iter().flatten();
                Self::of_normalized(words.filter_map(|word| letters::normalize(word, true)))
            }
            _ => self.clone(),
        }
    }

    /// The words must be normalized, and of a length within the limits.
    pub(super) fn of_normalized(words: impl IntoIterator<Item = String>) -> Self {
        let mut by_length = vec![Vec::new(); MAX_LENGTH + 1];
        for word in words {
            by_length[letters::length(&word)].push((first_bytes(&word), word));
        }
        let sorted = |mut words: Vec<(u64, String)>| {
            words.sort_unstable();
            words.dedup();
            words.into_iter().map(|(_, word)| word).collect()
        };
        Self(Source::Own(by_length.into_iter().map(sorted).collect()))
    }
}

/// Orders words as their text does, and spares a long sort most of its cache misses.
fn first_bytes(word: &str) -> u64 {
    u64::from_be_bytes(std::array::from_fn(|at| {
        word.as_bytes().get(at).copied().unwrap_or(0)
    }))
}

impl fmt::Debug for WordList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Source::BuiltIn(tier) => write!(f, "WordList({tier:?})"),
            Source::Own(words) => f.debug_set().entries(words.iter().flatten()).finish(),
        }
    }
}
