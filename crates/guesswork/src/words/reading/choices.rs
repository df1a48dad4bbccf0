//! What a user can say about their list.

#![doc(hidden)]
#![allow(missing_docs, reason = "internal, and the names say it")]

use crate::words::language::Language;
use crate::words::letters::Letters;

#[derive(Clone, Copy, Debug, Default)]
pub struct ListChoices<'a> {
    /// By its header, or by its number from 1.
    pub column: Option<&'a str>,
    pub header: Header,
    pub fold_accents: bool,
    pub language: Option<Language>,
}

impl ListChoices<'_> {
    pub(super) fn letters(&self) -> Letters {
        Letters {
            fold_accents: self.fold_accents,
            language: self.language,
        }
    }
}

/// How readily a first row such as `word` is taken for a header.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Header {
    /// For a file, which a program may have written.
    #[default]
    Likely,
    /// For typed or pasted text: among words, only if its capitals set it apart.
    IfSetApart,
    /// The user has said that there is none.
    Absent,
}
