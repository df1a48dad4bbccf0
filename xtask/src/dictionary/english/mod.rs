//! The English words, of every length.

mod labels;
mod recipe;
mod sources;

use std::path::Path;

use anyhow::Result;

use super::packing::Words;
use sources::Sources;
pub(super) use sources::notices;

/// Each file's name and words.
pub(super) fn lists(share: &Path) -> Result<Vec<(String, Words)>> {
    let words = recipe::grade(&Sources::read(share)?)?;
    let lists = recipe::GUESS_LENGTHS.map(|length| {
        let mut words = words.clone();
        words.retain(|word, _| word.len() == length);
        (format!("{length}.txt"), words)
    });
    Ok(lists.collect())
}
