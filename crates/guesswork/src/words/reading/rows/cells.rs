//! The rows that every kind of file becomes.

#![doc(hidden)]
#![allow(missing_docs, reason = "internal, and the names say it")]

use std::borrow::Cow;
use std::ops::Range;

/// What separates the cells of a table, the surest first.
pub(crate) const DELIMITERS: [char; 3] = ['\t', ';', ','];

/// What the kind of file says about its rows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Layout {
    /// A spreadsheet's cells.
    #[default]
    Cells,
    /// Text cut at this, which may be a table or just words with anything between them.
    CutAt(char),
    /// Words, each before what is said about it.
    WordFirst,
    /// Records, whose fields are the columns.
    Records,
    /// Each column is a list of its own.
    Lists,
}

/// Holds only the filled cells, so that one in a far corner costs nothing.
#[derive(Debug, Default)]
pub struct Rows {
    text: String,
    cells: Vec<Cell>,
    pub(crate) layout: Layout,
    /// The columns' names, if the format gives them. No row is a header then.
    pub(crate) names: Vec<String>,
}

#[derive(Debug)]
struct Cell {
    row: u32,
    column: u32,
    span: Range<usize>,
}

#[derive(Clone, Copy)]
pub(crate) struct Row<'a>(&'a str, &'a [Cell]);

impl Rows {
    pub(super) fn new(layout: Layout) -> Self {
        Self {
            layout,
            ..Self::default()
        }
    }

    /// Cells come in reading order. Rows and columns count from 0.
    pub fn push(&mut self, row: usize, column: usize, text: &str) {
        let start = self.text.len();
        self.text += text.trim_matches(is_padding);
        let (row, column, span) = (row as u32, column as u32, start..self.text.len());
        if !span.is_empty() {
            self.cells.push(Cell { row, column, span });
        }
    }

    /// Cuts tidy lines into fields, and keeps what `clean` leaves of each.
    pub(super) fn of_csv(lines: &str, at: char, clean: impl Fn(usize, &str) -> Cow<str>) -> Self {
        let mut format = csv::ReaderBuilder::new();
        format.has_headers(false).flexible(true).delimiter(at as u8);
        let mut reader = format.from_reader(lines.as_bytes());
        let (mut rows, mut record) = (Self::new(Layout::CutAt(at)), csv::StringRecord::new());
        // Flexible records from text in memory give no error.
        while reader.read_record(&mut record).unwrap_or(false) {
            let row = reader.position().record() as usize;
            for (column, field) in record.iter().enumerate() {
                rows.push(row, column, bare(&clean(column, field)));
            }
        }
        rows
    }

    /// Those that hold anything but a comment.
    pub(crate) fn iter(&self) -> impl Iterator<Item = Row<'_>> + Clone {
        let rows = self.cells.chunk_by(|left, right| left.row == right.row);
        let is_comment = |row: &Row| self.layout == Layout::Cells && row.get(0).starts_with("# ");
        (rows.map(|cells| Row(&self.text, cells))).filter(move |row| !is_comment(row))
    }
}

impl<'a> Row<'a> {
    /// The filled cells, each with its column.
    pub(crate) fn cells(self) -> impl Iterator<Item = (usize, &'a str)> + Clone {
        (self.1.iter()).map(move |cell| (cell.column as usize, &self.0[cell.span.clone()]))
    }

    pub(crate) fn number(self) -> usize {
        self.1[0].row as usize
    }

    pub(crate) fn get(self, column: usize) -> &'a str {
        let cell = self.cells().find(|cell| cell.0 == column);
        cell.map_or("", |cell| cell.1)
    }
}

/// The text without surrounding spaces and quotes.
pub(crate) fn bare(text: &str) -> &str {
    let text = text.trim_matches(is_padding);
    if text.starts_with(|c: char| c.is_ascii_alphanumeric()) {
        return text;
    }
    let pairs = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    let inside = |(open, close)| text.strip_prefix(open)?.strip_suffix(close);
    // In `"apple" "berry"`, the outer quotes are no pair.
    let inside = pairs.into_iter().find_map(inside);
    inside.filter(|it| !it.contains("\" \"")).unwrap_or(text)
}

/// Also `12 kg`, `$1.50`, `1e-5`, a date, or a list's bullet.
pub(crate) fn is_number(cell: &str) -> bool {
    let first = cell.chars().find(|c| c.is_alphanumeric());
    !cell.is_empty() && cell != "#" && first.is_none_or(char::is_numeric)
}

pub(super) fn is_padding(c: char) -> bool {
    !c.is_ascii_graphic() && (c.is_whitespace() || is_invisible(c))
}

/// Marks that copied text carries unseen: soft hyphens, zero-width spaces, direction marks, the
/// byte-order marks of joined files, and the end-of-file mark of old editors.
pub(crate) fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{1a}' | '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}'
    )
}
