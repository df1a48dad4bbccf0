//! A user's word list, read from a file.

use std::fs;
use std::path::Path;

use anyhow::Result;
use guesswork::WordList;

use crate::{failure, output};

pub(crate) fn read(path: &Path, column: Option<&str>, fold_accents: bool) -> Result<WordList> {
    let name = path.display();
    let bytes = fs::read(path).map_err(|error| failure::data(format!("{name}: {error}")))?;
    let (list, reading) = WordList::read(&bytes, column, fold_accents)
        .map_err(|error| failure::data(format!("{name}: {error}")))?;
    if reading.skipped() > 0 {
        output::note(format!("{name}: {reading}"));
    }
    Ok(list)
}
