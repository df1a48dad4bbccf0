//! Cuts text into rows and cells.
//!
//! A CSV parser does not serve here: the delimiter is not known yet, comments may end a row, and
//! one stray quote in a typed list must not swallow the words after it.

use std::iter;

use super::SAMPLE;
use super::entry::is_padding;
use super::headings::names_words;

/// What separates cells, the surest first: a comma may also be part of a number.
pub(super) const DELIMITERS: [char; 3] = ['\t', ';', ','];

/// The rows that hold anything, without their comments.
pub(super) fn rows(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut rest = text;
    let lines = iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let (row, tail) = rest.split_at(row_length(rest));
        let next_line = tail.find(is_line_end).map_or("", |end| &tail[end..]);
        rest = next_line.trim_start_matches(is_line_end);
        Some(row)
    });
    let is_filled =
        |row: &&str| row.starts_with(char::is_alphabetic) || entries(row).next().is_some();
    // Excel's own note of the delimiter.
    let is_note = |row: &&str| row.len() == "sep=;".len() && row.starts_with("sep=");
    lines.filter(is_filled).skip_while(is_note)
}

/// The first rows. They are gone through many times, so an endless one is cut short.
pub(super) fn sample(text: &str) -> Vec<&str> {
    const LONGEST: usize = 1 << 18;
    let end = |row: &str| (0..=LONGEST.min(row.len())).rfind(|&at| row.is_char_boundary(at));
    let rows = rows(text).take(SAMPLE);
    rows.map(|row| &row[..end(row).unwrap_or(0)]).collect()
}

/// A row's cells, empty ones too, without quotes and surrounding spaces.
pub(super) fn cells<'a>(row: &'a str, delimiters: &[char]) -> impl Iterator<Item = &'a str> {
    let mut rest = Some(row);
    iter::from_fn(move || {
        let text = rest?.trim_start_matches(|c| is_padding(c) && !delimiters.contains(&c));
        let cell;
        (cell, rest) = first_cell(text, |c| delimiters.contains(&c));
        Some(cell)
    })
}

/// A row's filled cells, between any delimiters. A run of empty ones is passed in one step.
pub(super) fn entries(row: &str) -> impl Iterator<Item = &str> {
    let mut rest = Some(row);
    let cells = iter::from_fn(move || {
        let text = rest?.trim_start_matches(|c| is_delimiter(c) || is_padding(c));
        let cell;
        (cell, rest) = first_cell(text, is_delimiter);
        Some(cell)
    });
    cells.filter(|cell| !cell.is_empty())
}

/// The cell that starts the text, and what follows its delimiter, which is one byte long.
fn first_cell(text: &str, ends_cell: impl Fn(char) -> bool) -> (&str, Option<&str>) {
    let quoted = quoted_length(text).unwrap_or(0);
    match text[quoted..]
        .bytes()
        .position(|byte| ends_cell(byte.into()))
    {
        Some(at) => (bare(&text[..quoted + at]), Some(&text[quoted + at + 1..])),
        None => (bare(text), None),
    }
}

fn is_delimiter(c: char) -> bool {
    let [tab, semicolon, comma] = DELIMITERS;
    c == tab || c == semicolon || c == comma
}

/// The text without surrounding spaces and quotes.
pub(super) fn bare(text: &str) -> &str {
    let text = text.trim_matches(is_padding);
    let pairs = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];
    let inside = |(open, close)| text.strip_prefix(open)?.strip_suffix(close);
    match pairs.into_iter().find_map(inside) {
        // In `"apple" "berry"`, the outer quotes are no pair.
        Some(inside) if !inside.contains("\" \"") => inside.trim_matches(is_padding),
        _ => text,
    }
}

fn is_line_end(c: char) -> bool {
    matches!(c, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Where the first row ends or its comment begins. A quoted cell may hold line ends and `#`.
fn row_length(text: &str) -> usize {
    let mut at = text.bytes().take_while(u8::is_ascii_alphabetic).count();
    let mut starts_cell = at == 0;
    while let Some(c) = text[at..].chars().next() {
        let (before, rest) = text.split_at(at);
        let is_plain = |byte: &u8| matches!(byte, b'$'..=b'~');
        let plain = rest.bytes().take_while(is_plain).count();
        if plain > 0 {
            at += plain;
            starts_cell = rest[..plain].ends_with(is_delimiter);
            continue;
        }
        if is_line_end(c) || c == '#' && starts_comment(before, rest) {
            break;
        }
        let quoted = starts_cell.then(|| quoted_length(rest)).flatten();
        at += quoted.unwrap_or(c.len_utf8());
        starts_cell = is_delimiter(c) || starts_cell && is_padding(c);
    }
    at
}

/// A `#` is kept where it heads a table's first column, or is part of an entry such as `C#`.
fn starts_comment(before: &str, rest: &str) -> bool {
    let after = &rest[1..];
    if before.is_empty() && after.starts_with(DELIMITERS) {
        let line = after.split(is_line_end).next().unwrap_or(after);
        return !cells(line, &DELIMITERS).any(names_words);
    }
    let stands_apart = before.chars().next_back().is_none_or(is_padding);
    (stands_apart || after.starts_with(' ')) && !starts_with_error(rest)
}

/// What a spreadsheet exports for a formula that failed.
pub(super) fn starts_with_error(text: &str) -> bool {
    let errors = [
        "#N/A", "#REF!", "#VALUE!", "#DIV/0!", "#NAME?", "#NUM!", "#NULL!",
    ];
    errors.iter().any(|error| text.starts_with(error))
}

/// The length of the quoted cell that starts the text, if one does and ends properly.
fn quoted_length(text: &str) -> Option<usize> {
    let mut rest = text.strip_prefix('"')?;
    loop {
        rest = &rest[rest.find('"')? + 1..];
        match rest.strip_prefix('"') {
            Some(after_doubled) => rest = after_doubled,
            None => break,
        }
    }
    let next = rest.trim_start_matches(' ').chars().next();
    let ends_cell = |c| is_line_end(c) || DELIMITERS.contains(&c) || c == '#';
    next.is_none_or(ends_cell).then(|| text.len() - rest.len())
}
