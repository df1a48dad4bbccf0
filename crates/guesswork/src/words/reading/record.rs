//! A row of a list, be it a line of text or a spreadsheet's cells.

#![doc(hidden)]
#![allow(missing_docs, reason = "internal, and the names say it")]

use std::borrow::Cow;

use super::SAMPLE;
use super::entry::is_padding;
use super::rows::{self, DELIMITERS, bare};

/// A filled cell of a spreadsheet, whose rows and columns count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cell {
    pub row: u32,
    pub column: u32,
    pub text: Box<str>,
}

pub(super) trait Record<'a>: Copy {
    /// What may stand between its cells, the surest first.
    const DELIMITERS: &'static [char];

    /// Its first cells, empty ones too.
    fn cells(self, delimiter: char) -> Vec<&'a str>;

    /// Its filled cells, between any delimiters.
    fn entries(self) -> impl Iterator<Item = &'a str>;

    fn has_several_entries(self) -> bool {
        self.entries().nth(1).is_some()
    }

    /// As a person would read it out.
    fn text(self) -> Cow<'a, str>;
}

impl<'a> Record<'a> for &'a str {
    const DELIMITERS: &'static [char] = &[DELIMITERS[0], DELIMITERS[1], DELIMITERS[2], ' '];

    fn cells(self, delimiter: char) -> Vec<&'a str> {
        if delimiter != ' ' {
            return rows::cells(self, &[delimiter]).take(SAMPLE).collect();
        }
        // In `2. ice cream`, the words between the numbers are one cell.
        let parts = || self.split_whitespace().take(SAMPLE);
        let start = parts().take_while(|part| is_number(part)).count();
        let words = parts().skip(start).take_while(|part| !is_number(part));
        let mut cells: Vec<_> = parts().map(bare).collect();
        let end = start + words.count();
        if end - start > 1 && end - start < cells.len() {
            let offset = |part: &str| part.as_ptr().addr() - self.as_ptr().addr();
            let (first, last) = (cells[start], cells[end - 1]);
            cells.splice(
                start..end,
                [&self[offset(first)..offset(last) + last.len()]],
            );
        }
        cells
    }

    fn entries(self) -> impl Iterator<Item = &'a str> {
        rows::entries(self)
    }

    fn has_several_entries(self) -> bool {
        self.contains(DELIMITERS) && self.entries().nth(1).is_some()
    }

    fn text(self) -> Cow<'a, str> {
        self.into()
    }
}

impl<'a> Record<'a> for &'a [Cell] {
    /// They are apart already, so any one serves.
    const DELIMITERS: &'static [char] = &[','];

    fn cells(self, _: char) -> Vec<&'a str> {
        let width = self.last().map_or(0, |last| last.column as usize + 1);
        let mut cells = vec![""; width.min(SAMPLE)];
        for cell in self {
            if let Some(place) = cells.get_mut(cell.column as usize) {
                *place = cell.text.trim_matches(is_padding);
            }
        }
        cells
    }

    fn entries(self) -> impl Iterator<Item = &'a str> {
        let texts = self.iter().map(|cell| cell.text.trim_matches(is_padding));
        texts.filter(|text| !text.is_empty())
    }

    fn text(self) -> Cow<'a, str> {
        self.entries().collect::<Vec<_>>().join(", ").into()
    }
}

/// A sheet's rows that hold anything but a comment.
pub(super) fn sheet_rows(cells: &[Cell]) -> impl Iterator<Item = &[Cell]> + Clone {
    let is_comment = |first: &Cell| first.column == 0 && first.text.starts_with("# ");
    cells
        .chunk_by(|left, right| left.row == right.row && left.column < right.column)
        .filter(move |row| !is_comment(&row[0]) && row.entries().next().is_some())
}

/// Also `12 kg`, `$1.50`, `1e-5`, a date, or a list's bullet.
pub(super) fn is_number(cell: &str) -> bool {
    let first = cell.chars().find(|c| c.is_alphanumeric());
    !cell.is_empty() && cell != "#" && first.is_none_or(char::is_numeric)
}
