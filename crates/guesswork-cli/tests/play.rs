//! Playing in line mode, through the real binary.

mod support;

use std::io::{BufRead, BufReader, Write};

use support::{Home, assert_lines};

fn play(args: &str, input: &str) -> String {
    Home::new().ok(args, input)
}

#[test]
fn hilo_counts_tries_down_and_bad_input_costs_none() {
    let out = play("play hilo --secret 42", "fifty\n50\n 25 \n+042\n");
    assert_lines(
        &out,
        &[
            "I picked a number from 1 to 100. You have 7 tries.",
            "Guess (7 left)",
            "Type a whole number from 1 to 100. That cost no try.",
            "Guess (7 left)",
            "HI - too high",
            "Guess (6 left)",
            "LO - too low",
            "Guess (5 left)",
            "CORRECT - found in 3 tries",
            "Games played: 1",
            "Games won: 1",
            "Average guesses: 3.00",
            "Best game: 3",
            "Worst game: 3",
        ],
    );
    assert!(!out.contains("Play again?"));
}

#[test]
fn numbers_are_read_as_people_write_them() {
    let nines = "9".repeat(60);
    let out = play(
        "play hilo --hard --secret 1",
        &format!("1,000\n1 000\n007\n5.5\n1,5\n-5\n{nines}\n"),
    );
    assert_lines(
        &out,
        &[
            "HI",
            "HI",
            "HI",
            "Type a whole",
            "Type a whole",
            "That is out of range",
            "That is out of range",
        ],
    );
    assert!(out.ends_with("Guess (7 left):\nGames played: 0\nGames won: 0\n"));
}

#[test]
fn a_loss_shows_the_secret_and_has_no_average() {
    for (args, input, secret) in [
        ("hilo --secret 42 --tries 2", "1\n2\n", "42"),
        ("word --secret crane", "/giveup\n", "CRANE"),
        ("code --secret 1234", "giveup\n", "1234"),
    ] {
        let out = play(&format!("play {args}"), input);
        assert_lines(
            &out,
            &[
                &format!("The secret was {secret}"),
                "Games played: 1",
                "Games won: 0",
            ],
        );
        assert!(!out.contains("Average"));
    }
}

#[test]
fn play_again_is_asked_until_it_is_answered() {
    let out = play("play hilo --min 5 --max 5", "5\nmaybe\nYES\n5\nn\n");
    assert_lines(
        &out,
        &[
            "CORRECT",
            "Play again?",
            "Play again?",
            "CORRECT",
            "Play again?",
            "Games played: 2",
        ],
    );
}

#[test]
fn a_seed_repeats_and_rounds_differ() {
    let secrets = |seed| {
        let out = play(&format!("play word --seed {seed}"), "/giveup\ny\n/giveup\n");
        out.lines()
            .filter(|line| line.starts_with("The secret was"))
            .map(String::from)
            .collect::<Vec<_>>()
    };
    assert_eq!(secrets(1), secrets(1));
    assert_ne!(secrets(1), secrets(2));
    assert_ne!(secrets(1)[0], secrets(1)[1]);
}

#[test]
fn the_end_of_input_gives_the_summary_at_every_prompt() {
    for (args, input) in [
        ("", ""),
        ("", "word\n"),
        ("play word", ""),
        ("play code", "giveup\n"),
        ("think hilo", ""),
        ("think hilo", "e\n"),
        ("assist hilo", "50\n"),
    ] {
        assert_lines(&play(args, input), &["Games played: ", "Games won: 0"]);
    }
}

#[test]
fn the_menu_leads_to_a_game() {
    assert_lines(
        &play("", "chess\nhilo\nplay\nq\n"),
        &["Type one of", "I picked a number", "Games played: 0"],
    );
}

#[test]
fn hints_count_repeats_as_each_game_says() {
    for (args, hints) in [
        (
            "hidden --secret HARPS AAAAA hello HEART HARMS HARPS",
            "+A+++\nH****\nH*++*\nHAR*S\nHARPS\n",
        ),
        ("word --secret HARPS AAAAA", "*A***\n"),
        ("word --secret BOOKS RISKS", "***KS\n"),
        ("hidden --secret BOOKS RISKS", "**+KS\n"),
        ("word --secret ELDER ERROR", "E***R\n"),
        ("word --secret TERSE STEER", "+++++\n"),
        ("word --secret KOIRA PÖLLÖ", "*****\n"),
        ("word --secret KOIRA PÖLLÖ --fold-accents", "*O***\n"),
        (
            "word --secret çiçek ÇİÇEK c\u{327}ic\u{327}ek",
            "ÇIÇEK\nÇIÇEK\n",
        ),
        ("code --secret 1234 1122 1,2,3,4", "1,1\n4,0\n"),
        ("hilo --min -9 --secret -3 -4 -3 0", "LO\nCORRECT\nHI\n"),
    ] {
        assert_eq!(play(&format!("hint {args}"), ""), hints, "{args}");
    }
}

#[test]
fn hidden_takes_any_letters_and_word_only_words() {
    assert_lines(
        &play("play hidden --secret harps", "aaaaa\nhelp\n"),
        &["+A+++", "Type 5 letters, not 4."],
    );
    let out = play("play word --secret xyzzy", "aaaaa\nxyzzy\n");
    assert_lines(
        &out,
        &[
            "The word list does not have AAAAA.",
            "Guess (6 left)",
            "XYZZY - found in 1 try",
        ],
    );
}

#[test]
fn help_and_quit_are_guesses_unless_they_have_a_slash() {
    let out = play("play word --secret quit", "help\n/help\n/nonsense\nquit\n");
    assert_lines(
        &out,
        &[
            "****",
            "  /left",
            "There is no such command",
            "QUIT - found in 2 tries",
        ],
    );
}

#[test]
fn hard_modes_name_the_ignored_clue() {
    let out = play("play word --secret cynic --hard", "cecum\ncandy\n");
    assert_lines(
        &out,
        &[
            "C*+**",
            "Hard mode: guess 1 (CECUM) showed that the word has at least 2 Cs.",
            "Guess (5 left)",
        ],
    );
    assert_lines(
        &play("play word --secret crane --hard", "react\nreact\n"),
        &["++A+*", "++A+*"],
    );
    let out = play("play word --secret crane --ultra", "react\nreact\n");
    assert_lines(
        &out,
        &[
            "++A+*",
            "Ultra mode: guess 1 (REACT) showed that the word has no T.",
            "Guess (5 left)",
        ],
    );
}

#[test]
fn codes_are_checked() {
    let out = play(
        "play code --colors 10 --no-repeats --secret 0123",
        "1123\n12\n3 2 1 0\n0,1,2,3\n",
    );
    assert_lines(
        &out,
        &[
            "No digit may repeat",
            "Type 4 digits",
            "0,4 ",
            "4,0 - found in 2 tries",
        ],
    );
    assert_lines(
        &play(
            "play code --pegs 8 --colors 10 --secret 12345678",
            "left\n12345678\n",
        ),
        &["These rules have", "8,0 "],
    );
}

#[test]
fn long_lines_and_broken_text_cost_no_try() {
    let padded = |width: usize| format!("{:width$}\n", 50).into_bytes();
    let input = [
        padded(4097),
        vec![b'1'; 300_000],
        b"\n\xff\x1b[2J\n".to_vec(),
        padded(4096),
        b"42\r\n".to_vec(),
    ]
    .concat();
    let out = Home::new().ok("play hilo --secret 42", input);
    let dropped = "That line is longer than 4 KiB";
    assert_lines(
        &out,
        &[
            dropped,
            dropped,
            "Type a whole",
            "HI",
            "CORRECT - found in 2 tries",
        ],
    );
    assert!(!out.contains('\x1b'));
}

#[test]
fn think_hilo_halves_and_sums_up() {
    let out = play("think hilo", "easy\nL\nhigher\nc\ny\n3\ntoo high\nC\nno\n");
    assert_lines(
        &out,
        &[
            "Think of a number from 1 to 50. I need 6 guesses at most.",
            "Guess 1: 25",
            "Guess 2: 12",
            "Guess 3: 18",
            "Think of a number from 1 to 1000. I need 10 guesses at most.",
            "Guess 1: 500",
            "Guess 2: 250",
            "Games played: 2",
            "Games won: 2",
            "Average guesses: 2.50",
            "Best game: 2",
            "Worst game: 3",
        ],
    );
}

#[test]
fn think_hilo_does_not_interpret_hi_and_lo() {
    let out = play("think hilo --easy", "hi\nlow\n");
    assert_eq!(out.matches("Guess 1: 25").count(), 1);
    assert_eq!(out.matches("That could speak of").count(), 2);
    assert!(!out.contains("Guess 2"));
}

#[test]
fn a_contradiction_is_named_and_can_be_undone() {
    let out = play("think hilo --max 100", &("h\n".repeat(7) + "/undo\nc\n"));
    let guesses: Vec<_> = out
        .lines()
        .filter_map(|line| Some(line.strip_prefix("Guess ")?.split_once(": ")?.1))
        .collect();
    assert_eq!(guesses, ["50", "75", "88", "94", "97", "99", "100", "99"]);
    assert_lines(
        &out,
        &[
            "Conflict: guess 7 (higher than 100) is impossible for a number from 1 to 100.",
            "Games won: 1",
        ],
    );
    let out = play(
        "think hilo --max 100",
        &("h\n".to_owned() + &"l\n".repeat(5)),
    );
    assert_lines(
        &out,
        &["Conflict: guess 1 (higher than 50) and guess 6 (lower than 51) cannot both be right."],
    );
}

#[test]
fn the_ends_of_i64_do_not_overflow() {
    let range = format!("--min {} --max {}", i64::MIN, i64::MAX);
    let out = play(&format!("think hilo {range}"), &("h\n".repeat(64) + "c\n"));
    assert_lines(
        &out,
        &[
            "Guess 1: -1",
            &format!("Guess 65: {}", i64::MAX),
            "Best game: 65",
        ],
    );
    assert!(
        play(&format!("solve hilo {range} --json"), "")
            .contains("\"secrets\":18446744073709551616,")
    );
}

#[test]
fn solve_hilo_shows_why_seven_tries_are_enough() {
    let home = Home::new();
    for (flags, total) in [("--easy", 243), ("", 580), ("--hard", 8987)] {
        assert_eq!(home.json(&format!("solve hilo {flags}"))["total"], total);
    }
    assert_eq!(
        home.json("solve hilo")["histogram"],
        serde_json::json!([1, 2, 4, 8, 16, 32, 37])
    );
    assert_eq!(home.json("solve hilo --tries 6")["found"], 63);
    for secret in [1, 76] {
        assert_eq!(
            home.json(&format!("solve hilo --secret {secret}"))["line"]
                .as_array()
                .unwrap()
                .len(),
            6
        );
    }
    let text = home
        .ok("solve hilo --secret 76", "")
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ");
    for part in [
        "5 31 misses 69",
        "6 63 misses 37",
        "7 127 enough",
        "10 1023",
        "from 76 to 87",
    ] {
        assert!(text.contains(part), "{part} is not in {text}");
    }
}

#[test]
fn another_program_can_play_line_by_line() {
    let home = Home::new();
    let mut child = home.command("play hilo --hard").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let (mut low, mut high, mut transcript) = (1, 1000, String::new());
    for line in BufReader::new(child.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap)
    {
        match line.split(' ').next().unwrap() {
            "Guess" => writeln!(input, "{}", (low + high) / 2).unwrap(),
            "HI" => high = (low + high) / 2 - 1,
            "LO" => low = (low + high) / 2 + 1,
            "Play" => writeln!(input, "n").unwrap(),
            _ => {}
        }
        transcript += &(line + "\n");
    }
    assert!(child.wait().unwrap().success());
    assert_lines(&transcript, &["CORRECT", "Games won: 1"]);
}

#[test]
fn colour_comes_only_when_asked_for() {
    assert!(play("play word --secret crane --color always", "crane\n").contains("\x1b["));
    assert!(!play("play word --secret crane", "crane\n").contains('\x1b'));
}
