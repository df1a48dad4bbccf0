//! A user's word list, read from a file.

mod workbook;

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use anyhow::{Result, bail, ensure};
use guesswork::WordList;
use guesswork::internal::{self, Doubt, ListChoices};

use crate::{failure, output};

pub(crate) const LIMIT_MIB: u64 = 64;
pub(crate) const LIMIT: u64 = LIMIT_MIB << 20;

/// Reads the list, and says on standard error if anything was left out or in doubt.
pub(crate) fn read(path: &Path, choices: ListChoices) -> Result<WordList> {
    let name = path.display();
    let (list, note) =
        words_and_note(path, choices).map_err(|error| failure::data(format!("{name}: {error}")))?;
    if let Some(note) = note {
        output::note(format!("{name}: {note}"));
    }
    Ok(list)
}

fn words_and_note(path: &Path, choices: ListChoices) -> Result<(WordList, Option<String>)> {
    let bytes = contents(path)?;
    let mut of_sheets = String::new();
    let outcome = if workbook::is_workbook(&bytes) {
        let sheet = workbook::likeliest_sheet(&bytes, choices.column, LIMIT)?;
        if sheet.has_others {
            of_sheets = format!(
                " Only the sheet \"{}\" was read. To use another, save that sheet as CSV.",
                sheet.name.replace('\n', " ")
            );
        }
        internal::read_sheet(&sheet.cells, choices)
    } else {
        internal::read_list(&bytes, choices)
    };
    let remedy = outcome.doubt.as_ref().map_or("", remedy);
    match outcome.words {
        Ok((list, reading)) => {
            let has_note = reading.has_remarks() || !of_sheets.is_empty();
            Ok((
                list,
                has_note.then(|| format!("{reading}{remedy}{of_sheets}")),
            ))
        }
        Err(error) => bail!("{error}{remedy}{of_sheets}"),
    }
}

/// What settles a doubt in the terminal.
fn remedy(doubt: &Doubt) -> &'static str {
    match doubt {
        Doubt::SeveralColumns(_) | Doubt::NoSuchColumn { .. } => {
            " Choose one with --column, by name or number."
        }
        Doubt::TakenAsHeader(_) => " If it is one of the words, use --no-header.",
        Doubt::TakenAsTable { .. } => " To read it otherwise, use --column or --no-header.",
        Doubt::TakenAsWord(_) => " If it is a header, give it to --column.",
        Doubt::ReadWhole { .. } => " To pick one, use --column.",
    }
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
