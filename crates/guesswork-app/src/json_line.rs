//! What the two kinds of stored line share: a game's, and a word list's.

use std::hash::Hasher;

use fnv::FnvHasher;
use serde::de::DeserializeOwned;
use serde_json::error::Category;

use crate::fault::{Fault, tamed};

/// A line carries the first version of the format that can hold it, so that an older release reads
/// all that it can.
pub(crate) const FIRST_VERSION: u32 = 1;
/// Adds games played elsewhere, rows that wait, languages, weights and the likely list.
pub(crate) const SECOND_VERSION: u32 = 2;

/// 64-bit FNV-1a of the texts, each followed by a line feed, as 16 hexadecimal digits.
pub(crate) fn fingerprint<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    let mut hasher = FnvHasher::default();
    for text in texts {
        hasher.write(text.as_bytes());
        hasher.write(b"\n");
    }
    format!("{:016x}", hasher.finish())
}

pub(crate) fn check_version(version: u32) -> Result<(), Fault> {
    if (FIRST_VERSION..=SECOND_VERSION).contains(&version) {
        Ok(())
    } else {
        Err(Fault::too_new(&format!("version {version} of the format")))
    }
}

pub(crate) fn parse<T: DeserializeOwned>(line: &str) -> Result<T, Fault> {
    if !line.starts_with('{') {
        return Err(Fault::new(
            "It is not a JSON object. An export has one game on each line.",
        ));
    }
    serde_json::from_str(line).map_err(|error| {
        let text = error.to_string();
        // Its own "line 1" would contradict the line of the file.
        let cause = tamed(
            text.rsplit_once(" at line ")
                .map_or(&text, |(cause, _)| cause),
        );
        Fault::new(match error.classify() {
            Category::Eof => "It ends too soon. An export has one whole game on each line.".into(),
            Category::Data => format!(
                "It is not a game as Guesswork exports it: {cause}, at column {}.",
                error.column()
            ),
            _ => format!(
                "It is not valid JSON: {cause} at column {}.",
                error.column()
            ),
        })
    })
}
