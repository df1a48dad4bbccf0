//! A user's word list, read from a file.

mod workbook;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Result, bail, ensure};
use guesswork::WordList;

use crate::{failure, output};

pub(crate) const LIMIT_MIB: u64 = 64;
pub(crate) const LIMIT: u64 = LIMIT_MIB << 20;

/// Reads the list, and says on standard error if anything was left out or in doubt.
pub(crate) fn read(path: &Path, column: Option<&str>, fold_accents: bool) -> Result<WordList> {
    let name = path.display();
    let (list, note) = words_and_note(path, column, fold_accents)
        .map_err(|error| failure::data(format!("{name}: {error}")))?;
    if let Some(note) = note {
        output::note(format!("{name}: {note}"));
    }
    Ok(list)
}

fn words_and_note(
    path: &Path,
    column: Option<&str>,
    fold_accents: bool,
) -> Result<(WordList, Option<String>)> {
    let mut bytes = contents(path)?;
    let mut choice = None;
    if workbook::is_workbook(&bytes) {
        let sheet = workbook::likeliest_sheet(&bytes, column, LIMIT)?;
        choice = sheet.has_others.then(|| {
            format!(
                "Only the sheet \"{}\" was read. To use another, save that sheet as CSV.",
                sheet.name.replace('\n', " ")
            )
        });
        bytes = sheet.csv.into_bytes();
    }
    Ok(
        match (WordList::read(&bytes, column, fold_accents), choice) {
            (Ok((list, reading)), Some(choice)) => (list, Some(format!("{reading} {choice}"))),
            (Ok((list, reading)), None) => {
                (list, reading.has_remarks().then(|| reading.to_string()))
            }
            (Err(error), Some(choice)) => bail!("{error} {choice}"),
            (Err(error), None) => bail!(error),
        },
    )
}

/// Counts what it reads, since a pipe or a device has no size to ask for.
pub(crate) fn contents(path: &Path) -> Result<Vec<u8>> {
    ensure!(!path.is_dir(), "This is a folder. Name a file in it.");
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(LIMIT + 1).read_to_end(&mut bytes)) {
        Ok(size) if size as u64 <= LIMIT => Ok(bytes),
        Ok(_) => bail!("The file is larger than the limit of {LIMIT_MIB} MiB."),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            bail!("No such file. Check the name and the folder.")
        }
        Err(error) => bail!("The file cannot be read: {error}."),
    }
}
