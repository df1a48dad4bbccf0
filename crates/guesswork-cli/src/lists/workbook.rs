//! Takes the cells of one sheet out of an `.xlsx` workbook.

use std::io::{self, Cursor, Read};

use anyhow::{Context, Result, ensure};
use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use guesswork::WordList;
use guesswork::internal::{Cell, heads_words};
use zip::ZipArchive;

const DAMAGED: &str = "The workbook is damaged. Save it again, or export it as CSV.";

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub(super) struct Sheet {
    pub(super) name: String,
    pub(super) cells: Vec<Cell>,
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
    let mut best: Option<(String, Vec<Cell>, Merit)> = None;
    let (mut with_words, mut size) = (0, 0);
    for sheet in sheets {
        if sheet.typ != SheetType::WorkSheet || sheet.visible != SheetVisible::Visible {
            continue;
        }
        let found = cells_of(&mut workbook, &sheet.name, wanted, &mut size, limit)?;
        let Some((cells, merit)) = found else {
            continue;
        };
        with_words += 1;
        if best.as_ref().is_none_or(|(.., most)| merit > *most) {
            best = Some((sheet.name, cells, merit));
        }
    }
    let (name, cells, _) =
        best.context("The workbook has no words. Put one in each cell of a column.")?;
    Ok(Sheet {
        name,
        cells,
        has_others: with_words > 1,
    })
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
fn cells_of(
    workbook: &mut Workbook,
    sheet: &str,
    wanted: Option<&str>,
    size: &mut u64,
    limit: u64,
) -> Result<Option<(Vec<Cell>, Merit)>> {
    const MOST_TOP_CELLS: usize = 100;
    let mut reader = workbook
        .worksheet_cells_reader(sheet)
        .ok()
        .context(DAMAGED)?;
    let mut cells = Vec::new();
    let wanted = wanted.map(|name| name.trim().to_lowercase());
    let mut merit = Merit::default();
    let mut first_word_row = None;
    while let Some(cell) = reader.next_cell().ok().context(DAMAGED)? {
        let (row, column) = cell.get_position();
        let Some(text) = text_of(cell.get_value()) else {
            continue;
        };
        // Many cells may share one long string, which the archive holds only once.
        *size += text.len() as u64;
        ensure!(*size <= limit, too_large(limit));

        let entry = text.trim();
        if cells.len() < MOST_TOP_CELLS && entry.contains(char::is_alphabetic) {
            merit.has_wanted_header |= wanted.as_ref() == Some(&entry.to_lowercase());
            // Further down, ANSWER or TERM is one of the words.
            let is_top = first_word_row.is_none_or(|first| first == row);
            merit.has_known_header |= is_top && heads_words(entry);
        }
        if !merit.has_several_words && WordList::new([entry]).is_ok() {
            merit.has_several_words = first_word_row.is_some();
            first_word_row.get_or_insert(row);
        }
        cells.push(Cell { row, column, text });
    }
    Ok(first_word_row.map(|_| (cells, merit)))
}

fn text_of(value: &DataRef) -> Option<Box<str>> {
    Some(match value {
        DataRef::Empty | DataRef::Error(_) => return None,
        DataRef::Int(number) => number.to_string().into(),
        DataRef::Float(number) => number.to_string().into(),
        DataRef::DateTime(date) => date.as_f64().to_string().into(),
        // A spreadsheet turns the typed words TRUE and FALSE into these.
        DataRef::Bool(value) => value.to_string().into(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.as_str().into()
        }
        DataRef::SharedString(text) => (*text).into(),
    })
}

fn too_large(limit: u64) -> String {
    let mib = limit >> 20;
    format!("The workbook unpacks to more than the limit of {mib} MiB. Export the words as CSV.")
}
