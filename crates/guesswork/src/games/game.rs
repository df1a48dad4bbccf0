//! The names of the games.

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
    /// `equation`: find a true equation, with hints as in `word`.
    Equation,
}

impl Game {
    /// Every game. Later releases add theirs at the end.
    pub const ALL: &'static [Game] = &[
        Game::HiLo,
        Game::Hidden,
        Game::Word,
        Game::Code,
        Game::Equation,
    ];
}
