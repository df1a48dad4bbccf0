//! What must stay readable when room or colour runs out.

use super::*;

const LETTERS: &str = "abcdefghijklmnopqrst";

/// A game without colour, whose first guess has swapped two letters and has one that is absent.
fn after_one_guess(length: usize, size: (u16, u16)) -> Player {
    let secret = &LETTERS[..length];
    let options = own_words(Game::Hidden, secret);
    let mut player = Player::at(with_secret(options, secret), Depth::Mono, false);
    player.size = size;
    player.types(&format!("acbx{}\n", &secret[4..]));
    player
}

fn shows_marks(player: &mut Player) -> bool {
    let screen = player.screen().replace([' ', '│'], "");
    screen.contains("[A](C)(B)X[E]") || screen.contains("A++*E")
}

#[test]
fn marks_differ_in_plain_characters_at_every_length_and_size() {
    for length in 5..=LETTERS.len() {
        let mut player = after_one_guess(length, ROOMY);
        for page in ["", &format!("{}\nr", &LETTERS[..length])] {
            player.types(page);
            for size in [(32, 10), SMALL, (60, 20), ROOMY] {
                player.size = size;
                assert!(shows_marks(&mut player), "{}", player.screen());
            }
        }
    }
}

#[test]
fn brackets_outlast_the_panel() {
    after_one_guess(9, SMALL).sees("[A] (C) (B)  X  [E]");
    after_one_guess(20, ROOMY).sees("[A](C)(B) X [E]");
}

#[test]
fn the_legend_shows_signs_where_the_board_does() {
    after_one_guess(13, SMALL)
        .sees("+ in the word   * not in it")
        .sees_no("[")
        .sees_no("Q W E");
    let options = own_words(Game::Hidden, LETTERS);
    let mut player = Player::at(seated(Way::Think, options), Depth::Mono, false);
    player
        .types("gy")
        .sees("A + * *")
        .sees("+ in the word")
        .sees("* not in it")
        .sees_no("[");
}

#[test]
fn a_number_is_whole_or_ends_in_an_ellipsis() {
    let mut widest = Options::new(Game::HiLo);
    (widest.min, widest.max) = (i64::MIN, i64::MAX);
    let mut player = Player::new(with_secret(widest, "0"));
    player.size = SMALL;
    player.sees("-9223372036854775808 9223372036854775807");
    player.size = (32, 10);
    player.sees("-9223372036854775808 9223372036…");
    player.size = SMALL;
    player.types("0\nr").sees("18,446,744,073,709,551,616");
}

#[test]
fn the_pointer_hides_no_digit() {
    let mut player = Player::new(with_secret(Options::new(Game::HiLo), "42"));
    player
        .types("50\n100")
        .sees("▲")
        .sees_no("10▲")
        .sees_no("1▲0");
}

#[test]
fn notes_stay_until_enter_and_show_where_they_are_cut() {
    let mut player = Player::new(with_secret(few_words(Game::Word), "plant"));
    player.size = SMALL;
    player
        .app
        .show_notes(vec!["Skipped 2.".into(), "And more. ".repeat(40)]);
    player.types("crane").sees("Skipped 2.").sees("…");
    player.types("\n").sees_no("Skipped");
}
