//! How the seats and the rules are presented.

use guesswork::{Game, Mode, Options, Rules, Seat, Tries};

/// The seats that menus offer, each with a title and a tagline.
pub const SEATS: [(Seat, &str, &str); 4] = [
    (Seat::Play, "Play", "You guess"),
    (
        Seat::Think,
        "Think",
        "You pick the secret, and the computer guesses",
    ),
    (
        Seat::Assist,
        "Assist",
        "Advice for a game that you play elsewhere",
    ),
    (
        Seat::Evil,
        "Evil",
        "You guess, against a host that dodges for as long as it can",
    ),
];

/// The named ranges of `hilo`, each from 1 to its number.
pub const DIFFICULTIES: [(&str, i64); 3] =
    [("easy", EASY_MAX), ("classic", 100), ("hard", HARD_MAX)];
pub const EASY_MAX: i64 = 50;
pub const HARD_MAX: i64 = 1000;

/// The rules in a few words, such as "5 letters, 6 tries, hard".
pub fn summary(rules: &Rules) -> String {
    let options: &Options = rules.options();
    let mut parts = vec![match options.game {
        Game::HiLo => format!("{} to {}", options.min, options.max),
        Game::Code => format!("{} pegs, {} colours", options.pegs, options.colors),
        game if game.uses_words() => format!("{} letters", options.length.unwrap_or_default()),
        _ => rules.subject(),
    }];
    parts.push(match options.tries {
        Tries::Limited(tries) => crate::phrases::tries(tries.into()),
        _ => "unlimited tries".into(),
    });
    let words = options.game.uses_words();
    let marks = [
        (options.mode == Mode::Hard, "hard"),
        (options.mode == Mode::Ultra, "ultra"),
        (
            options.game == Game::Code && options.no_repeats,
            "no repeats",
        ),
        (
            words && options.answers.name() == Some("broad"),
            "broad list",
        ),
        (words && options.answers.name().is_none(), "own list"),
    ];
    parts.extend(
        marks
            .into_iter()
            .filter(|(applies, _)| *applies)
            .map(|(_, mark)| mark.to_owned()),
    );
    parts.join(", ")
}
