//! What the reader has to say. The sentences state the facts; a front end adds the remedy, since
//! only it knows how its user makes a choice.

#![doc(hidden)]
#![allow(missing_docs, reason = "internal, and the names say it")]

use std::fmt;

use crate::error::quoted;
use crate::words::letters::{MAX_LENGTH, MIN_LENGTH};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// So many different words, and what was skipped. None is a refusal.
    Read(usize, Vec<Skipped>),

    // Choices that the reader made.
    Encoding(&'static str),
    OnlySheet(String),
    OnlyColumn(Column),
    /// `Header::Absent` keeps it.
    TakenAsHeader(String),
    TakenAsTable(String, Column),
    /// Chosen as the column, it is a header.
    TakenAsWord(String),
    /// A grid of so many columns.
    ReadWhole(usize),
    /// So many rows repeat a word.
    WeightsAdded(usize),

    // Refusals.
    NotText(&'static str),
    Binary,
    NoSuchEncoding(String),
    /// JSON or source code, at this line.
    Malformed(usize),
    HeaderOrWords(String),
    SeveralColumns(Vec<Column>),
    SeveralLists(Vec<Column>),
    NoSuchColumn(String, Vec<Column>),
    NoWeights,
    SeveralWeights,
    UnclearNumber(String),
    BadWeight {
        line: usize,
        word: String,
        weight: String,
    },
}

/// A column or list that could be chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    /// From 1.
    pub number: usize,
    /// Its header, or else its first cell, as the file has it.
    pub label: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    pub(super) reason: Reason,
    pub(super) count: usize,
    pub(super) example: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    SeveralWords,
    NotLetters,
    TooShort,
    TooLong,
    Astray,
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Read(0, skipped) => format!(
                "The list has no words{}. Write one word a line, \
                 each of {MIN_LENGTH} to {MAX_LENGTH} letters.",
                account(" left after skipping", skipped)
            ),
            Self::Read(words, skipped) => {
                let words = counted(*words, "word", "words");
                format!("Read {words}{}.", account(" and skipped", skipped))
            }
            Self::Encoding(name) => format!("The file is not Unicode, and was read as {name}."),
            Self::OnlySheet(name) => format!("Only the sheet {} was read.", quoted(name)),
            Self::OnlyColumn(column) => format!("Only column {column} was read."),
            Self::TakenAsHeader(first) => format!("{} was taken as a header.", quoted(first)),
            Self::TakenAsTable(header, column) => format!(
                "{} was taken as a header, and only column {column} was read.",
                quoted(header)
            ),
            Self::TakenAsWord(first) => format!("{} was read as a word.", quoted(first)),
            Self::ReadWhole(columns) => format!("A grid of {columns} columns was read whole."),
            Self::WeightsAdded(rows) => format!(
                "{} a word; such weights were added up.",
                counted(*rows, "row repeats", "rows repeat")
            ),
            Self::NoWeights => "The file has no weights. Write a word and a number on each line, \
                                such as apple,12, or a JSON map such as {\"apple\": 12}."
                .into(),
            Self::SeveralWeights => {
                "Several columns hold numbers. Keep one, or head it \"weight\".".into()
            }
            Self::UnclearNumber(cell) => format!(
                "The comma in {} may mark thousands or decimals. Write the weights without commas.",
                quoted(cell)
            ),
            Self::BadWeight { line, word, weight } if weight.is_empty() => format!(
                "Line {line}: {} is not a word followed by a number.",
                quoted(word)
            ),
            Self::BadWeight { line, word, weight } => format!(
                "Line {line}: the weight of {} must be a number, 0 or more, not {}.",
                quoted(word),
                quoted(weight)
            ),
            Self::NotText(what) => format!(
                "The list is {what}, not plain text. Save the words as plain text or CSV, in UTF-8."
            ),
            Self::Binary => Self::NotText("binary data").to_string(),
            Self::NoSuchEncoding(label) => format!("No encoding is called {}.", quoted(label)),
            Self::Malformed(line) => format!(
                "The list looks like JSON or source code, but cannot be read at line {line}. \
                 Write it as [\"apple\", \"berry\"], or with one word a line."
            ),
            Self::HeaderOrWords(row) => format!("{} may be a header, or words.", quoted(row)),
            Self::SeveralColumns(all) => format!("Several columns hold words: {}.", listed(all)),
            Self::SeveralLists(all) => format!("The file holds several lists: {}.", listed(all)),
            Self::NoSuchColumn(wanted, all) => {
                let (wanted, all) = (quoted(wanted), listed(all));
                format!("The list has no column {wanted}. It has these: {all}.")
            }
        })
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.number, quoted(&self.label))
    }
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.count)?;
        match self.reason {
            Reason::SeveralWords => write!(f, "of several words"),
            Reason::NotLetters => write!(f, "not all letters"),
            Reason::TooShort => write!(f, "shorter than {MIN_LENGTH} letters"),
            Reason::TooLong => write!(f, "longer than {MAX_LENGTH} letters"),
            Reason::Astray => write!(f, "outside the words' column"),
        }?;
        let such_as = if self.count > 1 { "such as " } else { "" };
        write!(f, " ({such_as}{})", quoted(&self.example))
    }
}

fn account(lead: &str, skipped: &[Skipped]) -> String {
    if skipped.is_empty() {
        return String::new();
    }
    let entries = counted(skipped.iter().map(|it| it.count).sum(), "entry", "entries");
    let reasons: Vec<_> = skipped.iter().map(Skipped::to_string).collect();
    format!("{lead} {entries}: {}", reasons.join(", "))
}

fn counted(count: usize, one: &str, many: &str) -> String {
    format!("{count} {}", if count == 1 { one } else { many })
}

fn listed(columns: &[Column]) -> String {
    const SHOWN: usize = 8;
    let more = if columns.len() > SHOWN { ", ..." } else { "" };
    let shown: Vec<_> = columns.iter().take(SHOWN).map(Column::to_string).collect();
    shown.join(", ") + more
}
