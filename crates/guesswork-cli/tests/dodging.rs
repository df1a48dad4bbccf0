//! Advice, reviews and `solve` against the dodging host, through the real binary.

mod support;

use serde_json::{Value, json};
use support::{Home, assert_lines};

fn line(solution: &Value) -> Vec<&str> {
    let guesses = solution["line"].as_array().unwrap().iter();
    guesses.map(|guess| guess.as_str().unwrap()).collect()
}

fn assert_wins_in_four(flags: &str) {
    let home = Home::new();
    let solution = home.json(&format!("solve word --evil {flags}"));
    assert_eq!(
        (line(&solution).len(), &solution["proven"]),
        (4, &json!(true))
    );
    let input = line(&solution).join("\n") + "\nn\n";
    let played = home.ok(&format!("play word --evil {flags}"), input);
    assert!(played.contains("found in 4 tries"), "{played}");
}

#[test]
fn the_shortest_win_beats_the_real_host() {
    assert_wins_in_four("");
}

#[test]
#[ignore = "needs GUESSWORK_DATA"]
fn the_original_lists_take_four_guesses() {
    let data = std::fs::canonicalize(std::env::var("GUESSWORK_DATA").unwrap()).unwrap();
    assert_wins_in_four(&format!(
        "--answers {0}/wordle/answers-2315.txt --guesses {0}/wordle/guesses-12972.txt",
        data.display()
    ));
}

#[test]
fn an_opener_is_kept_and_too_few_tries_are_named() {
    let home = Home::new();
    let solution = home.json("solve hilo --evil --max 7 --opener 1");
    assert_eq!((line(&solution)[0], &solution["guesses"]), ("1", &json!(4)));
    assert_eq!(solution["within_tries"], false);
    assert_lines(
        &home.ok("solve hilo --evil --tries 5", ""),
        &[
            "The shortest win against",
            "#7",
            "Proven: yes",
            "It does not fit into 5 tries.",
        ],
    );
    home.fails("solve word --evil --top 2", 2, "--top");
}

#[test]
fn advice_promises_only_what_the_host_allows() {
    let advice = |flags| Home::new().ok(&format!("play hilo --evil {flags}"), "/advice\n");
    assert_lines(
        &advice("--tries 5"),
        &["Best: 50  no win is possible within the tries"],
    );
    assert_lines(&advice("--tries 7"), &["Best: 50  wins in 7 guesses"]);
}

#[test]
fn a_review_holds_the_game_against_the_shortest_win() {
    let input = "1\n4\n6\n5\n/review\nn\n";
    let out = Home::new().ok("play hilo --evil --max 7 --tries 9", input);
    assert_lines(
        &out,
        &[
            "Turn 1: The middle of 1 to 7 is 4.",
            "The shortest win takes 3 guesses, and you took 4.",
        ],
    );
    assert!(!out.contains("Luck"), "{out}");
}
