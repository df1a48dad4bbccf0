//! Snapshots of every screen at 80 by 24 and at 40 by 12. `INSTA_UPDATE=always` rewrites them.

use insta::assert_snapshot;

use super::*;

impl Player {
    fn both_sizes(&mut self) -> String {
        let screens = [SMALL, ROOMY].map(|size| {
            self.size = size;
            format!("{}\n{}", "=".repeat(size.0.into()), self.screen())
        });
        screens.concat()
    }
}

#[test]
fn home() {
    let mut player = Player::new(None);
    assert_snapshot!("home", player.both_sizes());
    assert_snapshot!(
        "home_game",
        player.press(Input::Down).press(Input::Right).both_sizes()
    );
    assert_snapshot!(
        "home_options",
        player.types("jjjo").press(Input::Right).both_sizes()
    );
}

#[test]
fn numbers() {
    let mut player = Player::new(with_secret(Options::new(Game::HiLo), "42"));
    assert_snapshot!("numbers", player.types("50\n25\n37").both_sizes());
    assert_snapshot!("numbers_review", player.types("\n42\nr").both_sizes());
    let mut thinker = Player::new(seated(Way::Think, Options::new(Game::HiLo)));
    assert_snapshot!("numbers_think", thinker.types("hl").both_sizes());
}

#[test]
fn words() {
    let mut player = Player::new(with_secret(few_words(Game::Word), "plant"));
    assert_snapshot!("words", player.types("crane\nsl").both_sizes());
    assert_snapshot!("words_coach", player.types("\t").both_sizes());
    assert_snapshot!("words_won", player.types("ant\nplant\n").both_sizes());
    assert_snapshot!("words_review", player.types("\t").both_sizes());
    assert_snapshot!("words_statistics", player.types("\t").both_sizes());
    assert_snapshot!("words_share", player.types("\t").both_sizes());
    assert_snapshot!("help", player.types("?").both_sizes());
    assert_snapshot!(
        "statistics",
        player
            .press(Input::Escape)
            .press(Input::Escape)
            .types("s")
            .both_sizes()
    );
}

#[test]
fn words_without_colour() {
    let mut player = Player::at(
        with_secret(few_words(Game::Hidden), "harps"),
        Depth::Mono,
        false,
    );
    assert_snapshot!("words_mono", player.types("heart\n").both_sizes());
}

#[test]
fn a_conflict() {
    let mut player = Player::new(seated(Way::Assist, few_words(Game::Word)));
    assert_snapshot!(
        "conflict",
        player
            .types("\tapple\nybbbb\nabout\nbbbbb\n")
            .sees("cannot both")
            .both_sizes()
    );
}

#[test]
fn equations() {
    for (name, depth) in [("equations", Depth::Full), ("equations_mono", Depth::Mono)] {
        let plan = with_secret(Options::new(Game::Equation), "54-36=18");
        let mut player = Player::at(plan, depth, false);
        assert_snapshot!(name, player.types("48-32=16\n9*").both_sizes());
    }
}

#[test]
fn unfinished_rounds() {
    let mut player = Player::new(with_secret(few_words(Game::Word), "plant"));
    player.types("crane\n").press(Input::Escape).types("j");
    assert_snapshot!("home_resume", player.both_sizes());
}

#[test]
fn codes() {
    let mut player = Player::new(with_secret(Options::new(Game::Code), "3415"));
    assert_snapshot!("codes", player.types("1122\n3345\n64").both_sizes());
    let mut assisted = Player::new(seated(Way::Assist, small_code()));
    assert_snapshot!("codes_assist", assisted.types("\t123\n1").both_sizes());
}
