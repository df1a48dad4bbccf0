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
    /// Whether another sheet has words too.
    pub(super) has_others: bool,
}

/// What speaks for a sheet, the weightiest first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    has_wanted_header: bool,
    /// A cover page often has one, as its title.
    has_several_words: bool,
    has_known_header: bool,
}

/// Other zip archives, such as `.docx`, are left for the library to name and refuse.
pub(super) fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
        && ZipArchive::new(Cursor::new(bytes))
            .map_or(true, |zip| zip.index_for_name("xl/workbook.xml").is_some())
}

/// The first of the visible sheets that look most like a list, which passes over a cover page.
pub(super) fn likeliest_sheet(bytes: &[u8], wanted: Option<&str>, limit: u64) -> Result<Sheet> {
    check_unpacked_size(bytes, limit)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).ok().context(DAMAGED)?;
    let sheets = workbook.sheets_metadata().to_vec();
    let mut best: Option<(String, String, Merit)> = None;
    let (mut with_words, mut size) = (0, 0);
    for sheet in sheets {
        if sheet.typ != SheetType::WorkSheet || sheet.visible != SheetVisible::Visible {
            continue;
        }
        let found = to_csv(&mut workbook, &sheet.name, wanted, &mut size, limit)?;
        let Some((csv, merit)) = found else {
            continue;
        };
        with_words += 1;
        if best.as_ref().is_none_or(|(.., most)| merit > *most) {
            best = Some((sheet.name, csv, merit));
        }
    }
    let (name, csv, _) =
        best.context("The workbook has no words. Put one in each cell of a column.")?;
    Ok(Sheet {
        name,
        csv,
        has_others: with_words > 1,
    })
}

/// The library knows the headers: it picks a known one's column out of two that are alike.
fn is_known_header(field: &str) -> bool {
    let table = format!("other,{field},count\nno,yes,1\nno,yes,2");
    WordList::read(table.as_bytes(), None, false)
        .is_ok_and(|(list, _)| list.of_length(3) == ["YES"])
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

/// `None` if no cell is a word. `size` adds up over the sheets.
///
/// Goes cell by cell: calamine's ranges take memory for every empty cell between the corners.
fn to_csv(
    workbook: &mut Workbook,
    sheet: &str,
    wanted: Option<&str>,
    size: &mut u64,
    limit: u64,
) -> Result<Option<(String, Merit)>> {
    const MOST_TOP_CELLS: usize = 100;
    let mut cells = workbook
        .worksheet_cells_reader(sheet)
        .ok()
        .context(DAMAGED)?;
    let mut csv = String::new();
    let wanted = wanted.map(|name| name.trim().to_lowercase());
    let mut merit = Merit::default();
    let mut first_word_row = None;
    let mut filled = 0;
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
        *size += text.len() as u64 + u64::from(its_column - column);
        ensure!(*size <= limit, too_large(limit));
        csv.extend((column..its_column).map(|_| ','));
        csv.push_str(&text);
        column = its_column;

        let entry = text.trim_matches('"').trim();
        filled += 1;
        if filled <= MOST_TOP_CELLS && entry.contains(char::is_alphabetic) {
            merit.has_wanted_header |= wanted.as_ref() == Some(&entry.to_lowercase());
            // Further down, ANSWER or TERM is one of the words.
            let is_top = first_word_row.is_none_or(|first| first == row);
            merit.has_known_header |= is_top && is_known_header(&text);
        }
        if !merit.has_several_words && WordList::new([entry]).is_ok() {
            merit.has_several_words = first_word_row.is_some();
            first_word_row.get_or_insert(row);
        }
    }
    Ok(first_word_row.map(|_| (csv, merit)))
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
