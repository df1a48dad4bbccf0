//! Rounds to test with.

#![allow(
    dead_code,
    unreachable_pub,
    reason = "each test file uses its own part"
)]

use guesswork::{Game, Mode, Options, Rules, Session, Tries, WordList};
use guesswork_app::calendar::{Day, Moment};
use guesswork_app::history::Round;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

pub fn seeded() -> ProptestConfig {
    ProptestConfig {
        rng_seed: RngSeed::Fixed(5),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn day(text: &str) -> Day {
    text.parse().unwrap()
}

pub fn noon(date: &str) -> Moment {
    Moment {
        millis: (i64::from(day(date).number()) * 24 + 12) * 3_600_000,
        day: day(date),
    }
}

pub fn rules(game: Game, change: impl FnOnce(&mut Options)) -> Rules {
    let mut options = Options::new(game);
    change(&mut options);
    Rules::new(options).unwrap()
}

pub fn played(rules: &Rules, secret: &str, guesses: &[&str], id: u64) -> Round {
    let mut round = Round::new(
        Session::play(rules, secret).unwrap(),
        noon("2026-05-01"),
        id,
    );
    for guess in guesses {
        round.session.guess(guess).unwrap();
    }
    round
}

/// Rules of every game, with every option varied.
pub fn any_rules() -> impl Strategy<Value = Rules> {
    let tries = prop_oneof![
        Just(Tries::Usual),
        Just(Tries::Unlimited),
        (1..9u32).prop_map(Tries::Limited),
        Just(Tries::Limited(u32::MAX))
    ];
    let end = || prop_oneof![any::<i64>(), -200..200i64, Just(i64::MIN), Just(i64::MAX)];
    let words = (
        4..=6usize,
        0..4usize,
        0..3usize,
        prop::sample::select(vec![Mode::Normal, Mode::Hard, Mode::Ultra]),
    );
    let game = prop::sample::select(Game::ALL);
    (
        game,
        tries,
        (end(), end()),
        words,
        (2..=4usize, 4..=10usize),
        any::<[bool; 3]>(),
    )
        .prop_map(
            |(
                game,
                tries,
                (one, other),
                (length, answers, guesses, mode),
                (pegs, colors),
                flags,
            )| {
                let own = WordList::new([
                    "gybb",
                    "bxgy",
                    "größe",
                    "pöllö",
                    "слово",
                    "planet",
                    "élèves",
                ])
                .unwrap();
                rules(game, |options| {
                    options.tries = tries;
                    (options.min, options.max) = (one.min(other), one.max(other));
                    (options.length, options.mode) =
                        (Some(length + usize::from(game == Game::Equation)), mode);
                    options.answers = [
                        WordList::common(),
                        WordList::broad(),
                        WordList::builtin(),
                        own.clone(),
                    ][answers]
                        .clone();
                    options.guesses = [None, Some(WordList::builtin()), Some(own)][guesses].clone();
                    (options.pegs, options.colors) = (pegs, colors);
                    [
                        options.fold_accents,
                        options.any_letters,
                        options.no_repeats,
                    ] = flags;
                })
            },
        )
}

pub fn draw(rules: &Rules, bits: u64) -> String {
    rules.random_secret(|| bits).unwrap()
}
