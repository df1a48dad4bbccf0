//! The English words, of every length.

mod forms;
mod labels;
mod levels;
mod recipe;
mod sources;
mod standing;
mod wordnet;

use std::path::Path;

use anyhow::Result;

use super::packing::Words;
use sources::Sources;
pub(super) use sources::notices;

/// Each file's name and words.
pub(super) fn lists(share: &Path) -> Result<Vec<(String, Words)>> {
    let words = recipe::grade(&Sources::read(share)?)?;
    let lists = recipe::GUESS_LENGTHS.map(|length| {
        let words = words.iter().filter(|(word, _)| word.len() == length);
        let words = words.map(|(word, &entry)| (word.clone(), entry)).collect();
        (format!("{length}.txt"), words)
    });
    Ok(lists.collect())
}
