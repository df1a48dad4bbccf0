//! Hints as people write and paste them.

#[cfg(unix)]
mod pty;
mod support;

use support::{Home, assert_lines};

const QUICK: &str = "--time-limit 0.05";
const GRID: &str = "Wordle 1,234 3/6*\n\n⬛🟨⬛⬛⬛\n⬜️⬜️🟩🟩🟩\n🟧🟧🟧🟧🟧\n";

fn left(home: &Home, turn: &str) -> serde_json::Value {
    home.json(&format!("assist {turn} {QUICK}"))["sample"].clone()
}

#[test]
fn every_notation_leaves_the_same_secrets() {
    let home = Home::new();
    let slack = ":large_green_square::black_large_square::large_yellow_square::white_large_square::black_large_square:";
    let discord = ":orange_square::black_large_square::blue_square::black_large_square:⬛";
    for (usual, others) in [
        ("code 1122=1,2", &["1A2B", "1a,2b"][..]),
        ("code 1122=0,2", &["2B", "0A2B"]),
        ("code 1122=2,0", &["2A"]),
        ("word CRANE=gbybb", &[slack, discord, "C.+..", "c_+--"]),
    ] {
        let (guess, _) = usual.split_once('=').unwrap();
        for hint in others {
            assert_eq!(
                left(&home, &format!("{guess}={hint}")),
                left(&home, usual),
                "{hint}"
            );
        }
    }
    home.fails("assist code 1122=3A2B", 2, "more than the 4 pegs");
    home.fails("assist code 1122=1B2A", 2, "such as 1,2 or 1A2B");
    home.fails("assist word CRANE=:red_square:", 2, "needs 5 marks");
}

#[test]
fn a_program_gets_the_colours_and_a_note_with_both_readings() {
    let home = Home::new();
    assert_eq!(
        left(&home, "word BADLY=B...Y"),
        left(&home, "word BADLY=00001")
    );
    for (args, input) in [
        ("assist word BADLY=B...Y", ""),
        ("review word BADLY=b...y", ""),
        ("assist word", "badly\nB...Y\n"),
        ("assist word", "badly=00000\n/change 1 B...Y\n"),
    ] {
        let run = home.run(&format!("{args} {QUICK}"), input);
        assert!(
            run.err.contains("BADLY=00001") && run.err.contains("BADLY=20002"),
            "{run:?}"
        );
        assert!(run.code == Some(0) && !run.out.contains("20002"), "{run:?}");
    }
    for clear in ["BADLY=bbbby", "BADLY=B***Y", "GUESS=g....", "TOXIC=xxxxx"] {
        assert_eq!(
            home.run(&format!("assist word {clear} {QUICK}"), "").err,
            ""
        );
    }
}

#[cfg(unix)]
#[test]
fn a_person_is_asked_which_reading_is_meant() {
    for (replies, row) in [("y\r", "1. BADLY  B***Y"), ("n\ry\r", "1. BADLY  ****+")] {
        let home = Home::new();
        let args = ["assist", "word", "--plain", "--time-limit", "0.05"];
        let mut game = pty::Pty::spawn(pty::command(
            env!("CARGO_BIN_EXE_guesswork"),
            &args,
            home.path(),
        ));
        game.send("badly=B...Y\r")
            .wait_for("Do you mean B and Y in place");
        game.send(replies)
            .wait_for("Guess (5 left)")
            .send("/quit\r")
            .finish();
        assert!(home.ok("", "resume\n").contains(row));
    }
}

#[test]
fn a_pasted_grid_colours_a_review() {
    let home = Home::new();
    let rows = ["#1    STARE  *+***", "#2    EIGHT", "#3    NIGHT  NIGHT"];
    let grid = GRID.replace("⬜️⬜️", "⬜️🟩");
    let typed = format!("word\nreview\n{grid}stare\neight\nnight\n");
    let out = home.ok("", typed);
    assert_lines(&out, &rows);
    assert!(!out.contains("Type 5 letters"), "{out}");

    let review = |guesses: &str, grid: &str| {
        let mut command = home.command(&format!("review word {guesses} {QUICK}"));
        let output = command.arg(grid).output().unwrap();
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    assert_lines(&review("stare eight night", &grid), &rows);
    assert!(review("stare night", &grid).contains("has 3 rows, but you gave 2 guesses"));
    assert!(review("stare eight night", GRID).contains("Conflict"));
    assert!(review("stare", "⬛🟨⬛⬛").contains("a line of 4 squares"));
}
