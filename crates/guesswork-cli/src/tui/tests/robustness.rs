//! Random keys at random sizes, in every theme.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use ratatui::style::Color;

use super::*;

const STEPS: usize = 100;

/// The extremes of every game, each with its secret and some guesses.
fn games() -> Vec<(Options, &'static [&'static str])> {
    let mut widest = Options::new(Game::HiLo);
    (widest.min, widest.max) = (i64::MIN, i64::MAX);
    let mut longest = Options::new(Game::Code);
    (longest.pegs, longest.colors) = (8, 2);
    let long_words = "abcdefghijklmnopqrst\nあいうえおかきくけこさしすせそたちつてと\n";
    vec![
        (Options::new(Game::HiLo), &["42", "50", "1", "100"]),
        (
            widest,
            &["0", "-9223372036854775808", "9223372036854775807"],
        ),
        (few_words(Game::Word), &["plant", "crane", "slant", "apple"]),
        (
            own_words(Game::Hidden, long_words),
            &[
                "abcdefghijklmnopqrst",
                "あいうえおかきくけこさしすせそたちつてと",
            ],
        ),
        (short_equation(), &["1+2=3", "2*3=6", "9-1=8"]),
        (small_code(), &["123", "111", "321"]),
        (longest, &["12121212", "11112222"]),
    ]
}

fn random_input(rng: &mut ChaCha8Rng, guesses: &[&str], (width, height): (u16, u16)) -> Input {
    use Input::*;
    match rng.random_range(0..10) {
        0 | 1 => Paste((*guesses.choose(rng).unwrap()).into()),
        2 | 3 => Enter,
        4 => Click(Position::new(
            rng.random_range(0..=width),
            rng.random_range(0..=height),
        )),
        5 | 6 => Char(
            *[
                'g', 'y', 'h', 'l', 'c', 'r', 's', '0', '2', '?', 'é', 'さ', '\u{301}',
            ]
            .choose(rng)
            .unwrap(),
        ),
        7 => Ctrl(*['g', 'u', 'p', 'x', 'e', 'r', 'n'].choose(rng).unwrap()),
        _ => [
            Tab,
            BackTab,
            Backspace,
            Up,
            Down,
            Left,
            Right,
            Scroll(5),
            Scroll(-5),
        ]
        .choose(rng)
        .unwrap()
        .clone(),
    }
}

fn check_colours(frame: &Buffer, depth: Depth) {
    for cell in &frame.content {
        assert!(
            cell.bg == Color::Reset || cell.fg != Color::Reset,
            "{cell:?} sets only its background"
        );
        for colour in [cell.fg, cell.bg]
            .into_iter()
            .filter(|colour| *colour != Color::Reset)
        {
            let indexed = matches!(colour, Color::Indexed(_));
            assert!(
                depth != Depth::Mono && indexed == (depth == Depth::Full),
                "{cell:?} at {depth:?}"
            );
        }
    }
}

#[test]
fn no_input_at_any_size_breaks_a_round() {
    let mut rng = ChaCha8Rng::seed_from_u64(6);
    for (options, guesses) in games() {
        for way in [Way::Play, Way::Evil, Way::Think, Way::Assist, Way::Review] {
            let depth = *[Depth::Full, Depth::Sixteen, Depth::Mono]
                .choose(&mut rng)
                .unwrap();
            // Random keys may well reach the menu, and from there a game with a long search.
            let plan = seated(way, options.clone());
            let mut player = Player::searching_for(Duration::ZERO, plan, depth, way == Way::Play);
            player.app.set_shade(
                *[Shade::Dark, Shade::Light, Shade::Unknown]
                    .choose(&mut rng)
                    .unwrap(),
            );
            for _ in 0..STEPS {
                player.size = (rng.random_range(28..110), rng.random_range(9..30));
                check_colours(&player.frame_at(player.now), depth);
                player.press(random_input(&mut rng, guesses, player.size));
            }
        }
    }
}

#[test]
fn every_screen_outside_a_round_takes_any_size() {
    let mut player = Player::new(with_secret(Options::new(Game::HiLo), "42"));
    player.types("42\n\n1");
    for keys in ["", "k", "x", "nk", "?", "?s", "\nkko"] {
        if keys.is_empty() {
            player.types("1\n").press(Input::Escape);
        }
        player.types(keys);
        for width in [0, 1, 6, 31, 32, 40, 71, 72, 80, 300] {
            for height in [0, 1, 9, 10, 12, 21, 22, 24, 80] {
                player.size = (width, height);
                check_colours(&player.frame(), Depth::Full);
            }
        }
    }
}
