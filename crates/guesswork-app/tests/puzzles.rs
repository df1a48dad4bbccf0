//! Daily puzzles, puzzle codes and the share text. What is pinned here has been published: a test
//! that fails means that the code is wrong, never the value.

mod support;

use std::collections::BTreeSet;

use guesswork::{Game, Mode, Options, Rules, Session, Tries, WordList};
use guesswork_app::calendar::Day;
use guesswork_app::codes::{armor, daily, puzzle};
use guesswork_app::history::{Round, Squares, share_text};
use proptest::prelude::*;
use support::{any_rules, day, draw, noon, played, rules, seeded};

const SCHEDULE: &str = include_str!("../data/schedule.txt");

fn secret(session: &Session) -> String {
    session.record().secret.unwrap()
}

fn daily_secret(game: Game, day: Day) -> String {
    secret(&daily::session(&Options::new(game), day).unwrap())
}

fn days(count: usize) -> impl Iterator<Item = Day> {
    (daily::FIRST.number()..).map(Day::from_number).take(count)
}

#[test]
fn dates_are_read_and_written_as_the_calendar_has_them() {
    for (text, number) in [
        ("1970-01-01", 0),
        ("2000-02-29", 11_016),
        ("2026-01-01", 20_454),
        ("2100-03-01", 47_541),
        ("0001-01-01", -719_162),
        ("9999-12-31", 2_932_896),
    ] {
        assert_eq!(
            (
                day(text).number(),
                Day::from_number(number).to_string().as_str()
            ),
            (number, text)
        );
    }
    assert!(days(40_000).all(|date| day(&date.to_string()) == date));
    for wrong in [
        "2026-02-29",
        "2100-02-29",
        "2026-13-01",
        "2026-04-31",
        "26-01-01",
        "01-02-2026",
        "2026/01/02",
        "today",
        "",
    ] {
        assert!(
            wrong
                .parse::<Day>()
                .unwrap_err()
                .to_string()
                .contains("YYYY-MM-DD"),
            "{wrong}"
        );
    }
}

#[test]
fn dates_keep_their_secrets() {
    let secrets = |date| {
        Game::ALL[..5]
            .iter()
            .map(|&game| daily_secret(game, day(date)))
            .collect::<Vec<_>>()
            .join(" ")
    };
    let dates = ["2026-01-01", "2026-12-25", "2032-02-29", "9999-12-31"];
    assert_eq!(
        dates.map(secrets),
        [
            "36 CROSS MADAM 1646 12+73=85",
            "43 MATTE FOUNT 3333 47+29=76",
            "71 RATTY GOURD 3363 24*3/9=8",
            "23 RULER HUNCH 6536 89-51=38"
        ]
    );
}

fn checksum<'a>(words: impl Iterator<Item = &'a str>) -> u64 {
    let add = |sum: u64, byte: u8| sum.wrapping_mul(31).wrapping_add(byte.into());
    words.flat_map(str::bytes).fold(0, add)
}

#[test]
fn the_schedule_never_changes() {
    assert_eq!(
        checksum(SCHEDULE.split_whitespace()),
        2_558_487_961_290_823_004
    );
}

#[test]
fn the_other_languages_schedules_never_change_and_keep_to_their_words() {
    for (code, count, pinned) in [
        ("es", 1089, 17_318_384_608_503_547_004),
        ("fr", 1132, 5_485_571_551_355_165_954),
        ("pt", 1093, 16_626_998_204_680_282_938),
        ("nl", 1084, 5_259_103_374_357_719_113),
    ] {
        let mut options = Options::new(Game::Word);
        options.language = Some(code.parse().unwrap());
        let words: Vec<_> = days(count)
            .map(|day| secret(&daily::session(&options, day).unwrap()))
            .collect();
        assert_eq!(checksum(words.iter().map(String::as_str)), pinned, "{code}");
        options.answers = WordList::broad();
        let rules = Rules::new(options).unwrap();
        let broad = rules.options().answers.of_length(5);
        assert_eq!(
            words.iter().find(|word| broad.binary_search(word).is_err()),
            None
        );
    }
}

#[test]
fn no_word_repeats_until_the_list_is_used_up() {
    let count = SCHEDULE.split_whitespace().count();
    let words = |game| {
        days(count)
            .map(|day| daily_secret(game, day))
            .collect::<Vec<_>>()
    };
    let (word, hidden) = (words(Game::Word), words(Game::Hidden));
    assert_eq!(
        [&word, &hidden].map(|words| BTreeSet::from_iter(words).len()),
        [count; 2]
    );
    assert!(word.iter().zip(&hidden).all(|(one, other)| one != other));
    let broad = WordList::broad();
    let dropped: Vec<_> = word
        .iter()
        .filter(|word| broad.of_length(5).binary_search(word).is_err())
        .collect();
    assert!(
        dropped.is_empty(),
        "withdraw {dropped:?} with 'cargo xtask schedule'"
    );
}

#[test]
fn daily_numbers_cover_the_range() {
    assert_eq!(
        days(1500)
            .map(|day| daily_secret(Game::HiLo, day))
            .collect::<BTreeSet<_>>()
            .len(),
        100
    );
}

#[test]
fn a_daily_puzzle_takes_a_hard_mode_and_no_other_rule() {
    let open = |rules: Rules, date| {
        daily::session(rules.options(), day(date)).map_err(|fault| fault.to_string())
    };
    let hard = open(
        rules(Game::Word, |options| options.mode = Mode::Hard),
        "2026-06-01",
    )
    .unwrap();
    assert_eq!(hard.rules().options().mode, Mode::Hard);
    assert_eq!(secret(&hard), daily_secret(Game::Word, day("2026-06-01")));
    let longer = open(
        rules(Game::Word, |options| options.length = Some(6)),
        "2026-06-01",
    );
    assert!(longer.unwrap_err().contains("5 letters, 6 tries"));
    assert!(
        open(Rules::usual(Game::Code), "2025-12-31")
            .unwrap_err()
            .contains("the first is for 2026-01-01")
    );
}

fn published() -> Vec<(Rules, &'static str)> {
    vec![
        (Rules::usual(Game::HiLo), "42"),
        (
            rules(Game::HiLo, |options| {
                (options.min, options.max) = (i64::MIN, i64::MAX)
            }),
            "-9223372036854775808",
        ),
        (Rules::usual(Game::Hidden), "HARPS"),
        (
            rules(Game::Hidden, |options| {
                (options.length, options.fold_accents) = (Some(20), true)
            }),
            "ZZZZZZZZZZZZZZZZZZZZ",
        ),
        (Rules::usual(Game::Word), "CRANE"),
        (
            rules(Game::Word, |options| {
                (options.mode, options.tries, options.answers) =
                    (Mode::Ultra, Tries::Unlimited, WordList::broad())
            }),
            "BINGE",
        ),
        (
            rules(Game::Word, |options| {
                options.guesses = Some(WordList::builtin())
            }),
            "AAHED",
        ),
        (
            rules(Game::Word, |options| options.any_letters = true),
            "СЛОВО",
        ),
        (Rules::usual(Game::Code), "1122"),
        (
            rules(Game::Code, |options| {
                (options.pegs, options.colors, options.no_repeats) = (5, 10, true)
            }),
            "01234",
        ),
        (Rules::usual(Game::Equation), "54-36=18"),
        (
            rules(Game::Equation, |options| {
                (options.length, options.tries) = (Some(5), Tries::Limited(3))
            }),
            "8/2=4",
        ),
    ]
}

#[test]
fn codes_keep_their_puzzles() {
    let codes = [
        "3YD-KS40",
        "CZSN-PGJ5K-35H2A-5SS5Y-M9NQC-6795-C8EQA-R6XKB-95F1G-A9ZM5-ATEXJ",
        "BW5WQ-72XFW",
        "RZ38-0N73C-7N63K-CAZGK-5YJQ8-99HHE",
        "AMKGW-S21RM",
        "EDJB-7862Z-GY5Q-JAT8R",
        "CG0S6-J2E99-5EH40",
        "NNNS-HXFRJ-A85S0-YGH89-0WP7E",
        "SET4-104Q",
        "54WH-QM1Q-DCBN-HP4X",
        "BJFE-45RK-KMVG",
        "B55H-Z29N-41ZQ2",
    ];
    let made: Vec<String> = published()
        .iter()
        .map(|(rules, secret)| puzzle::code(&Session::play(rules, secret).unwrap()).unwrap())
        .collect();
    assert_eq!(made, codes);
    for ((rules, wanted), code) in published().into_iter().zip(codes) {
        let session = puzzle::session(code).unwrap();
        assert_eq!(
            (session.rules().options(), secret(&session).as_str()),
            (rules.options(), wanted)
        );
    }
}

#[test]
fn every_slip_of_the_hand_is_detected() {
    for (rules, secret) in published() {
        let code = puzzle::code(&Session::play(&rules, secret).unwrap())
            .unwrap()
            .replace('-', "")
            .into_bytes();
        let mut slips = Vec::new();
        for at in 0..code.len() {
            let (before, after) = (&code[..at], &code[at + 1..]);
            for &other in b"0123456789ABCDEFGHJKMNPQRSTUVWXYZ" {
                slips.push([before, &[other], after].concat());
            }
            slips.extend([
                before.to_vec(),
                [before, after].concat(),
                [&code[..=at], &code[at..]].concat(),
            ]);
            if let Some((&next, rest)) = after.split_first() {
                slips.push([before, &[next, code[at]], rest].concat());
            }
        }
        for slip in slips.iter().filter(|&slip| *slip != code) {
            let slip = str::from_utf8(slip).unwrap();
            assert!(puzzle::session(slip).is_err(), "{slip}");
        }
    }
}

#[test]
fn a_code_is_read_however_it_was_passed_on() {
    let code = puzzle::code(&Session::play(&Rules::usual(Game::Word), "crane").unwrap()).unwrap();
    let forms = [
        code.to_lowercase(),
        code.replace('-', " "),
        code.replace('-', "\u{2013}"),
        code.replace('0', "O").replace('1', "l"),
        format!(" \"{code}\".\n"),
        format!("https://example.org/games/#puzzle={code}"),
    ];
    for form in forms {
        assert_eq!(secret(&puzzle::session(&form).unwrap()), "CRANE", "{form}");
    }
}

#[test]
fn neighbouring_secrets_have_unlike_codes() {
    let code =
        |secret| puzzle::code(&Session::play(&Rules::usual(Game::Word), secret).unwrap()).unwrap();
    let alike = code("CRANE")
        .chars()
        .zip(code("CRANK").chars())
        .filter(|(one, other)| one == other)
        .count();
    assert!(alike <= 3, "{alike}");
}

#[test]
fn a_code_from_an_own_list_takes_any_letters() {
    let own = rules(Game::Word, |options| {
        options.answers = WordList::new(["zorbs", "quiff"]).unwrap()
    });
    let mut session =
        puzzle::session(&puzzle::code(&Session::play(&own, "zorbs").unwrap()).unwrap()).unwrap();
    assert_eq!(session.guess("zzzzs").unwrap().to_string(), "Z***S");
}

#[test]
fn a_code_from_a_newer_release_says_so() {
    let unknown_game = [31 << 3, 1];
    let unknown_rule = [0b101, 0x80, 0x80, 0x40, 2, 1];
    for bytes in [&unknown_game[..], &unknown_rule] {
        assert!(
            puzzle::session(&armor::seal(bytes))
                .unwrap_err()
                .to_string()
                .contains("newer release")
        );
    }
}

fn shared(round: &Round, squares: Squares) -> Option<String> {
    share_text(round, squares, |_| "CODE".into())
}

#[test]
fn the_share_text_spoils_nothing() {
    let word = Rules::usual(Game::Word);
    assert_eq!(
        shared(&played(&word, "crimp", &["caper"], 1), Squares::Usual),
        None
    );
    let mut round = played(&word, "crimp", &["caper", "crimp"], 1);
    assert_eq!(
        shared(&round, Squares::Usual).unwrap(),
        "Word 2/6 on Guesswork (5 letters, 6 tries)\n🟩⬛🟨⬛🟨\n🟩🟩🟩🟩🟩\nCODE"
    );
    round.advised = true;
    assert!(
        shared(&round, Squares::ColorBlind)
            .unwrap()
            .contains("with advice)\n🟧⬛🟦⬛🟦\n")
    );

    let number = |secret, guesses| {
        shared(
            &played(&Rules::usual(Game::HiLo), secret, guesses, 1),
            Squares::Usual,
        )
    };
    assert_eq!(number("25", &["50", "25"]), number("75", &["50", "75"]));

    let mut code = Round::new_daily(
        &Options::new(Game::Code),
        day("2026-01-01"),
        noon("2026-01-01"),
        1,
    )
    .unwrap();
    code.session.give_up().unwrap();
    assert_eq!(
        shared(&code, Squares::Usual).unwrap(),
        "Code X/10 on Guesswork (daily 2026-01-01)\nCODE"
    );
    let pegs = played(&Rules::usual(Game::Code), "1234", &["1122", "1234"], 1);
    assert!(
        shared(&pegs, Squares::Usual)
            .unwrap()
            .contains("\n🟩🟨⬛⬛\n🟩🟩🟩🟩\n")
    );
}

#[test]
fn a_long_grid_loses_its_middle() {
    let guesses = [["aaaaa"; 40].as_slice(), &["harps"]].concat();
    let text = shared(
        &played(&Rules::usual(Game::Hidden), "harps", &guesses, 1),
        Squares::Usual,
    )
    .unwrap();
    assert_eq!(text.lines().count(), 14);
    assert!(
        text.starts_with("Hidden Word 41/∞")
            && text.contains("\n⋮\n")
            && text.ends_with("🟩🟩🟩🟩🟩\nCODE")
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_code_gives_back_its_secret_and_its_rules(rules in any_rules(), bits: u64) {
        let wanted = draw(&rules, bits);
        let session = puzzle::session(&puzzle::code(&Session::play(&rules, &wanted).unwrap()).unwrap()).unwrap();
        let essence = |rules: &Rules| (rules.game(), rules.subject(), rules.tries(), rules.options().mode);
        prop_assert_eq!((secret(&session), essence(session.rules())), (wanted, essence(&rules)));
    }

    #[test]
    fn any_sealed_bytes_open_and_are_a_puzzle_or_refused(first in 0..40u8, rest in prop::collection::vec(any::<u8>(), 0..24)) {
        let bytes = [vec![first], rest].concat();
        let text = armor::seal(&bytes);
        prop_assert_eq!(armor::open(&text), Some(bytes));
        if let Ok(mut session) = puzzle::session(&text) {
            prop_assert!(session.guess(&secret(&session)).is_ok());
        }
    }
}
