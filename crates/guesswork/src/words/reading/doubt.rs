//! Where a list could be read in two ways. The sentences here state the facts; a front end adds
//! the remedy, since only it knows how its user makes a choice.

#![doc(hidden)]
#![allow(missing_docs, reason = "internal, and the names say it")]

use std::fmt;

use crate::error::quoted;

/// A column that could be chosen. It displays as `2 ("French")`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Column {
    /// From 1.
    pub number: usize,
    /// Its header, or else its first cell, as the file has it.
    pub label: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// Nothing was read: one of these must be chosen.
    SeveralColumns(Vec<Column>),
    /// Nothing was read: one of `columns` must be chosen instead.
    NoSuchColumn {
        wanted: String,
        columns: Vec<Column>,
    },
    /// This first row was left out. `Header::Absent` keeps it.
    TakenAsHeader(String),
    /// Another column may be meant, or with `Header::Absent` all the words.
    TakenAsTable { header: String, column: Column },
    /// This first entry was kept. Chosen as the column, it is a header.
    TakenAsWord(String),
    /// Every column was read, though one may be meant.
    ReadWhole { columns: usize },
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.number, quoted(&self.label))
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SeveralColumns(columns) => {
                write!(f, "Several columns hold words: {}.", listed(columns))
            }
            Self::NoSuchColumn { wanted, columns } => write!(
                f,
                "The list has no column {}. It has these: {}.",
                quoted(wanted),
                listed(columns)
            ),
            Self::TakenAsHeader(first) => write!(f, "{} was taken as a header.", quoted(first)),
            Self::TakenAsTable { header, column } => write!(
                f,
                "{} was taken as a header, and only column {column} was read.",
                quoted(header)
            ),
            Self::TakenAsWord(first) => write!(f, "{} was read as a word.", quoted(first)),
            Self::ReadWhole { columns } => write!(f, "A grid of {columns} columns was read whole."),
        }
    }
}

fn listed(columns: &[Column]) -> String {
    const SHOWN: usize = 8;
    let more = if columns.len() > SHOWN { ", ..." } else { "" };
    let shown: Vec<_> = columns.iter().take(SHOWN).map(Column::to_string).collect();
    shown.join(", ") + more
}
