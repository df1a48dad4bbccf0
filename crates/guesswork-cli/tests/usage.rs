//! Exit codes, limits and near misses.

mod support;

use support::Home;

#[test]
fn wrong_usage_exits_with_2_and_names_the_cause() {
    let home = Home::new();
    for (args, cause) in [
        ("play hilo --secret 101", "out of range"),
        ("play hilo --min 9 --max 3", "range is empty"),
        (
            "play hilo --max 9223372036854775808",
            "to 9223372036854775807",
        ),
        ("play hilo --tries 0", "unlimited"),
        ("play hilo --pegs 3", "--pegs is for code"),
        ("play hidden --hard", "--hard is for hilo and word"),
        ("play word --seed 1 --evil", "--evil"),
        ("play word --length 21", "from 2 to 20"),
        ("play word --length 1", "from 2 to 20"),
        ("play word --length 9", "4 to 8"),
        ("think word --length 3", "4 to 8"),
        ("words --length 3", "4 to 8"),
        ("play word --length 6 --secret crane", "6 letters"),
        ("play word --secret cr4ne", "letters only"),
        ("play code --pegs 9", "from 2 to 8"),
        ("play code --colors 11", "from 2 to 10"),
        ("play code --secret 1237", "from 1 to 6"),
        ("play code --pegs 7 --no-repeats", "at least 7 colours"),
        ("play code --pegs 7 --colors 8 --evil", "1,000,000"),
        ("think code --pegs 8 --colors 10", "1,000,000"),
        ("hint word --secret crane cat", "5 letters"),
        ("assist word CRANE", "GUESS=HINT"),
        ("assist word CRANE=gg", "5 marks"),
        ("assist hidden BBBBB=bbbbb", "two ways"),
        ("assist word --time-limit nan", "seconds"),
        ("assist word --threads 0", "--threads"),
        ("review word", "--last"),
        ("review hilo 1 2 3 --tries 2", "--tries"),
    ] {
        home.fails(args, 2, cause);
    }
}

#[test]
fn the_limits_themselves_are_allowed() {
    let home = Home::new();
    for args in [
        "code --pegs 8 --colors 10",
        "code --pegs 2 --colors 2",
        "hidden --secret ab",
        "hilo --tries 4294967295",
    ] {
        assert!(home.ok(&format!("play {args}"), "").contains("\nGuess"));
    }
    assert!(
        home.ok(
            "play word --secret abcdefghijklmnopqrst",
            "abcdefghijklmnopqrst\n"
        )
        .contains("found in 1 try")
    );
}

#[test]
fn near_misses_get_a_suggestion() {
    let home = Home::new();
    home.fails("play wordle", 2, "here that game is 'word'");
    home.fails("solve mastermind", 2, "here that game is 'code'");
    home.fails("play hiden", 2, "similar value exists: 'hidden'");
    home.fails("play --hard", 2, "guesswork play word --hard");
    home.fails("wordle", 2, "guesswork play word");
}

#[test]
fn a_file_name_cannot_steer_the_terminal() {
    Home::new().fails("words --answers \x1b[2Jgone", 1, "\\u{1b}[2Jgone");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let home = Home::new();
    for args in [
        "words --allowed",
        "completions bash",
        "play hilo",
        "solve hilo --json",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = home.command(args).stdout(writer).output().unwrap();
        assert_eq!(
            (output.status.code(), output.stderr.as_slice()),
            (Some(0), &b""[..]),
            "{args}"
        );
    }
}

#[test]
fn completions_and_the_manual_follow_the_arguments() {
    let home = Home::new();
    assert!(home.ok("completions zsh", "").contains("--fold-accents"));
    let manual = home.ok("manual", "");
    assert!(manual.contains(".TH guesswork 1") && manual.contains("\\-\\-fold\\-accents"));
}
