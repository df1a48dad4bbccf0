//! The choices that make a set of rules.

use super::game::Game;
use super::mode::Mode;
use crate::words::letters::Letters;
use crate::words::{Language, WordList};

/// How many guesses a round allows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tries {
    /// The game's own: what perfect play needs in `hilo`, no limit in `hidden`, 6 in `word` and
    /// `equation`, and 10 in `code`.
    #[default]
    Usual,
    /// At most this many, from 1.
    Limited(u32),
    /// No limit.
    Unlimited,
}

/// Choices for [`Rules::new`](crate::Rules::new). Each game reads its own and ignores the rest.
///
/// ```
/// use guesswork::{Game, Options, Rules};
///
/// let mut bulls_and_cows = Options::new(Game::Code);
/// bulls_and_cows.colors = 10;
/// bulls_and_cows.no_repeats = true;
/// assert_eq!(Rules::new(bulls_and_cows)?.secret_count(), 5040);
/// # Ok::<(), guesswork::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// Which game.
    pub game: Game,
    /// How many guesses a round allows.
    pub tries: Tries,
    /// `hilo`: the lowest possible secret.
    pub min: i64,
    /// `hilo`: the highest possible secret.
    pub max: i64,
    /// `hidden` and `word`: the letters in a word, from 2 to 20. `None` means 5, or with your own
    /// answers their commonest length. `equation`: its symbols, from 5 to 8. `None` means 8.
    pub length: Option<usize>,
    /// `hidden` and `word`: the possible secrets. They are always allowed as guesses.
    pub answers: WordList,
    /// `hidden` and `word`: the other allowed guesses. With `None` a person may type any built-in
    /// word, while the computer keeps to your own answers if you gave any.
    pub guesses: Option<WordList>,
    /// `hidden` and `word`: how likely each secret is, from [`WordList::weighted`]. With the
    /// [likely](WordList::likely) answers, its words take their place. Of other answers, one that it
    /// lacks gets its lowest weight. A word of weight 0 is excluded.
    pub weights: Option<WordList>,
    /// `hidden` and `word`: answers that are not expected, such as past ones. They stay guesses.
    pub excluded: Option<WordList>,
    /// `hidden` and `word`: read accented letters as plain ones.
    pub fold_accents: bool,
    /// `hidden` and `word`: whose letters and built-in words are used. `None` is English. The
    /// letters of its keyboard stay apart even with `fold_accents`.
    pub language: Option<Language>,
    /// `word`: accept any letters as a guess, as `hidden` does.
    pub any_letters: bool,
    /// `word`: how strictly a guess must use the hints.
    pub mode: Mode,
    /// `code`: the digits in a code, from 2 to 8.
    pub pegs: usize,
    /// `code`: the different digits, from 2 to 10. They count from 1, and the tenth is 0.
    pub colors: usize,
    /// `code`: no digit twice, in secrets and guesses alike.
    pub no_repeats: bool,
}

impl Options {
    /// The usual choices: 1 to 100, common words of 5 letters, 4 pegs in 6 colours, or 8 symbols.
    pub fn new(game: Game) -> Self {
        Self {
            game,
            tries: Tries::Usual,
            min: 1,
            max: 100,
            length: None,
            answers: WordList::common(),
            guesses: None,
            weights: None,
            excluded: None,
            fold_accents: false,
            language: None,
            any_letters: false,
            mode: Mode::Normal,
            pegs: 4,
            colors: 6,
            no_repeats: false,
        }
    }

    pub(crate) fn letters(&self) -> Letters {
        Letters {
            fold_accents: self.fold_accents,
            language: self.language,
        }
    }
}
