//! Lists without columns: one word a line, or words with anything between them.

use super::choices::{Header, ListChoices};
use super::collector::Collector;
use super::doubt::Doubt;
use super::entry::is_word;
use super::record::Record;
use super::rows::bare;
use super::{SAMPLE, headings};

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    /// One entry a line.
    Single,
    /// Entries between commas, semicolons or tabs.
    Delimited,
    /// Entries between spaces.
    Spaced,
}

pub(super) fn read<'a, R: Record<'a>>(
    rows: impl Iterator<Item = R>,
    sample: &[R],
    choices: ListChoices,
    collector: &mut Collector,
) {
    let header = header(sample, choices, collector);
    let below_header = header.map_or(0, |at| at + 1);
    let sample = &sample[below_header..];
    let has_title = header.is_none() && has_title(sample);
    let shape = shape(&sample[usize::from(has_title)..]);

    for (at, row) in rows.skip(below_header).enumerate() {
        let is_title = at == 0 && has_title;
        let is_prose = || !row.entries().all(is_word);
        if (is_title || shape == Shape::Single)
            && row.has_several_entries()
            && (is_title || is_prose())
        {
            collector.add_phrase(&row.text());
        } else if shape == Shape::Spaced && !is_title {
            let parts = row.entries().flat_map(str::split_whitespace);
            parts.for_each(|part| collector.add(bare(part)));
        } else {
            row.entries().for_each(|entry| collector.add(entry));
        }
    }
}

/// The row that says `word`, `word,count` or the name that the user gave, with only titles above.
///
/// Any other first word, such as `Spelling`, is a header only if its capitals set it apart, so that
/// a list in one case reads the same in any order. Unless the user named it, they are told.
fn header<'a>(
    sample: &[impl Record<'a>],
    choices: ListChoices,
    collector: &mut Collector,
) -> Option<usize> {
    if choices.header == Header::Absent {
        return None;
    }
    let at = sample.iter().position(|row| row.entries().any(is_word))?;
    let row = sample[at];
    let is_headed_by = |is_name: &dyn Fn(&str) -> bool| {
        row.entries().any(is_name)
            && row
                .entries()
                .all(|it| is_name(it) || headings::is_usual(it))
    };
    if choices
        .column
        .is_some_and(|name| is_headed_by(&|cell| headings::same(cell, name)))
    {
        return Some(at);
    }
    let first = row.entries().next()?;
    let says_word = is_headed_by(&headings::is_just_word);
    let may_be_header =
        headings::suggests_words(first) && !row.has_several_entries() && at + 1 < sample.len();
    if !says_word && !may_be_header {
        return None;
    }
    let below = sample[at + 1..].iter().flat_map(|row| row.entries());
    let is_header = says_word && choices.header == Header::Likely
        || headings::stands_out(first, below.take(SAMPLE));
    collector.mention(if is_header {
        Doubt::TakenAsHeader(bare(&row.text()).into())
    } else {
        Doubt::TakenAsWord(first.into())
    });
    is_header.then_some(at)
}

/// Only a line with spaces in it can be told from the words below it.
fn has_title<'a>(sample: &[impl Record<'a>]) -> bool {
    match sample {
        [first, below @ ..] if !below.is_empty() => {
            first.entries().any(has_spaces)
                && (shape_of(*first) == Shape::Spaced || shape(below) != Shape::Delimited)
                && headings::is_title(
                    bare(&first.text()),
                    below.iter().flat_map(|row| row.entries()),
                )
        }
        _ => false,
    }
}

fn shape<'a>(sample: &[impl Record<'a>]) -> Shape {
    let count = |shape| sample.iter().filter(|row| shape_of(**row) == shape).count();
    let [single, delimited, spaced] = [Shape::Single, Shape::Delimited, Shape::Spaced].map(count);
    if delimited > 0 && delimited >= single && delimited * 2 >= spaced {
        return Shape::Delimited;
    }
    // Running text may leave one word on its last line. A pair above it is more likely one name.
    let is_wrapped = matches!(sample, [above @ .., last]
        if single == 1
            && shape_of(*last) == Shape::Single
            && above.iter().map(|row| row.text().split_whitespace().count()).sum::<usize>() > 2);
    if is_wrapped || single * 2 < spaced {
        Shape::Spaced
    } else {
        Shape::Single
    }
}

fn shape_of<'a>(row: impl Record<'a>) -> Shape {
    let mut entries = row.entries();
    match (entries.next(), entries.next()) {
        (_, Some(_)) => Shape::Delimited,
        (Some(entry), None) if has_spaces(entry) => Shape::Spaced,
        _ => Shape::Single,
    }
}

fn has_spaces(entry: &str) -> bool {
    entry.contains(char::is_whitespace)
}
