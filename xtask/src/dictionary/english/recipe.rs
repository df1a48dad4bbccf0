//! Decides which list each word belongs to.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use anyhow::Result;

use super::labels;
use super::sources::Sources;
use crate::dictionary::packing::{Tier, Words};
use crate::dictionary::text::entries;

pub(super) const GUESS_LENGTHS: RangeInclusive<usize> = 2..=20;
const ANSWER_LENGTHS: RangeInclusive<usize> = 4..=8;

// SCOWL's levels.
const BASIC: u8 = 10;
const COMMON: u8 = 35;
const BROAD: u8 = 55;
const GUESS: u8 = 80;

type Levels<'a> = HashMap<&'a str, u8>;

pub(super) fn grade(sources: &Sources) -> Result<Words> {
    let levels = sources.levels.iter();
    let mut levels: Levels = levels
        .map(|(word, &level)| (word.as_str(), level))
        .collect();
    for word in entries(include_str!("../../../dictionary/additions.txt")) {
        let level = levels.entry(word).or_insert(BROAD);
        *level = BROAD.min(*level);
    }
    levels.retain(|_, level| *level <= GUESS);

    let known = levels.keys().copied().collect();
    let select = |text| labels::select(text, &known);
    let exactly = |text| entries(text).collect::<HashSet<_>>();
    let everyday = exactly(include_str!("../../../dictionary/everyday.txt"));
    let unfair = exactly(include_str!("../../../dictionary/unfair.txt"));
    let unsuitable = select(include_str!("../../../dictionary/unsuitable.txt"))?;
    let offensive = select(include_str!("../../../dictionary/offensive.txt"))?;
    let tier = |word: &str| {
        if offensive.contains(word) || sources.taboo.contains(word) {
            Tier::Offensive
        } else if unsuitable.contains(word) || !ANSWER_LENGTHS.contains(&word.len()) {
            Tier::Guess
        } else if everyday.contains(word) {
            Tier::Common
        } else if !is_broad(&levels, word) {
            Tier::Guess
        } else if is_common(sources, word) && !unfair.contains(word) {
            Tier::Common
        } else {
            Tier::Broad
        }
    };
    let words = known.iter().map(|&word| (word.to_owned(), tier(word)));
    Ok(words.collect())
}

/// Fairly well known, and no regular form in -s or -ed.
fn is_broad(levels: &Levels, word: &str) -> bool {
    let is_known = |word: &str| levels.get(word).is_some_and(|&level| level <= BROAD);
    let is_form = |ending| stems(word, ending).any(|stem| is_known(&stem));
    let is_plural = !word.ends_with("ss") && (is_form("s") || is_form("es"));
    let is_past = !word.ends_with("ied") && is_form("ed");
    is_known(word) && !is_plural && !is_past
}

/// Of the broad words, the well-known American headwords that are no inflections.
fn is_common(sources: &Sources, word: &str) -> bool {
    let parts = [
        &sources.nouns,
        &sources.verbs,
        &sources.adjectives,
        &sources.adverbs,
    ];
    let is_headword = parts.iter().any(|part| part.contains(word));
    let is_known = |&level: &u8| level <= BASIC || level <= COMMON && is_headword;
    let is_form = |ending, of: &HashSet<String>| stems(word, ending).any(|stem| of.contains(&stem));
    sources.american.get(word).is_some_and(is_known)
        && !is_form("ed", &sources.verbs)
        && !is_form("ing", &sources.verbs)
        && !is_form("est", &sources.adjectives)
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
