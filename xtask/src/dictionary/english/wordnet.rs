//! Reads WordNet as Debian installs it.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use anyhow::{Context, Result};

use crate::dictionary::text::read;

#[derive(Default)]
pub(super) struct WordNet {
    /// The headwords, names included, in small letters.
    pub(super) headwords: HashSet<String>,
    pub(super) verbs: HashSet<String>,
    pub(super) adjectives: HashSet<String>,
    /// The headwords that are written without a capital.
    pub(super) defined: HashSet<String>,
    /// How often the definitions and examples use each word.
    pub(super) mentions: HashMap<String, u32>,
}

impl WordNet {
    pub(super) fn read(share: &Path) -> Result<Self> {
        let mut wordnet = Self::default();
        for part in ["noun", "verb", "adj", "adv"] {
            let text = read(&share.join(format!("wordnet/data.{part}")))?;
            // The licence's lines are indented.
            for line in text.lines().filter(|line| !line.starts_with(' ')) {
                let added = wordnet.add_sense(part, line);
                added.with_context(|| format!("WordNet's format has changed: {line}"))?;
            }
        }
        Ok(wordnet)
    }

    fn add_sense(&mut self, part: &str, line: &str) -> Option<()> {
        let (fields, gloss) = line.split_once('|')?;
        let mut fields = fields.split(' ').skip(3);
        let count = usize::from_str_radix(fields.next()?, 16).ok()?;
        for field in fields.step_by(2).take(count) {
            // An adjective may have its position after it, as in `galore(ip)`.
            let word = field.split('(').next()?;
            let small = word.to_ascii_lowercase();
            if word == small {
                self.defined.insert(small.clone());
            }
            match part {
                "verb" => _ = self.verbs.insert(small.clone()),
                "adj" => _ = self.adjectives.insert(small.clone()),
                _ => {}
            }
            self.headwords.insert(small);
        }
        for word in gloss.split(|c: char| !c.is_ascii_alphabetic()) {
            *self.mentions.entry(word.to_owned()).or_default() += 1;
        }
        Some(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sense_gives_headwords_and_mentions() {
        let mut wordnet = WordNet::default();
        let line = "00014358 00 s 02 Texan 0 galore(ip) 0 001 & 00013887 a 0000 | a lot; \"a few\"";
        wordnet.add_sense("adj", line).unwrap();
        let set = |words: &[&str]| words.iter().map(|&word| word.to_owned()).collect();
        assert_eq!(wordnet.adjectives, set(&["galore", "texan"]));
        assert_eq!(wordnet.defined, set(&["galore"]));
        assert_eq!([wordnet.mentions["a"], wordnet.mentions["few"]], [2, 1]);
    }
}
