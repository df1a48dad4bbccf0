//! A user's own list, stored once for all the games that were played on it.

use guesswork::{WordList, internal};
use serde::{Deserialize, Serialize};

use crate::fault::Fault;
use crate::json_line::{FIRST_VERSION, check_version, fingerprint, parse};

/// A user's words, and the id by which games name them. The same words have the same id.
#[derive(Clone, Debug)]
pub struct List {
    id: String,
    words: WordList,
}

#[derive(Serialize, Deserialize)]
struct Line<Text> {
    version: u32,
    list: Text,
    words: Vec<Text>,
}

impl List {
    pub(super) fn new(words: WordList) -> Self {
        Self {
            id: fingerprint(each_word(&words)),
            words,
        }
    }

    /// Reads what [`List::line`] wrote.
    pub fn read(line: &str) -> Result<Self, Fault> {
        let line: Line<String> = parse(line)?;
        check_version(line.version)?;
        Ok(Self {
            id: line.list,
            words: internal::restore_list(line.words)?,
        })
    }

    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn words(&self) -> &WordList {
        &self.words
    }

    /// A name for the line in a store of keys and values. No game's key equals it.
    pub fn key(&self) -> String {
        format!("list:{}", self.id)
    }

    /// The list as one line of an export.
    pub fn line(&self) -> String {
        let line = Line {
            version: FIRST_VERSION,
            list: self.id(),
            words: each_word(&self.words).collect(),
        };
        serde_json::to_string(&line).expect("text can be written")
    }
}

/// Shortest first, then sorted.
pub(crate) fn each_word(words: &WordList) -> impl Iterator<Item = &str> {
    words
        .lengths()
        .into_iter()
        .flat_map(|length| words.of_length(length))
        .map(String::as_str)
}
