//! The register of games.

mod code;
pub(crate) mod hilo;
pub(crate) mod listing;
pub(crate) mod mode;
pub(crate) mod possible;
mod rulebook;
pub(crate) mod scoring;
pub(crate) mod word;

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use crate::error::{Error, ErrorKind, Result, quoted};
use crate::options::Options;
pub use mode::Mode;
pub(crate) use rulebook::{CORRECT, Move, Rulebook, Speaker};
use rulebook::{check_within, unreadable};

/// What a game's file tells the register. The methods of [`Game`] explain the fields.
struct Entry {
    name: &'static str,
    title: &'static str,
    tagline: &'static str,
    legend: &'static str,
    example: (&'static str, &'static str),
    uses_words: bool,
    rulebook: fn(&mut Options) -> Result<Arc<dyn Rulebook>>,
}

/// A game. It displays as, and parses from, its name on the command line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Game {
    /// `hilo`: find a number from `HI` and `LO`.
    HiLo,
    /// `hidden`: find a word with any letters; `+` marks a letter that occurs anywhere.
    Hidden,
    /// `word`: find a word with real words; repeated letters are counted, as in Wordle.
    Word,
    /// `code`: find a row of digits from exact and misplaced counts, as in Mastermind.
    Code,
}

impl Game {
    /// Every game. Later releases add theirs at the end.
    pub const ALL: &'static [Game] = &[Game::HiLo, Game::Hidden, Game::Word, Game::Code];

    fn entry(self) -> &'static Entry {
        match self {
            Game::HiLo => &hilo::HILO,
            Game::Hidden => &word::HIDDEN,
            Game::Word => &word::WORD,
            Game::Code => &code::CODE,
        }
    }

    /// The name on the command line.
    pub fn name(self) -> &'static str {
        self.entry().name
    }

    /// The name in a menu.
    pub fn title(self) -> &'static str {
        self.entry().title
    }

    /// The game in a few words of English.
    pub fn tagline(self) -> &'static str {
        self.entry().tagline
    }

    /// How to read a hint, in a sentence of English.
    pub fn legend(self) -> &'static str {
        self.entry().legend
    }

    /// A secret and a guess under the usual rules, whose hint shows the legend at work.
    pub fn example(self) -> (&'static str, &'static str) {
        self.entry().example
    }

    /// Whether the secrets come from a word list.
    pub fn uses_words(self) -> bool {
        self.entry().uses_words
    }

    /// Checks this game's options, and fills in those that were left open.
    pub(crate) fn rulebook(self, options: &mut Options) -> Result<Arc<dyn Rulebook>> {
        (self.entry().rulebook)(options)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let named = Game::ALL
            .iter()
            .find(|game| game.name().eq_ignore_ascii_case(text.trim()));
        named.copied().ok_or_else(|| {
            let names: Vec<_> = Game::ALL.iter().map(|game| game.name()).collect();
            let message = format!(
                "There is no game {}. The games are {}.",
                quoted(text),
                names.join(", ")
            );
            Error::new(ErrorKind::Options, message)
        })
    }
}
