//! `solve` and `verify`, through the real binary.

mod support;

use serde_json::json;
use support::{Home, assert_lines};

const FAMILY: &str = "fight\nlight\nmight\nnight\nright\nsight\ntight\n";

fn family() -> Home {
    let home = Home::new();
    home.write("family.txt", FAMILY)
        .write("probes.txt", "forms\nlemon\n");
    home
}

#[test]
fn a_person_sees_the_opener_the_average_the_worst_case_and_a_histogram() {
    let text = Home::new().ok("solve code --secret 6543", "");
    let starts = [
        "Perfect play",
        "Opener:     1123",
        "Average:    4.3403",
        "Worst case: 6",
        "Proven:     yes",
        "Guesses",
        "The secret 6543 takes",
    ];
    assert_lines(&text, &starts);
}

#[test]
fn verify_reports_the_figures_of_whatever_solve_writes() {
    let home = family();
    let words = "--answers family.txt --guesses probes.txt";
    for (rules, search) in [
        ("hilo".to_owned(), ""),
        (
            "hilo --min -20 --max 20 --tries 4".to_owned(),
            "--opener -18",
        ),
        ("code --pegs 3 --tries 3".to_owned(), ""),
        ("code --pegs 5".to_owned(), "--time-limit 0"),
        ("code --colors 7 --no-repeats".to_owned(), "--memory 1"),
        ("word --hard".to_owned(), "--time-limit 0.2"),
        (format!("word {words} --tries 1"), "--opener forms"),
        (format!("word {words} --ultra"), ""),
        (format!("hidden {words}"), "--opener zzzzz"),
    ] {
        let solved = home.json(&format!("solve {rules} {search} --tree tree.txt"));
        let verified = home.json(&format!("verify {rules} tree.txt"));
        for key in ["secrets", "found", "total", "average", "worst", "histogram"] {
            assert_eq!(verified[key], solved[key], "{key} of {rules}");
        }
        assert!(solved["found"] == 0 || verified["opener"] == solved["opener"]);
        assert!(verified.get("proven").is_none());
    }
}

#[test]
fn too_few_tries_find_as_many_as_they_can() {
    let solved = family().json("solve word --answers family.txt --secret tight");
    assert_eq!(
        (&solved["found"], &solved["total"]),
        (&json!(6), &json!(27))
    );
    assert_eq!(
        solved["line"],
        json!(["FIGHT", "LIGHT", "MIGHT", "NIGHT", "RIGHT", "SIGHT"])
    );
}

#[test]
fn top_ranks_openers() {
    let solved = family().json("solve word --answers family.txt --guesses probes.txt --top 2");
    let entry =
        |guess, total| json!({ "guess": guess, "found": 7, "total": total, "proven": true });
    assert_eq!(
        solved["openers"],
        json!([entry("FORMS", 17), entry("LEMON", 18)])
    );
}

#[test]
fn a_search_cut_short_says_so_and_gives_a_lower_bound() {
    let home = Home::new();
    let solved = home.json("solve code --time-limit 0");
    assert_eq!(
        (&solved["proven"], &solved["found"]),
        (&json!(false), &json!(1296))
    );
    assert!(
        solved["lower_bound"]["total"].as_u64() <= Some(5625)
            && solved["total"].as_u64() > Some(5625)
    );
    let text = home.ok("solve code --time-limit 0", "");
    assert_lines(
        &text,
        &[
            "The best strategy found",
            "Proven:     no; perfect play needs at least",
        ],
    );
}

#[test]
fn a_game_too_large_for_the_memory_gets_an_unproven_strategy() {
    let run = Home::new().run("solve code --memory 1", "");
    assert!(
        run.err.contains("--memory") && run.out.contains("Proven:     no"),
        "{run:?}"
    );
}

#[cfg(unix)]
#[test]
fn ctrl_c_gives_the_best_strategy_so_far() {
    use std::io::{BufRead, BufReader};

    let home = Home::new();
    let mut child = home
        .command("solve code --pegs 5 --threads 1 --json")
        .spawn()
        .unwrap();
    let mut notes = BufReader::new(child.stderr.take().unwrap()).lines();
    assert!(notes.any(|line| line.unwrap().starts_with("Best so far")));
    let kill = std::process::Command::new("kill")
        .args(["-INT", &child.id().to_string()])
        .status();
    assert!(kill.unwrap().success());
    let output = child.wait_with_output().unwrap();
    let solved: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(output.status.success());
    assert_eq!(
        (&solved["proven"], &solved["found"]),
        (&json!(false), &json!(7776))
    );
}

#[test]
fn wrong_usage_is_refused_before_any_search() {
    let home = family();
    home.fails("solve hilo --top 3", 2, "--top");
    home.fails("solve word --opener zzzzz", 2, "ZZZZZ");
    home.fails("solve code --opener 1237", 2, "--opener");
    home.fails("solve code --pegs 8 --colors 10", 2, "1,000,000");
    home.fails("solve hilo --max 2000000 --tree tree.txt", 2, "1,000,000");
    home.fails(
        "solve code --pegs 5 --tree missing/tree.txt",
        1,
        "Cannot write",
    );
    assert!(!home.path().join("tree.txt").exists());
}

#[test]
fn a_tree_never_overwrites_a_list() {
    let home = family();
    let solve = "solve word --answers family.txt --guesses probes.txt --tree";
    home.fails(&format!("{solve} ./family.txt"), 2, "overwrite");
    home.fails(&format!("{solve} probes.txt"), 2, "overwrite");
    home.fails(&format!("{solve} -"), 2, "file's name");
    let kept = std::fs::read_to_string(home.path().join("family.txt"));
    assert_eq!(kept.unwrap(), FAMILY);
}

#[test]
fn a_tree_that_verify_could_not_read_is_not_written_but_its_figures_are_shown() {
    let home = Home::new();
    let range = "--min 1000000000000000000 --max 1000000000000250000";
    let run = home.run(&format!("solve hilo {range} --tree tree.txt"), "");
    assert!(
        run.err.contains("64 MiB") && run.out.contains("250,001 of"),
        "{run:?}"
    );
    assert!(!home.path().join("tree.txt").exists());
}

#[test]
fn a_secret_outside_the_answers_is_named_as_such() {
    let text = family().ok("solve word --answers family.txt --secret eight", "");
    assert_lines(&text, &["The secret EIGHT is not among the answers"]);
}

#[test]
fn verify_names_the_faulty_line() {
    let home = family();
    let verify = "verify word tree.txt --answers family.txt --guesses probes.txt";
    for (strategy, flags, cause) in [
        (
            "fight\nlight\n",
            "",
            "Line 2: Guess 1 is LIGHT, but line 1 chooses FIGHT",
        ),
        (
            "fight,light\n\nfight,might\n",
            "",
            "Line 3: Guess 2 is MIGHT",
        ),
        ("zzzzz,fight\n", "", "Line 1"),
        ("fight\rfight,,light\r", "", "Line 2"),
        (
            "fight light\n",
            "",
            "Line 1: \"fight light\" is not a word of 5 letters",
        ),
        (
            "fight\nfight,forms,light\n",
            "--hard",
            "Line 2: FORMS is not allowed",
        ),
        ("fight,light\n", "--tries 1", "Line 1: It has 2 guesses"),
        ("forms\n", "", "not among the answers"),
        ("fight,light,fight\n", "", "goes on after finding FIGHT"),
        ("fight\nfight\n", "", "Line 2: Line 1 already finds FIGHT"),
        ("fight\n", "--tries unlimited", "LIGHT has none"),
    ] {
        home.write("tree.txt", strategy)
            .fails(&format!("{verify} {flags}"), 1, cause);
    }
    home.write("tree.txt", b"fight\n\xff\n")
        .fails(verify, 1, "Line 2");
    home.write("tree.txt", "salet,xxxxx,nymph,whiff\n").fails(
        "verify word tree.txt",
        1,
        "--answers and --guesses",
    );
    home.fails("verify word absent.txt", 1, "No such file");
}

#[test]
fn verify_reads_files_from_any_editor_and_says_what_is_missing() {
    let home = family();
    let text = "\u{feff}Fight\r\n fight , LIGHT \r\n\r\n";
    let wide: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let others = [
        "fight\rfight,light\r",
        "\"fight\",\"\"\n,\n\"fight\",\"light\"\n",
        "fight;\nfight;light",
        "fight\t\nfight\tlight\n",
        "\"fight\"\n\"fight,light\"\n",
    ];
    for bytes in [text.as_bytes(), &wide, &wide[2..]]
        .into_iter()
        .chain(others.map(str::as_bytes))
    {
        let run = home
            .write("tree.txt", bytes)
            .run("verify word tree.txt --answers family.txt", "");
        assert!(run.err.contains("5 secrets have no line"), "{run:?}");
        assert_lines(
            &run.out,
            &[
                "Found:      2 of 7",
                "Average:    1.5000 guesses when found (33 in total",
            ],
        );
    }
}
