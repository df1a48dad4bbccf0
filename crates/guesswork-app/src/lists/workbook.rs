//! Takes the rows of one sheet out of an `.xlsx` workbook.

use std::borrow::Cow;
use std::fmt;
use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};
use guesswork::WordList;
use guesswork::internal::{ListChoices, Rows, heads_words};
use zip::ZipArchive;

use WorkbookFault::{Damaged, NoWords, TooLarge};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkbookFault {
    Damaged,
    NoWords,
    TooLarge { limit: u64 },
}

impl fmt::Display for WorkbookFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("The workbook ")?;
        match self {
            Damaged => f.write_str("is damaged. Save it again, or export it as CSV."),
            NoWords => f.write_str("has no words. Put one in each cell of a column."),
            TooLarge { limit } => write!(
                f,
                "unpacks to more than the limit of {} MiB. Export the words as CSV.",
                limit >> 20
            ),
        }
    }
}

impl std::error::Error for WorkbookFault {}

type Result<T> = std::result::Result<T, WorkbookFault>;

pub(super) struct Sheet {
    pub(super) name: String,
    pub(super) rows: Rows,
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

/// The first of the visible sheets that look most like a list, which passes over a cover page.
///
/// `None` for what is no workbook. The library names and refuses other archives, such as `.docx`.
pub(super) fn likeliest_sheet(
    bytes: &[u8],
    choices: ListChoices,
    limit: u64,
) -> Result<Option<Sheet>> {
    if !bytes.starts_with(b"PK\x03\x04") {
        return Ok(None);
    }
    check_unpacked_size(bytes, limit)?;
    let opened = Xlsx::new(Cursor::new(bytes)).ok();
    let Some(mut workbook) = opened.filter(|it| !it.sheets_metadata().is_empty()) else {
        return Ok(None);
    };
    let mut best: Option<(String, Rows, Merit)> = None;
    let (mut with_words, mut size) = (0, 0);
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.typ != SheetType::WorkSheet || sheet.visible != SheetVisible::Visible {
            continue;
        }
        let found = rows_of(&mut workbook, &sheet.name, choices, &mut size, limit)?;
        let Some((rows, merit)) = found else {
            continue;
        };
        with_words += 1;
        if best.as_ref().is_none_or(|(.., most)| merit > *most) {
            best = Some((sheet.name, rows, merit));
        }
    }
    let (name, rows, _) = best.ok_or(NoWords)?;
    Ok(Some(Sheet {
        name,
        rows,
        has_others: with_words > 1,
    }))
}

/// Unpacks everything once into nothing, since the sizes that an archive states may be false.
fn check_unpacked_size(bytes: &[u8], limit: u64) -> Result<()> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).or(Err(Damaged))?;
    let mut size = 0;
    for index in 0..zip.len() {
        let mut part = zip.by_index(index).or(Err(Damaged))?.take(limit + 1);
        size += io::copy(&mut part, &mut io::sink()).or(Err(Damaged))?;
        if size > limit {
            return Err(TooLarge { limit });
        }
    }
    Ok(())
}

/// `None` if no cell is a word. `size` adds up over the sheets.
///
/// Goes cell by cell: calamine's ranges take memory for every empty cell between the corners.
fn rows_of(
    workbook: &mut Xlsx<Cursor<&[u8]>>,
    sheet: &str,
    choices: ListChoices,
    size: &mut u64,
    limit: u64,
) -> Result<Option<(Rows, Merit)>> {
    const MOST_TOP_CELLS: usize = 100;
    let mut reader = workbook.worksheet_cells_reader(sheet).or(Err(Damaged))?;
    let (mut rows, mut cells) = (Rows::default(), 0);
    let wanted = choices.column.map(|name| name.trim().to_lowercase());
    let mut merit = Merit::default();
    let mut first_word_row = None;
    while let Some(cell) = reader.next_cell().or(Err(Damaged))? {
        let (row, column) = cell.get_position();
        let Some(text) = text_of(cell.get_value()) else {
            continue;
        };
        // Many cells may share one long string, which the archive holds only once.
        *size += text.len() as u64;
        if *size > limit {
            return Err(TooLarge { limit });
        }

        let entry = text.trim();
        if cells < MOST_TOP_CELLS && entry.contains(char::is_alphabetic) {
            merit.has_wanted_header |= wanted.as_ref() == Some(&entry.to_lowercase());
            // Further down, ANSWER or TERM is one of the words.
            let is_top = first_word_row.is_none_or(|first| first == row);
            merit.has_known_header |= is_top && heads_words(entry);
        }
        if !merit.has_several_words && WordList::new([entry]).is_ok() {
            merit.has_several_words = first_word_row.is_some();
            first_word_row.get_or_insert(row);
        }
        rows.push(row as usize, column as usize, entry);
        cells += 1;
    }
    Ok(first_word_row.map(|_| (rows, merit)))
}

fn text_of<'a>(value: &'a DataRef) -> Option<Cow<'a, str>> {
    Some(match value {
        DataRef::Empty | DataRef::Error(_) => return None,
        DataRef::Int(number) => number.to_string().into(),
        DataRef::Float(number) => number.to_string().into(),
        DataRef::DateTime(date) => date.as_f64().to_string().into(),
        // As a formula, so that it is no word, and the note names it if it stands among words.
        DataRef::Bool(true) => "=TRUE".into(),
        DataRef::Bool(false) => "=FALSE".into(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.into()
        }
        DataRef::SharedString(text) => (*text).into(),
    })
}
