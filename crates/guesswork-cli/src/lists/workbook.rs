//! Turns an `.xlsx` workbook into CSV, which the library then reads like any other table.

use std::io::{self, Cursor, Read};

use anyhow::{Context, Result, ensure};
use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use guesswork::WordList;
use zip::ZipArchive;

const DAMAGED: &str = "The workbook is damaged. Save it again, or export it as CSV.";

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub(super) struct Sheet {
    pub(super) name: String,
    pub(super) csv: String,
    /// Whether a later sheet has words too.
    pub(super) has_others: bool,
}

/// Other zip archives, such as `.docx`, are left for the library to name and refuse.
pub(super) fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
        && ZipArchive::new(Cursor::new(bytes))
            .map_or(true, |zip| zip.index_for_name("xl/workbook.xml").is_some())
}

/// The first visible sheet with a word in it, which passes over a cover page.
pub(super) fn first_sheet(bytes: &[u8], limit: u64) -> Result<Sheet> {
    check_unpacked_size(bytes, limit)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).ok().context(DAMAGED)?;
    let sheets = workbook.sheets_metadata().to_vec();
    let mut first: Option<Sheet> = None;
    for sheet in sheets {
        if sheet.typ != SheetType::WorkSheet || sheet.visible != SheetVisible::Visible {
            continue;
        }
        let Some(csv) = to_csv(&mut workbook, &sheet.name, limit)? else {
            continue;
        };
        match &mut first {
            Some(first) => {
                first.has_others = true;
                break;
            }
            None => {
                first = Some(Sheet {
                    name: sheet.name,
                    csv,
                    has_others: false,
                });
            }
        }
    }
    first.context("The workbook has no words. Put one in each cell of a column.")
}

/// Unpacks everything once into nothing, since the sizes that an archive states may be false.
fn check_unpacked_size(bytes: &[u8], limit: u64) -> Result<()> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).ok().context(DAMAGED)?;
    let mut size = 0;
    for index in 0..zip.len() {
        let mut part = zip.by_index(index).ok().context(DAMAGED)?.take(limit + 1);
        size += io::copy(&mut part, &mut io::sink()).ok().context(DAMAGED)?;
        ensure!(size <= limit, too_large(limit));
    }
    Ok(())
}

/// `None` if no cell is a word.
///
/// Goes cell by cell: calamine's ranges take memory for every empty cell between the corners.
fn to_csv(workbook: &mut Workbook, sheet: &str, limit: u64) -> Result<Option<String>> {
    let mut cells = workbook
        .worksheet_cells_reader(sheet)
        .ok()
        .context(DAMAGED)?;
    let mut csv = String::new();
    let mut has_word = false;
    let (mut row, mut column) = (0, 0);
    while let Some(cell) = cells.next_cell().ok().context(DAMAGED)? {
        let (its_row, its_column) = cell.get_position();
        let Some(text) = as_field(cell.get_value(), its_column == 0) else {
            continue;
        };
        if its_row != row || its_column < column {
            csv.push('\n');
            (row, column) = (its_row, 0);
        }
        let size = (csv.len() + text.len()) as u64 + u64::from(its_column - column);
        ensure!(size <= limit, too_large(limit));
        csv.extend((column..its_column).map(|_| ','));
        csv.push_str(&text);
        has_word = has_word || WordList::new([text.trim_matches('"')]).is_ok();
        column = its_column;
    }
    Ok(has_word.then_some(csv))
}

fn as_field(value: &DataRef, starts_row: bool) -> Option<String> {
    let text = match value {
        DataRef::Empty | DataRef::Error(_) => return None,
        DataRef::Int(number) => return Some(number.to_string()),
        DataRef::Float(number) => return Some(number.to_string()),
        DataRef::DateTime(date) => return Some(date.as_f64().to_string()),
        // A spreadsheet turns the typed words TRUE and FALSE into these.
        DataRef::Bool(value) => return Some(value.to_string()),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text,
        DataRef::SharedString(text) => *text,
    };
    let is_comment = starts_row && text.starts_with("# ") && !text.contains(char::is_control);
    Some(if is_comment {
        text.to_owned()
    } else {
        format!("\"{}\"", text.replace('"', "\"\""))
    })
}

fn too_large(limit: u64) -> String {
    let mib = limit >> 20;
    format!("The workbook unpacks to more than the limit of {mib} MiB. Export the words as CSV.")
}
