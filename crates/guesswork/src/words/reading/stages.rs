//! The way from a file or a sheet to its words, for the front ends.

#![doc(hidden)]
#![allow(missing_docs, reason = "internal, and the names say it")]

use super::choices::ListChoices;
use super::collector::{Collector, Reading};
use super::doubt::{Column, Doubt};
use super::record::{self, Cell, Record};
use super::table::Table;
use super::{SAMPLE, decode, headings, json, loose, rows};
use crate::error::Result;
use crate::words::list::WordList;

/// What came of reading a list, and what the user could choose otherwise.
#[derive(Clone, Debug)]
pub struct ListOutcome {
    pub words: Result<(WordList, Reading)>,
    /// The text of the reading or of the error ends with it, so that a remedy can follow.
    pub doubt: Option<Doubt>,
    /// Those that hold anything, whether or not the list could be read. A plain list has none.
    pub columns: Vec<Column>,
}

/// Reads a file's contents, as [`WordList::read`] does.
pub fn read_list(bytes: &[u8], choices: ListChoices) -> ListOutcome {
    collect(choices, |collector| {
        let text = decode::text(bytes)?;
        if json::is_json(&text) {
            return json::read(&text, collector);
        }
        read_rows(rows::rows(&text), &rows::sample(&text), choices, collector)
    })
}

/// Reads a spreadsheet's cells, which come row by row.
pub fn read_sheet(cells: &[Cell], choices: ListChoices) -> ListOutcome {
    let rows = record::sheet_rows(cells);
    let sample: Vec<_> = rows.clone().take(SAMPLE).collect();
    collect(choices, |collector| {
        read_rows(rows, &sample, choices, collector)
    })
}

/// Whether a header such as `Word` or `Spelling` speaks for words below it.
pub fn heads_words(cell: &str) -> bool {
    headings::suggests_words(cell)
}

fn read_rows<'a, R: Record<'a>>(
    rows: impl Iterator<Item = R> + Clone,
    sample: &[R],
    choices: ListChoices,
    collector: &mut Collector,
) -> Result<()> {
    match Table::find(sample, choices, collector)? {
        Some(table) => table.read(rows, collector),
        None => loose::read(rows, sample, choices, collector),
    }
    Ok(())
}

fn collect(choices: ListChoices, read: impl FnOnce(&mut Collector) -> Result<()>) -> ListOutcome {
    let mut collector = Collector::new(choices.letters());
    let done = read(&mut collector);
    ListOutcome {
        doubt: collector.doubt.clone(),
        columns: std::mem::take(&mut collector.columns),
        words: done.and_then(|()| collector.finish()),
    }
}
