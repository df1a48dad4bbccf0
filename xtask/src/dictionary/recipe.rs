//! Decides which list each word belongs to.

use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;

use super::sources::Sources;

pub(super) const GUESS_LENGTHS: RangeInclusive<usize> = 2..=20;
const ANSWER_LENGTHS: RangeInclusive<usize> = 4..=8;

// SCOWL's levels.
const BASIC: u8 = 10;
const COMMON: u8 = 35;
const BROAD: u8 = 55;
const GUESS: u8 = 80;

/// The first list that holds a word; it is in the later ones too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tier {
    Common,
    Broad,
    Guess,
    /// Only a person may guess it.
    Offensive,
}

pub(super) fn grade(sources: &Sources) -> BTreeMap<String, Tier> {
    let additions = listed(include_str!("../../dictionary/additions.txt"));
    let offensive = listed(include_str!("../../dictionary/offensive.txt"));
    let known = sources.levels.iter().filter(|&(_, &level)| level <= GUESS);
    let known = known.map(|(word, _)| word.as_str());
    let tier = |word: &str| {
        if offensive.contains(word) || sources.taboo.contains(word) {
            Tier::Offensive
        } else if !ANSWER_LENGTHS.contains(&word.len()) {
            Tier::Guess
        } else if is_common(sources, word) {
            Tier::Common
        } else if additions.contains(word) || is_broad(sources, word) {
            Tier::Broad
        } else {
            Tier::Guess
        }
    };
    known
        .chain(additions.iter().copied())
        .filter(|word| GUESS_LENGTHS.contains(&word.len()))
        .map(|word| (word.to_owned(), tier(word)))
        .collect()
}

fn listed(text: &str) -> HashSet<&str> {
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    lines.flat_map(str::split_whitespace).collect()
}

fn is_common(sources: &Sources, word: &str) -> bool {
    let parts = [
        &sources.nouns,
        &sources.verbs,
        &sources.adjectives,
        &sources.adverbs,
    ];
    let is_headword = parts.iter().any(|part| part.contains(word));
    let is_known = |&level: &u8| level <= BASIC || level <= COMMON && is_headword;
    sources.american.get(word).is_some_and(is_known)
        && is_broad(sources, word)
        && !stems(word, "ing").any(|stem| sources.verbs.contains(&stem))
        && !stems(word, "est").any(|stem| sources.adjectives.contains(&stem))
}

fn is_broad(sources: &Sources, word: &str) -> bool {
    let is_known = |word: &str| {
        sources
            .levels
            .get(word)
            .is_some_and(|&level| level <= BROAD)
    };
    is_known(word)
        && !stems(word, "s")
            .chain(stems(word, "es"))
            .any(|stem| is_known(&stem) && !word.ends_with("ss"))
        && !stems(word, "ed").any(|stem| is_known(&stem) && !word.ends_with("ied"))
}

/// The words that may have given this one by taking the ending.
fn stems(word: &str, ending: &str) -> impl Iterator<Item = String> {
    let mut stems = Vec::new();
    if let Some(stem) = word.strip_suffix(ending).filter(|stem| stem.len() > 1) {
        stems.push(stem.to_owned());
        if ending != "s" {
            stems.push(format!("{stem}e"));
            match stem.as_bytes() {
                [.., b'i'] => stems.push(format!("{}y", &stem[..stem.len() - 1])),
                [.., a, b] if a == b => stems.push(stem[..stem.len() - 1].to_owned()),
                _ => {}
            }
        }
    }
    stems.into_iter()
}
