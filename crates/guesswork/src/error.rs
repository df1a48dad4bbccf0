//! The one error type.

use std::fmt;

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Why something was refused. Whatever returned it is unchanged.
///
/// Its text is written for players: it names the cause and, where there is one, the remedy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
    turns: Vec<usize>,
    /// In a conflict: some row of letters fits the hints, though no listed word does.
    pub(crate) only_unlisted: bool,
}

/// The broad cause of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The options make no game, such as a range that ends before it starts.
    Options,
    /// The text is not a guess, secret or hint of this game.
    Unreadable,
    /// A number lies outside the game's range.
    OutOfRange,
    /// The guess is well formed, but the word list or a hard mode forbids it.
    NotAllowed,
    /// No secret fits the hints; [`Error::turns`] names those at odds.
    Conflict,
    /// The move is not possible now, such as a guess after the end.
    OutOfTurn,
    /// A word list or a strategy is faulty.
    Data,
    /// The job is past a limit, which the text names.
    TooLarge,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self {
            kind,
            message: message.into(),
            turns: Vec::new(),
            only_unlisted: false,
        }
    }

    pub(crate) fn conflict(message: String, turns: Vec<usize>) -> Self {
        Self {
            turns,
            ..Self::new(ErrorKind::Conflict, message)
        }
    }

    /// The broad cause.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// For a conflict, the turns (from 1) that no secret fits together. Otherwise empty.
    pub fn turns(&self) -> &[usize] {
        &self.turns
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

/// A user's text, made safe and short enough to repeat in a message.
pub(crate) fn quoted(text: &str) -> String {
    const SHOWN: usize = 40;
    const AS_TYPED: [char; 3] = ['\'', '"', '\\'];
    let shown: String = text.chars().take(SHOWN).collect();
    let cut = if shown.len() < text.len() { "..." } else { "" };
    let is_space = |c: char| c.is_whitespace() && !c.is_control();
    // Only what cannot be seen is spelled out: quotes and backslashes stay as typed.
    let escape = |part: &str| {
        let inside = part.strip_suffix(AS_TYPED).unwrap_or(part);
        format!("{}{}", inside.escape_debug(), &part[inside.len()..])
    };
    let shown = shown.replace(is_space, " ");
    let shown: String = shown.split_inclusive(AS_TYPED).map(escape).collect();
    format!("\"{shown}{cut}\"")
}
