//! Every game in every seat and command of line mode, played as a program would: by its fixed lines.

mod support;

use std::io::{BufRead, BufReader, Write};

use guesswork::internal::describe;
use guesswork::{Game, Hint, Rules, Verdict};
use support::{Home, assert_lines};

const QUICK: &str = "--time-limit 0.1 --threads 1";

/// Gives each line to `reply`, and types what that returns. Leaves at `Play again?`.
fn converse(home: &Home, args: &str, mut reply: impl FnMut(&str) -> Option<String>) -> String {
    let mut child = home.command(&format!("{args} {QUICK}")).spawn().unwrap();
    let mut keyboard = child.stdin.take().unwrap();
    let mut transcript = String::new();
    for line in BufReader::new(child.stdout.take().unwrap()).lines() {
        let line = line.unwrap();
        transcript += &format!("{line}\n");
        assert!(transcript.lines().count() < 500, "{args}:\n{transcript}");
        let typed = match line.starts_with("Play again?") {
            true => Some("n".into()),
            false => reply(&line),
        };
        typed
            .into_iter()
            .for_each(|it| writeln!(keyboard, "{it}").unwrap());
    }
    assert!(child.wait().unwrap().success(), "{args}:\n{transcript}");
    transcript
}

fn advised(line: &str) -> Option<String> {
    let rest = line.strip_prefix("Best:").or(line.strip_prefix("Try:"))?;
    rest.split_whitespace().next().map(String::from)
}

/// Asks for advice at each prompt, and plays it.
fn follow_advice(home: &Home, args: &str) -> String {
    let mut best = None;
    converse(home, args, |line| {
        best = advised(line).or(best.take());
        (line.starts_with("Guess (") || line == "Guess:")
            .then(|| best.take().unwrap_or("/advice".into()))
    })
}

fn hint(game: Game, secret: &str, guess: &str) -> String {
    match Rules::usual(game).hint(secret, guess).unwrap() {
        Hint::Number(Verdict::High) => "lower".into(),
        Hint::Number(Verdict::Low) => "higher".into(),
        hint => hint.to_string(),
    }
}

#[test]
fn you_guess_a_secret_a_daily_puzzle_and_a_dodging_host() {
    for &game in Game::ALL {
        let (home, (secret, _)) = (Home::new(), game.example());
        for source in [
            &format!("--secret {secret}"),
            "--daily 2026-03-14",
            "--evil",
        ] {
            let out = follow_advice(&home, &format!("play {game} {source}"));
            assert_lines(&out, &["To share:", "Games played: 1", "Games won: 1"]);
        }
        assert_eq!(home.json("stats")["groups"].as_array().unwrap().len(), 3);
        assert_eq!(home.json(&format!("review --last {QUICK}"))["won"], true);

        let other = Home::new();
        other.write("games.jsonl", home.ok("history export", ""));
        assert_lines(
            &other.ok("history import games.jsonl", ""),
            &["Added 3 games"],
        );
    }
}

#[test]
fn a_round_is_resumed_and_passed_on_as_a_puzzle() {
    for &game in Game::ALL {
        let (home, (secret, guess)) = (Home::new(), game.example());
        let out = home.ok(
            &format!("play {game} --secret {secret}"),
            format!("?!\n{guess}\n"),
        );
        let given = Rules::usual(game).hint(secret, guess).unwrap().to_string();
        assert!(out.contains("That cost no try."), "{out}");
        assert_lines(&out, &[&given, "Games played: 0"]);

        let out = home.ok("play --resume", format!("{secret}\n"));
        assert_lines(&out, &[&format!("  1. {guess}  {given}"), "Best game: 2"]);
        let code = out
            .split("--puzzle ")
            .nth(1)
            .unwrap()
            .lines()
            .next()
            .unwrap();
        let out = home.ok(&format!("play --puzzle {code}"), "/giveup\n");
        assert_lines(&out, &[&format!("The secret was {secret}")]);
    }
}

#[test]
fn it_guesses_yours() {
    for &game in Game::ALL {
        let (secret, _) = game.example();
        let out = converse(&Home::new(), &format!("think {game}"), |line| {
            if line.starts_with("Difficulty") {
                return Some("classic".into());
            }
            let (_, guess) = line.strip_prefix("Guess ")?.split_once(": ")?;
            Some(hint(game, secret, guess))
        });
        assert_lines(&out, &["I found it in", "Games won: 1"]);
    }
}

#[test]
fn it_helps_with_a_game_elsewhere() {
    for &game in Game::ALL {
        let (home, (secret, guess)) = (Home::new(), game.example());
        let out = converse(&home, &format!("assist {game}"), |line| {
            advised(line).map(|guess| format!("{guess}={}", hint(game, secret, &guess)))
        });
        assert_lines(&out, &["Well done", "Games won: 1"]);

        let rules = Rules::usual(game);
        let given = rules.hint(secret, guess).ok();
        let fitting = (0..).map_while(|index| rules.secret(index));
        let fitting = fitting.filter(|other| rules.hint(other, guess).ok() == given);
        let list = if game.uses_words() {
            "--answers common"
        } else {
            ""
        };
        let turn = format!("{guess}={}", hint(game, secret, guess));
        let advice = home.json(&format!("assist {game} {turn} {list} {QUICK}"));
        assert_eq!(advice["candidates"], fitting.count());
    }
}

#[test]
fn a_game_is_reviewed_from_arguments_and_from_the_menu() {
    for &game in Game::ALL {
        let (home, [first, second, secret]) = (Home::new(), describe(game).showcase);
        let turn = |guess| format!("{guess}={}", hint(game, secret, guess));
        let args = format!("review {game} {} {second} {secret} {QUICK}", turn(first));
        let review = home.json(&args);
        assert_eq!((&review["used"], &review["won"]), (&3.into(), &true.into()));

        let typed = format!(
            "{game}\nreview\n{}\n{}\n/review\n",
            turn(first),
            turn(second)
        );
        let rows = [format!("#1    {first}"), format!("#2    {second}")];
        assert_lines(
            &home.ok("", typed),
            &[&rows[0], &rows[1], "Perfect play", "Play again?"],
        );
    }
}

#[test]
fn a_strategy_is_found_and_verified() {
    for &game in Game::ALL {
        let (home, (_, opener)) = (Home::new(), game.example());
        let solved = home.json(&format!("solve {game} --opener {opener} --tree best.txt"));
        let verified = home.json(&format!("verify {game} best.txt"));
        assert_eq!(solved["total"], verified["total"]);
        assert_eq!(
            verified["secrets"],
            Rules::usual(game).secret_count() as u64
        );
    }
}

#[test]
fn equations_meet_their_known_values() {
    let home = Home::new();
    assert_eq!(
        home.ok("hint equation --secret 54-36=18 48-32=16", ""),
        "yyggbggy\n"
    );
    assert_eq!(home.ok("hint equation --secret 8÷2=4 2x4=8", ""), "ybygy\n");
    let six = home.json("solve equation --length 6 --tree six.txt");
    assert_eq!((&six["total"], &six["proven"]), (&544.into(), &true.into()));
    assert_eq!(home.json("verify equation six.txt")["total"], 544);
    assert_eq!(
        home.json("solve equation --opener 54-36=18")["total"],
        53_512
    );

    home.fails("assist equation 48-32=16", 2, "has no hint");
    home.fails(
        "hint equation --secret 54-36=18 9*8-7=66",
        2,
        "9*8-7 is 65, not 66",
    );
    home.fails("play equation --length 9", 2, "from 5 to 8");
    home.fails("play equation --hard", 2, "--hard is for hilo and word");
}

#[test]
fn bulls_and_cows_is_on_the_menu() {
    let out = Home::new().ok("", "bulls\nplay\n");
    assert_lines(
        &out,
        &["I picked a code of 4 different digits from 0 to 9."],
    );
}
