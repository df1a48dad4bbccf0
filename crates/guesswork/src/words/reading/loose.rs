//! Lists without columns: one word a line, or words with anything between them.

use super::doubt::Doubt;
use super::rows::{DELIMITERS, bare, entries, rows};
use super::tally::{Tally, is_word};
use super::{SAMPLE, headings};
use crate::error::quoted;

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// One entry a line.
    Single,
    /// Entries between commas, semicolons or tabs.
    Delimited,
    /// Entries between spaces.
    Spaced,
}

pub(super) fn read(text: &str, sample: &[&str], column: Option<&str>, tally: &mut Tally) {
    let header = header(sample, column).or_else(|| doubtful_header(sample, tally));
    let below_header = header.map_or(0, |at| at + 1);
    let sample = &sample[below_header..];
    let has_title = header.is_none() && has_title(sample);
    let shape = shape(&sample[usize::from(has_title)..]);

    for (at, row) in rows(text).skip(below_header).enumerate() {
        let is_title = at == 0 && has_title;
        let is_prose = || !entries(row).all(is_word);
        let is_delimited = || row.contains(DELIMITERS) && entries(row).nth(1).is_some();
        if (is_title || shape == Shape::Single) && is_delimited() && (is_title || is_prose()) {
            tally.add_phrase(row);
        } else if shape == Shape::Spaced && !is_title {
            let parts = entries(row).flat_map(str::split_whitespace);
            parts.for_each(|part| tally.add(bare(part)));
        } else {
            entries(row).for_each(|entry| tally.add(entry));
        }
    }
}

/// The row that says `word`, `word,count` or the name that the user gave, with only titles above.
fn header(sample: &[&str], column: Option<&str>) -> Option<usize> {
    let at = sample.iter().position(|row| entries(row).any(is_word))?;
    let is_named = |cell| {
        headings::is_just_word(cell) || column.is_some_and(|name| headings::same(cell, name))
    };
    let cells = || entries(sample[at]);
    let is_header =
        cells().any(is_named) && cells().all(|cell| is_named(cell) || headings::is_usual(cell));
    is_header.then_some(at)
}

/// A first word such as `Spelling` is a header only if its capitals set it apart, so that a list
/// in one case reads the same in any order. Either way the user is told.
fn doubtful_header(sample: &[&str], tally: &mut Tally) -> Option<usize> {
    let at = sample.iter().position(|row| entries(row).any(is_word))?;
    let mut cells = entries(sample[at]);
    let first = cells.next().filter(|cell| headings::suggests_words(cell))?;
    let below = sample[at + 1..].iter().flat_map(|row| entries(row));
    if cells.next().is_some() || at + 1 == sample.len() {
        return None;
    }
    let is_header = headings::stands_out(first, below.take(SAMPLE));
    tally.mention(if is_header {
        Doubt::TakenAsHeader(quoted(first))
    } else {
        Doubt::TakenAsWord(quoted(first))
    });
    is_header.then_some(at)
}

/// Only a line with spaces in it can be told from the words below it.
fn has_title(sample: &[&str]) -> bool {
    match sample {
        [first, below @ ..] if !below.is_empty() => {
            entries(first).any(has_spaces)
                && (shape_of(first) == Shape::Spaced || shape(below) != Shape::Delimited)
                && headings::is_title(bare(first), below.iter().copied())
        }
        _ => false,
    }
}

fn shape(sample: &[&str]) -> Shape {
    let count = |shape| sample.iter().filter(|row| shape_of(row) == shape).count();
    let [single, delimited, spaced] = [Shape::Single, Shape::Delimited, Shape::Spaced].map(count);
    if delimited > 0 && delimited >= single && delimited * 2 >= spaced {
        return Shape::Delimited;
    }
    // Running text may leave one word on its last line. A pair above it is more likely one name.
    let is_wrapped = matches!(sample, [above @ .., last]
        if single == 1
            && shape_of(last) == Shape::Single
            && above.iter().map(|row| row.split_whitespace().count()).sum::<usize>() > 2);
    if is_wrapped || single * 2 < spaced {
        Shape::Spaced
    } else {
        Shape::Single
    }
}

fn shape_of(row: &str) -> Shape {
    let mut entries = entries(row);
    match (entries.next(), entries.next()) {
        (_, Some(_)) => Shape::Delimited,
        (Some(entry), None) if has_spaces(entry) => Shape::Spaced,
        _ => Shape::Single,
    }
}

fn has_spaces(entry: &str) -> bool {
    entry.contains(char::is_whitespace)
}
