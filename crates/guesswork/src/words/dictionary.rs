//! The built-in words. `data/words/README.md` describes their files.

use std::sync::OnceLock;

use super::letters::MAX_LENGTH;
use crate::error::{Error, ErrorKind, Result};

/// The built-in lists. Each holds those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tier {
    Common,
    Broad,
    Guesses,
    Typable,
}

const TIERS: usize = Tier::Typable as usize + 1;

/// A list's words of one length, unpacked on first use.
pub(super) fn words(tier: Tier, length: usize) -> &'static [String] {
    static UNPACKED: [[OnceLock<Vec<String>>; TIERS]; MAX_LENGTH + 1] =
        [const { [const { OnceLock::new() }; TIERS] }; MAX_LENGTH + 1];
    match file(length) {
        Some(text) => UNPACKED[length][tier as usize].get_or_init(|| unpack(text, tier)),
        None => &[],
    }
}

/// Whether [`words`] would find any, without the cost of unpacking them.
pub(super) fn has_words(tier: Tier, length: usize) -> bool {
    file(length).is_some_and(|text| entries(text).any(|(_, of)| of <= tier))
}

fn unpack(text: &str, tier: Tier) -> Vec<String> {
    let mut word = String::new();
    let mut words = Vec::new();
    for (ending, of) in entries(text) {
        word.truncate(word.len().saturating_sub(ending.len()));
        word.push_str(ending);
        if of <= tier {
            words.push(word.to_ascii_uppercase());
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
fn file(length: usize) -> Option<&'static str> {
    macro_rules! embedded {
        ($($length:literal)*) => {
            match length {
                $($length => Some(include_str!(concat!("../../data/words/", $length, ".txt"))),)*
                _ => None,
            }
        };
    }
    embedded!(2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20)
}

static SUPPLIED: [OnceLock<String>; MAX_LENGTH + 1] = [const { OnceLock::new() }; MAX_LENGTH + 1];

#[cfg(not(feature = "dictionary"))]
fn file(length: usize) -> Option<&'static str> {
    SUPPLIED.get(length)?.get().map(String::as_str)
}

pub(super) fn supply(length: usize, text: &str) -> Result<()> {
    // A web server may answer with an error page, or with half a file.
    let is_ending = |(ending, _): (&str, Tier)| {
        (1..=length).contains(&ending.len()) && ending.bytes().all(|b| b.is_ascii_lowercase())
    };
    let is_sound = entries(text).all(is_ending)
        && entries(text).next().map(|(first, _)| first.len()) == Some(length)
        && text.ends_with('\n')
        && unpack(text, Tier::Typable).is_sorted_by(|a, b| a < b);
    match SUPPLIED.get(length) {
        Some(slot) if is_sound && length >= super::letters::MIN_LENGTH => {
            slot.get_or_init(|| text.to_owned());
            Ok(())
        }
        _ => Err(Error::new(
            ErrorKind::Data,
            format!("That is not the dictionary's file of {length}-letter words."),
        )),
    }
}
