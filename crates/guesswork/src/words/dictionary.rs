//! The built-in words. `data/words/README.md` describes their files.

use std::sync::OnceLock;

use super::language::{LANGUAGES, Language};
use super::letters::{MAX_LENGTH, MIN_LENGTH};
use crate::error::{Error, ErrorKind, Result};

/// The codes of the languages that have words besides English.
const OTHER_LANGUAGES: [&str; 4] = ["es", "fr", "pt", "nl"];
/// The one length of their words.
const THEIR_LENGTH: usize = 5;

/// One file: a language's words of one length.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Volume {
    language: Option<Language>,
    length: usize,
}

const VOLUMES: usize = MAX_LENGTH + 1 + LANGUAGES;

impl Volume {
    /// `None` if there are no such words.
    pub(crate) fn new(language: Option<Language>, length: usize) -> Option<Self> {
        let exists = match language {
            None => (MIN_LENGTH..=MAX_LENGTH).contains(&length),
            Some(language) => length == THEIR_LENGTH && OTHER_LANGUAGES.contains(&language.code()),
        };
        exists.then_some(Self { language, length })
    }

    /// Its file's path under `data/words`.
    pub(crate) fn path(self) -> String {
        match self.language {
            None => format!("{}.txt", self.length),
            Some(language) => format!("{language}/{}.txt", self.length),
        }
    }

    fn index(self) -> usize {
        self.language
            .map_or(self.length, |it| MAX_LENGTH + 1 + it.index())
    }
}

/// The built-in lists. Each holds those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tier {
    Common,
    Broad,
    Guesses,
    Typable,
}

const TIERS: usize = Tier::Typable as usize + 1;

/// A list's words in one volume, unpacked on first use.
pub(super) fn words(tier: Tier, volume: Volume) -> &'static [String] {
    static UNPACKED: [[OnceLock<Vec<String>>; TIERS]; VOLUMES] =
        [const { [const { OnceLock::new() }; TIERS] }; VOLUMES];
    match file(volume) {
        Some(text) => UNPACKED[volume.index()][tier as usize].get_or_init(|| unpack(text, tier)),
        None => &[],
    }
}

/// Whether [`words`] would find any, without the cost of unpacking them.
pub(super) fn has_words(tier: Tier, volume: Volume) -> bool {
    file(volume).is_some_and(|text| entries(text).any(|(_, of)| of <= tier))
}

fn unpack(text: &str, tier: Tier) -> Vec<String> {
    let mut word = String::new();
    let mut words = Vec::new();
    for (ending, of) in entries(text) {
        ending.chars().for_each(|_| _ = word.pop());
        word.push_str(ending);
        if of <= tier {
            words.push(if word.is_ascii() {
                word.to_ascii_uppercase()
            } else {
                word.to_uppercase()
            });
        }
    }
    words
}

/// Each word's last letters, from where it departs from the word before, and its first list.
fn entries(text: &str) -> impl Iterator<Item = (&str, Tier)> {
    text.split_ascii_whitespace().map(|entry| {
        let tier = match entry.as_bytes().last() {
            Some(b'*') => Tier::Common,
            Some(b'+') => Tier::Broad,
            Some(b'!') => Tier::Typable,
            _ => return (entry, Tier::Guesses),
        };
        (&entry[..entry.len() - 1], tier)
    })
}

#[cfg(feature = "dictionary")]
fn file(volume: Volume) -> Option<&'static str> {
    macro_rules! embedded {
        ($($length:literal)*; $($code:literal)*) => {
            match (volume.language.map(Language::code), volume.length) {
                $((None, $length) => Some(include_str!(concat!("../../data/words/", $length, ".txt"))),)*
                $((Some($code), _) => Some(include_str!(concat!("../../data/words/", $code, "/5.txt"))),)*
                _ => None,
            }
        };
    }
    embedded!(2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20; "es" "fr" "pt" "nl")
}

static SUPPLIED: [OnceLock<String>; VOLUMES] = [const { OnceLock::new() }; VOLUMES];

#[cfg(not(feature = "dictionary"))]
fn file(volume: Volume) -> Option<&'static str> {
    SUPPLIED[volume.index()].get().map(String::as_str)
}

pub(super) fn supply(language: Option<Language>, length: usize, text: &str) -> Result<()> {
    // A web server may answer with an error page, or with half a file.
    let letters = |ending: &str| ending.chars().count();
    let is_ending = |(ending, _): (&str, Tier)| {
        (1..=length).contains(&letters(ending)) && ending.chars().all(char::is_lowercase)
    };
    let is_sound = entries(text).all(is_ending)
        && entries(text).next().map(|(first, _)| letters(first)) == Some(length)
        && text.ends_with('\n')
        && unpack(text, Tier::Typable).is_sorted_by(|a, b| a < b);
    let volume = Volume::new(language, length)
        .filter(|_| is_sound)
        .ok_or_else(|| {
            let message = format!("That is not the dictionary's file of {length}-letter words.");
            Error::new(ErrorKind::Data, message)
        })?;
    SUPPLIED[volume.index()].get_or_init(|| text.to_owned());
    Ok(())
}
