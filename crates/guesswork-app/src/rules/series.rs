//! What sets one run of daily puzzles apart from another.

use guesswork::internal::{Field, describe};
use guesswork::{Game, Language, Options};

use crate::calendar::Day;

/// A game in a language. Each has a daily puzzle, and a streak, of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Series {
    pub game: Game,
    pub language: Option<Language>,
}

impl Series {
    pub fn of(options: &Options) -> Self {
        let has_language = describe(options.game).reads(Field::Language);
        Self {
            game: options.game,
            language: options.language.filter(|_| has_language),
        }
    }

    /// The puzzle of `day` in a few words, such as "daily 2026-03-14, Spanish", or all its puzzles.
    pub fn daily_name(self, day: Option<Day>) -> String {
        let day = day.map(|day| format!(" {day}")).unwrap_or_default();
        match self.language {
            Some(language) => format!("daily{day}, {}", language.name()),
            None => format!("daily{day}"),
        }
    }

    /// Its usual options.
    pub fn options(self) -> Options {
        let mut options = Options::new(self.game);
        options.language = self.language;
        options
    }
}
