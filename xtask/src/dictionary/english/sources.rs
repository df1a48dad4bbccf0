//! Reads SCOWL, WordNet and Hunspell as Debian installs them.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::dictionary::text::{INSTALL, read};

#[derive(Default)]
pub(super) struct Sources {
    /// SCOWL's level for each word in any spelling. The lower, the better known.
    pub(super) levels: HashMap<String, u8>,
    /// The same for American spellings alone.
    pub(super) american: HashMap<String, u8>,
    /// WordNet's headwords.
    pub(super) nouns: HashSet<String>,
    pub(super) verbs: HashSet<String>,
    pub(super) adjectives: HashSet<String>,
    pub(super) adverbs: HashSet<String>,
    /// The words that Hunspell never suggests.
    pub(super) taboo: HashSet<String>,
}

impl Sources {
    pub(super) fn read(share: &Path) -> Result<Self> {
        let mut sources = Self {
            nouns: headwords(share, "noun")?,
            verbs: headwords(share, "verb")?,
            adjectives: headwords(share, "adj")?,
            adverbs: headwords(share, "adv")?,
            taboo: read(&share.join("hunspell/en_US.dic"))?
                .lines()
                .filter_map(|line| line.split_once('/'))
                .filter(|(_, flags)| flags.contains('!'))
                .filter_map(|(word, _)| plain(word))
                .collect(),
            ..Self::default()
        };
        for entry in fs::read_dir(share.join("dict/scowl")).context(INSTALL)? {
            let entry = entry?;
            let name = entry.file_name();
            if let Some((spelling, level)) = name.to_string_lossy().split_once("-words.") {
                let level = level.parse().context("a SCOWL file has no level")?;
                for word in read(&entry.path())?.lines().filter_map(plain) {
                    if matches!(spelling, "english" | "american") {
                        keep_lowest(&mut sources.american, word.clone(), level);
                    }
                    keep_lowest(&mut sources.levels, word, level);
                }
            }
        }
        Ok(sources)
    }
}

/// The sources' notices, each whole.
pub(crate) fn notices(share: &Path) -> Result<String> {
    let scowl = read(&share.join("doc/scowl/copyright"))?;
    let scowl = &scowl[scowl
        .find("The collective work")
        .context("SCOWL's notice has changed")?..];
    // WordNet's own files open with its licence, on numbered and indented lines.
    let wordnet: String = read(&share.join("wordnet/index.adv"))?
        .lines()
        .map_while(|line| line.strip_prefix("  ")?.split_once(' '))
        .map(|(_, line)| format!("{}\n", line.trim_end()))
        .collect();
    Ok(format!(
        "Guesswork's English words are selected from SCOWL (Spell Checker Oriented\n\
         Word Lists), with the help of WordNet and of the en_US Hunspell dictionary,\n\
         which is itself made from SCOWL. Their notices follow.\n\n\
         SCOWL and the en_US Hunspell dictionary\n\
         =======================================\n\n{}\n\n\
         WordNet\n=======\n\n{wordnet}",
        scowl.trim_end()
    ))
}

fn headwords(share: &Path, part_of_speech: &str) -> Result<HashSet<String>> {
    let index = read(&share.join(format!("wordnet/index.{part_of_speech}")))?;
    let first_fields = index.lines().filter_map(|line| line.split(' ').next());
    Ok(first_fields.filter_map(plain).collect())
}

fn keep_lowest(levels: &mut HashMap<String, u8>, word: String, level: u8) {
    let lowest = levels.entry(word).or_insert(level);
    *lowest = level.min(*lowest);
}

/// The word without accents; `None` for names, possessives and phrases.
fn plain(word: &str) -> Option<String> {
    let word: String = word.nfd().filter(|&c| !is_combining_mark(c)).collect();
    (!word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase())).then_some(word)
}
