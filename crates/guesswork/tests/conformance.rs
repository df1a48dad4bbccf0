//! What every game must do, checked through the public interface on small rules of each.

use std::collections::{BTreeMap, HashMap};

use guesswork::{Budget, Game, Goal, Mode, Options, Rules, Session, Status, Tries, WordList};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const LOOK_ALIKES: [&str; 12] = [
    "bill", "fill", "hill", "mill", "pill", "will", "ball", "hall", "loll", "whim", "limp", "blob",
];

/// Every game, so that a new one is checked as soon as it is registered.
fn small_rules() -> Vec<Rules> {
    let mut all = Vec::new();
    for &game in Game::ALL {
        let modes = if game == Game::Word {
            vec![Mode::Normal, Mode::Hard, Mode::Ultra]
        } else {
            vec![Mode::Normal]
        };
        for mode in modes {
            for tries in [2, 3, 12] {
                let mut options = Options::new(game);
                (options.min, options.max) = (-4, 8);
                (options.pegs, options.colors) = (3, 2 + tries as usize % 2);
                options.no_repeats = tries == 3;
                options.answers = WordList::new(LOOK_ALIKES).unwrap();
                options.mode = mode;
                options.tries = Tries::Limited(tries);
                all.push(Rules::new(options).unwrap());
            }
        }
    }
    all
}

fn secrets(rules: &Rules) -> Vec<String> {
    (0..).map_while(|index| rules.secret(index)).collect()
}

/// Seeded rounds of random guesses. `check` sees the session before and after each move.
fn for_each_move(
    start: impl Fn(&Rules, &str) -> Session,
    mut check: impl FnMut(&Session, &Session, &str),
) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for rules in small_rules() {
        for secret in secrets(&rules) {
            let mut session = start(&rules, &secret);
            while session.status() == Status::Playing {
                let before = session.clone();
                match session.guess(&rules.random_secret(|| rng.next_u64()).unwrap()) {
                    Ok(_) => check(&before, &session, &secret),
                    Err(_) => {
                        assert_eq!(before.view(), session.view(), "a refusal changed the round")
                    }
                }
            }
        }
    }
}

fn play(rules: &Rules, secret: &str) -> Session {
    Session::play(rules, secret).unwrap()
}

fn possible(session: &Session) -> Vec<String> {
    session.candidates(usize::MAX).unwrap().sample
}

fn split(rules: &Rules, secrets: &[String], guess: &str) -> BTreeMap<String, Vec<String>> {
    let mut parts: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for secret in secrets {
        parts
            .entry(rules.hint(secret, guess).unwrap().to_string())
            .or_default()
            .push(secret.clone());
    }
    parts
}

#[test]
fn narrowing_keeps_the_secret_and_agrees_with_the_split() {
    for_each_move(play, |before, after, secret| {
        let turn = after.view().turns.pop().unwrap();
        let parts = split(after.rules(), &possible(before), &turn.guess);
        assert_eq!(
            parts.values().map(|part| part.len() as u128).sum::<u128>(),
            before.candidates(0).unwrap().count
        );
        assert_eq!(parts[&turn.hint.to_string()], possible(after));
        assert!(possible(after).iter().any(|left| left == secret));
    });
}

#[test]
fn a_replayed_record_gives_the_same_view() {
    let same = |_: &Session, after: &Session, _: &str| {
        assert_eq!(
            Session::replay(&after.record()).unwrap().view(),
            after.view()
        );
    };
    for_each_move(play, same);
    for_each_move(|rules, _| Session::evil(rules).unwrap(), same);
}

#[test]
fn the_secret_is_shown_only_at_the_end() {
    for_each_move(play, |_, after, secret| {
        assert_eq!(
            after.view().secret.as_deref(),
            (after.status() != Status::Playing).then_some(secret)
        );
    });
}

#[test]
fn the_evil_host_keeps_the_most_and_concedes_last() {
    for_each_move(
        |rules, _| Session::evil(rules).unwrap(),
        |before, after, _| {
            let guess = after.view().turns.pop().unwrap().guess;
            let largest = split(after.rules(), &possible(before), &guess)
                .values()
                .map(Vec::len)
                .max();
            assert_eq!(Some(possible(after).len()), largest);
            assert_eq!(after.status() == Status::Won, possible(before) == [guess]);
        },
    );
}

#[test]
fn relayed_hints_narrow_alike_and_can_be_undone() {
    for_each_move(play, |before, after, _| {
        let mut relayed = Session::assist(after.rules()).unwrap();
        for turn in after.view().turns {
            relayed.propose(&turn.guess).unwrap();
            relayed.answer(&turn.hint.to_string()).unwrap();
        }
        assert_eq!(possible(&relayed), possible(after));
        relayed.undo().unwrap();
        assert_eq!(relayed.view(), before.view());
    });
}

/// Secrets missed and total guesses under perfect play, by trying every legal guess.
fn brute_force(
    session: &Session,
    left: &[String],
    known: &mut HashMap<String, (u128, u128)>,
) -> (u128, u128) {
    let (rules, size) = (session.rules(), left.len() as u128);
    match session.status() {
        Status::Won => return (0, 0),
        Status::Lost => return (size, 0),
        Status::Playing => {}
    }
    let legal: Vec<String> = secrets(rules)
        .into_iter()
        .filter(|guess| session.clone().guess(guess).is_ok())
        .collect();
    let key = format!("{left:?} {legal:?} {:?}", session.view().tries_left);
    if let Some(&best) = known.get(&key) {
        return best;
    }
    let after = |guess: &String| {
        split(rules, left, guess)
            .values()
            .fold((0, size), |(missed, total), part| {
                let mut record = session.record();
                record.secret = Some(part[0].clone());
                record.turns.push((guess.clone(), None));
                let below = brute_force(&Session::replay(&record).unwrap(), part, known);
                (missed + below.0, total + below.1)
            })
    };
    let tells = |guess: &&String| left.contains(guess) || split(rules, left, guess).len() > 1;
    let best = legal.iter().filter(tells).map(after).min().unwrap();
    known.insert(key, best);
    best
}

#[test]
fn the_search_agrees_with_brute_force() {
    for rules in small_rules() {
        let all = secrets(&rules);
        let solution = rules.solve(&Goal::default(), &Budget::default()).unwrap();
        let expected = brute_force(&play(&rules, &all[0]), &all, &mut HashMap::new());
        assert!(solution.proven);
        assert_eq!(
            (solution.secrets - solution.found, solution.total),
            expected,
            "{:?}",
            rules.options()
        );
    }
}

#[test]
fn a_review_adds_up_and_a_negative_cost_has_a_reason() {
    for_each_move(play, |_, after, _| {
        let review = after.review(&Budget::default()).unwrap();
        let balance: f64 = review.turns.iter().map(|turn| turn.cost - turn.luck).sum();
        assert!(review.proven);
        assert!(
            (review.turns.len() as f64 + review.remaining - review.par - balance).abs() < 1e-9,
            "{review:?}"
        );
        assert!(
            review
                .turns
                .iter()
                .all(|turn| turn.cost > -1e-9 || turn.win_chance_lost > 0.0),
            "{review:?}"
        );
    });
}

#[test]
fn following_advice_is_perfect_play_and_costs_nothing() {
    let budget = Budget::default();
    for rules in small_rules() {
        let (mut found, mut total) = (0, 0);
        for secret in secrets(&rules) {
            let mut session = play(&rules, &secret);
            while let Some(advice) = session.advise(1, &budget).unwrap().pop() {
                assert!(advice.proven);
                session.guess(&advice.guess).unwrap();
                total += 1;
            }
            found += u128::from(session.status() == Status::Won);
            let review = session.review(&budget).unwrap();
            assert!(
                review
                    .turns
                    .iter()
                    .all(|turn| turn.cost == 0.0 && turn.win_chance_lost == 0.0),
                "{review:?}"
            );
        }
        let solution = rules.solve(&Goal::default(), &budget).unwrap();
        assert_eq!(
            (found, total),
            (solution.found, solution.total),
            "{:?}",
            rules.options()
        );
    }
}

#[test]
fn random_secrets_are_uniform_and_reach_both_ends() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    for rules in small_rules() {
        let mut drawn: BTreeMap<String, u32> = BTreeMap::new();
        for _ in 0..rules.secret_count() * 400 {
            *drawn
                .entry(rules.random_secret(|| rng.next_u64()).unwrap())
                .or_default() += 1;
        }
        assert_eq!(drawn.len() as u128, rules.secret_count());
        assert!(
            drawn.values().all(|count| (320..480).contains(count)),
            "{drawn:?}"
        );
    }
}
