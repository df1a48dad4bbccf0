//! Starting a round in any seat.

use guesswork::internal::{Preset, describe};
use guesswork::{Error, Game, Options, Rules, Seat, Session, WordList};

/// A seat's usual options. Where somebody else picks the secret, the answers are the likely list.
pub fn usual_options(game: Game, seat: Seat) -> Options {
    let mut options = Options::new(game);
    if matches!(seat, Seat::Think | Seat::Assist) {
        options.answers = WordList::likely();
    }
    options
}

/// The levels of difficulty among which a player chooses before the computer guesses.
pub fn levels(game: Game) -> Vec<&'static Preset> {
    let presets = describe(game).presets.iter();
    presets.filter(|preset| preset.is_level).collect()
}

/// A new round; `random` gives 64 random bits a call. With a user's answers and no length chosen,
/// a secret is drawn from the words of all lengths.
pub fn start(
    options: &Options,
    seat: Seat,
    mut random: impl FnMut() -> u64,
) -> Result<Session, Error> {
    let mut options = options.clone();
    if seat == Seat::Play && has_several_lengths(&options) {
        let count = |length| options.answers.of_length(length).len();
        let lengths = options.answers.lengths();
        let words: usize = lengths.iter().map(|&length| count(length)).sum();
        let mut each_word = lengths
            .iter()
            .flat_map(|&length| std::iter::repeat_n(length, count(length)));
        options.length = each_word.nth((random() % words as u64) as usize);
    }
    let rules = Rules::new(options)?;
    match seat {
        Seat::Evil => Session::evil(&rules),
        Seat::Think => Session::think(&rules),
        Seat::Assist => Session::assist(&rules),
        _ => Session::play(&rules, &rules.random_secret(random)?),
    }
}

/// Whether the length is still open, and a user's answers offer more than one.
pub fn has_several_lengths(options: &Options) -> bool {
    options.game.uses_words()
        && options.length.is_none()
        && options.answers.name().is_none()
        && options.answers.lengths().len() > 1
}
