//! The real binary in a pseudo-terminal: whole rounds, and the terminal's return.

#![cfg(unix)]

mod pty;
mod support;

use std::process::Command;
use std::time::Duration;

use portable_pty::CommandBuilder;
use pty::{DARK_BACKGROUND, Pty};
use support::Home;
use vt100::{Color, MouseProtocolMode};

const BINARY: &str = env!("CARGO_BIN_EXE_guesswork");
const CTRL_C: &str = "\x03";
const CTRL_P: &str = "\x10";
const CTRL_Z: &str = "\x1a";

fn command(home: &Home, args: &str) -> CommandBuilder {
    pty::command(
        BINARY,
        &args.split_whitespace().collect::<Vec<_>>(),
        home.path(),
    )
}

/// Returns once the first frame is up.
fn start(command: CommandBuilder) -> Pty {
    let mut game = Pty::spawn(command);
    game.wait_until("the keys", |screen| {
        screen
            .rows(0, 80)
            .last()
            .is_some_and(|keys| keys.contains("home") || keys.contains("quit"))
    });
    game
}

fn is_cooked(game: &Pty) -> bool {
    let flags = game.master.get_termios().unwrap().local_flags;
    ["ICANON", "ECHO", "ISIG"]
        .iter()
        .all(|wanted| flags.iter_names().any(|(name, _)| name == *wanted))
}

#[track_caller]
fn assert_given_back(game: &Pty) {
    let screen = game.screen();
    assert!(
        is_cooked(game)
            && !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
    );
    assert_eq!(screen.mouse_protocol_mode(), MouseProtocolMode::None);
}

fn cells(game: &Pty) -> impl Iterator<Item = &vt100::Cell> {
    (0..24).flat_map(move |row| (0..80).filter_map(move |column| game.screen().cell(row, column)))
}

/// The first cell that shows `letter` below the title.
fn tile<'a>(game: &'a Pty, letter: &str) -> &'a vt100::Cell {
    let board =
        (1..20).flat_map(|row| (0..32).filter_map(move |column| game.screen().cell(row, column)));
    board
        .into_iter()
        .find(|cell| cell.contents() == letter)
        .unwrap()
}

fn kill(game: &Pty, signal: &str) {
    let script = format!("kill {signal} {}", game.child.process_id().unwrap());
    assert!(
        Command::new("sh")
            .args(["-c", &script])
            .status()
            .unwrap()
            .success()
    );
}

fn written(game: &Pty) -> String {
    String::from_utf8_lossy(&game.output).into()
}

#[test]
fn a_whole_round_of_each_game_is_played_reviewed_and_stored() {
    let home = Home::new();
    for (args, first, hint, last) in [
        ("hilo --secret 42", "50\r", "HI, too high", "42\r"),
        ("hidden --secret harps", "aaaaa\r", "+A+++", "harps\r"),
        ("word --secret elder", "error\r", "E***R", "elder\r"),
        ("code --secret 1234", "1122\r", "1,1", "1234\r"),
        ("equation --secret 1+2=3", "2+1=3\r", "ygygg", "1+2=3\r"),
    ] {
        let mut game = start(command(&home, &format!("play {args} --time-limit 0.2")));
        assert!(game.screen().alternate_screen() && !is_cooked(&game));
        game.send(first)
            .wait_for(hint)
            .send(last)
            .wait_for("found in 2 guesses");
        game.wait_for("Perfect play averages")
            .send("s")
            .wait_for("Best streak");
        game.send("c").wait_for("--puzzle");
        assert!(game.send("q").finish().success());
        assert!(
            written(&game).contains("\x1b]52;c;"),
            "the share text goes to the clipboard"
        );
        assert_given_back(&game);
    }
    let stats = home.json("stats");
    let won: Vec<_> = stats["groups"]
        .as_array()
        .unwrap()
        .iter()
        .map(|group| group["won"].as_u64())
        .collect();
    assert_eq!(won, [Some(1); 5]);
}

#[test]
fn the_computer_guesses_from_hints_set_by_mouse() {
    let home = Home::new();
    home.write("two.txt", "plant\nslant\n");
    let mut game = start(command(&home, "think word --answers two.txt"));
    game.wait_for("L     A     N     T");
    for column in [13, 19, 25, 31] {
        game.send(&format!("\x1b[<0;{column};4M\x1b[<0;{column};4m").repeat(2));
    }
    game.wait_for("*LANT")
        .send("\r")
        .wait_for("5 tries left")
        .wait_for("*****");
    game.send("c\r").wait_for("I found it in 2 guesses.");
}

#[test]
fn assist_takes_pasted_guesses_and_hints() {
    let home = Home::new();
    let mut game = start(command(&home, "assist word --time-limit 0.2"));
    game.send("\x1b[200~crane\x1b[201~\r\x1b[200~⬛⬛⬛⬛⬛\x1b[201~")
        .wait_for("5 tries left")
        .wait_for("Pick an advised guess");
    game.send("cloud\rg\r").wait_for("cannot both be right");
}

#[test]
fn a_move_that_was_shown_survives_a_kill_and_resumes_from_the_menu() {
    let home = Home::new();
    let mut killed = start(command(&home, "play word --secret elder"));
    kill(killed.send("error\r").wait_for("5 tries left"), "-KILL");
    killed.finish();
    start(command(&home, ""))
        .wait_for("Resume")
        .send("r")
        .wait_for("E***R")
        .wait_for("5 tries left");
}

#[test]
fn ctrl_c_gives_the_terminal_back() {
    let home = Home::new();
    let mut game = start(command(&home, "assist word --length 6"));
    assert!(game.send(CTRL_C).finish().success());
    assert_given_back(&game);
}

#[test]
fn a_signal_gives_the_terminal_back_and_still_ends_the_program() {
    let home = Home::new();
    for signal in ["-TERM", "-INT", "-HUP"] {
        let mut game = start(command(&home, "play code"));
        kill(&game, signal);
        assert!(game.finish().signal().is_some());
        assert_given_back(&game);
    }
}

/// Only a debug build has the key that panics.
#[cfg(debug_assertions)]
#[test]
fn a_panic_gives_the_terminal_back_and_then_speaks() {
    let home = Home::new();
    let mut command = command(&home, "");
    command.env("GUESSWORK_PANIC_KEY", "1");
    command.env("RUST_BACKTRACE", "0");
    let mut game = start(command);
    assert_eq!(game.send("\x0b").finish().exit_code(), 101);
    assert_given_back(&game);
    assert!(
        game.screen()
            .contents()
            .contains("a test asked for this panic")
    );
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_game_is_continued() {
    let home = Home::new();
    let script = r#""$0" play hilo --secret 42; echo "in the shell"; read line; fg"#;
    let mut game = start(pty::command("sh", &["-mc", script, BINARY], home.path()));
    game.send("50\r")
        .wait_for("6 tries left")
        .send(CTRL_Z)
        .wait_for("in the shell");
    assert_given_back(&game);
    game.send("\r")
        .wait_for("6 tries left")
        .send("42\r")
        .wait_for("found in 2 guesses");
    assert!(game.send("q").finish().success());
    assert_given_back(&game);
}

#[test]
fn a_suspended_game_can_be_killed() {
    let home = Home::new();
    let script =
        r#""$0" play hilo; kill %1; kill -CONT %1; while kill -0 %1; do jobs; sleep 1; done"#;
    let mut game = start(pty::command("sh", &["-mc", script, BINARY], home.path()));
    game.send(CTRL_Z).finish();
    assert_given_back(&game);
}

#[test]
fn shrinking_shows_a_notice_and_growing_the_same_game() {
    let home = Home::new();
    let mut game = start(command(&home, "play word --secret elder"));
    game.send("error\rel")
        .wait_for("E***R")
        .resize(6, 24)
        .wait_for("small.");
    game.resize(80, 24)
        .wait_for("E***R")
        .send("der\r")
        .wait_for("found in 2 guesses");
}

#[test]
fn a_long_paste_does_not_hold_up_the_keys_after_it() {
    let home = Home::new();
    let mut game = start(command(&home, "play word --secret elder"));
    game.send(&format!("{}elder\r", "\x7f".repeat(3000)))
        .wait_for("found in 1 guess");
}

#[test]
fn a_terminal_that_hangs_up_ends_the_program_even_without_a_signal() {
    let home = Home::new();
    // The shell alone would be told of the hang-up, and it outlives the game to note its end.
    let script = r#"trap '' HUP; "$0" play hilo; echo ended > note"#;
    pty::hang_up_on(
        pty::command("sh", &["-c", script, BINARY], home.path()),
        "Enter",
    );
    assert!(home.path().join("note").exists());
}

#[test]
fn a_typed_game_is_graded() {
    let home = Home::new();
    let mut game = start(command(&home, "review hilo"));
    game.send("50\rh").wait_for("Enter guess 2").send("75\rc");
    game.wait_for("100 → 50");
}

#[test]
fn nothing_is_drawn_while_nothing_changes() {
    let home = Home::new();
    let mut game = start(command(&home, "play word --secret elder"));
    game.send("error\r").wait_for("E***R");
    let mouse_moves = "\x1b[<35;10;10M\x1b[<35;11;10M";
    assert!(
        game.send(mouse_moves)
            .is_quiet_for(Duration::from_millis(600))
    );
}

#[test]
fn tones_follow_the_background_and_plain_text_keeps_its_colours() {
    let home = Home::new();
    let empty_tile = |reply: &str| {
        let mut game = start(command(&home, "play word --secret elder --no-save"));
        assert!(written(&game).contains("\x1b]11;?"));
        game.send(reply).send("error\r").wait_for("E***R");
        assert!(
            cells(&game)
                .all(|cell| cell.bgcolor() == Color::Default || cell.fgcolor() != Color::Default)
        );
        let title = game.screen().cell(0, 78).unwrap();
        assert_eq!(
            (title.contents(), title.fgcolor(), title.bgcolor()),
            ("t", Color::Default, Color::Default)
        );
        game.screen().cell(18, 4).unwrap().bgcolor()
    };
    let white = "\x1b]11;rgb:ffff/ffff/ffff\x07";
    assert_eq!(
        [DARK_BACKGROUND, white, ""].map(empty_tile),
        [Color::Idx(236), Color::Idx(254), Color::Default]
    );
}

#[test]
fn without_colour_the_three_marks_still_differ() {
    let home = Home::new();
    let mut by_variable = command(&home, "play hidden --secret harps");
    by_variable.env("NO_COLOR", "1");
    for command in [
        by_variable,
        self::command(&home, "play hidden --secret harps --color never"),
    ] {
        let mut game = start(command);
        game.send("heart\r").wait_for("[H]    E   │(A)│");
        assert!(
            cells(&game)
                .all(|cell| (cell.fgcolor(), cell.bgcolor()) == (Color::Default, Color::Default))
        );
    }
}

#[test]
fn a_plain_terminal_gets_only_its_sixteen_colours() {
    let home = Home::new();
    let mut command = command(&home, "play word --secret elder");
    command.env("TERM", "linux");
    let mut game = start(command);
    game.send("error\r").wait_for("E***R");
    assert_eq!(tile(&game, "E").bgcolor(), Color::Idx(2));
    assert!(!written(&game).contains("8;5;") && !written(&game).contains("\x1b]"));
}

#[test]
fn the_colour_blind_palette_is_remembered() {
    let home = Home::new();
    assert!(
        start(command(&home, ""))
            .send(CTRL_P)
            .wait_for("usual colours")
            .send("q")
            .finish()
            .success()
    );
    let mut game = start(command(&home, "play word --secret elder"));
    game.send("error\r").wait_for("E***R").wait_for("[E]");
    assert_eq!(tile(&game, "E").bgcolor(), Color::Idx(208));
}

#[test]
fn trouble_with_the_store_is_shown_and_repeated_afterwards() {
    let home = Home::new();
    let mut command = command(&home, "play hilo --secret 42");
    command.env("GUESSWORK_HOME", home.write("file", "").path().join("file"));
    let mut game = start(command);
    game.send("50\r")
        .wait_for("6 tries left")
        .send("42\r")
        .wait_for("found in 2 guesses");
    assert!(written(&game).contains("history"));
    assert!(game.send("q").finish().success());
    assert!(game.screen().contents().starts_with("warning: "));
}

#[test]
fn notes_about_a_word_list_are_on_the_screen() {
    let home = Home::new();
    home.write("list.txt", "plant\nslant\nr2d2\nplanet\n");
    let mut game = start(command(&home, "play word --answers list.txt"));
    game.wait_for("list.txt: Read 3 words and skipped 1 entry");
    assert!(game.screen().alternate_screen());
}

#[test]
fn line_mode_and_early_errors_leave_the_screen_alone() {
    let home = Home::new();
    let mut dumb = command(&home, "play hilo");
    dumb.env("TERM", "dumb");
    for command in [dumb, command(&home, "play hilo --plain")] {
        assert!(
            !Pty::spawn(command)
                .wait_for("Guess (7 left)")
                .screen()
                .alternate_screen()
        );
    }
    let mut refused = Pty::spawn(command(&home, "play --resume"));
    assert_eq!(refused.finish().exit_code(), 1);
    assert!(!written(&refused).contains('\x1b'));
}
