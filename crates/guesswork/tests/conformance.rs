//! What every game must do, checked through the public interface on small rules of each.

mod brute_force;
mod replay;

use std::collections::BTreeMap;

use brute_force::{BruteForce, Outcome, Set, State, set_of};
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
            for tries in [2, 3, 6] {
                let mut options = Options::new(game);
                (options.min, options.max) = (-4, 8);
                (options.pegs, options.colors) = (3, 2 + tries as usize % 2);
                options.no_repeats = tries == 3;
                options.answers = WordList::new(LOOK_ALIKES).unwrap();
                options.length = Some(if game.uses_words() { 4 } else { 5 });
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

/// Every secret, or an even spread of them where a round for each would take too long.
fn some_secrets(rules: &Rules) -> Vec<String> {
    let all = secrets(rules);
    let step = all.len().div_ceil(16);
    all.into_iter().step_by(step).collect()
}

/// Seeded rounds of random guesses. `check` sees the session before and after each move.
fn for_each_move(
    start: impl Fn(&Rules, &str) -> Session,
    mut check: impl FnMut(&Session, &Session, &str),
) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for rules in small_rules() {
        for secret in some_secrets(&rules) {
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

/// Perfect play by brute force, on rules whose guesses are their secrets.
struct Truth {
    rules: Rules,
    words: Vec<String>,
    force: BruteForce,
}

impl Truth {
    fn new(rules: &Rules) -> Self {
        let words = secrets(rules);
        let all = set_of(words.len(), |_| true);
        let hint = |secret: usize, guess: usize| rules.hint(&words[secret], &words[guess]).unwrap();
        let legal_after = |secret: usize, guess: usize| {
            let mut session = play(rules, &words[secret]);
            session.guess(&words[guess]).unwrap();
            legal(&words, &session)
        };
        Self {
            force: BruteForce::new(words.len(), all, hint, legal_after),
            rules: rules.clone(),
            words,
        }
    }

    /// What the guesser knows in a round that is under way.
    fn state(&self, session: &Session) -> State {
        State {
            secrets: self.fitting(session),
            legal: legal(&self.words, session),
            tries: session.view().tries_left.unwrap(),
        }
    }

    fn fitting(&self, session: &Session) -> Set {
        let turns = session.view().turns;
        set_of(self.words.len(), |secret| {
            let hint = |guess| self.rules.hint(&self.words[secret], guess).unwrap();
            turns.iter().all(|turn| hint(&turn.guess) == turn.hint)
        })
    }

    fn after(&mut self, state: State, guess: &str) -> Outcome {
        let guess = self.words.iter().position(|word| word == guess).unwrap();
        self.force.after(state, guess)
    }

    /// The guesses that perfect play still expects.
    fn expected(&mut self, session: &Session) -> f64 {
        if session.status() != Status::Playing {
            return 0.0;
        }
        let state = self.state(session);
        self.force.best(state).1 as f64 / f64::from(state.secrets.count_ones())
    }
}

fn legal(words: &[String], session: &Session) -> Set {
    set_of(words.len(), |guess| {
        session.clone().guess(&words[guess]).is_ok()
    })
}

#[test]
fn the_search_agrees_with_brute_force() {
    for rules in small_rules() {
        let mut truth = Truth::new(&rules);
        let start = truth.state(&play(&rules, &truth.words[0]));
        // The first secret is a poor opener: an end of the range, or a code of one colour.
        for opener in [None, rules.secret(0)] {
            let expected = match &opener {
                Some(opener) => truth.after(start, opener),
                None => truth.force.best(start),
            };
            let mut goal = Goal::default();
            goal.opener = opener;
            let solution = rules.solve(&goal, &Budget::default()).unwrap();
            let outcome = (
                (solution.secrets - solution.found) as u64,
                solution.total as u64,
            );
            assert_eq!(
                (outcome, solution.proven),
                (expected, true),
                "{:?}",
                rules.options()
            );
            replay::check_whole_tree(&rules, &solution);
        }
    }
}

#[test]
fn every_figure_of_a_review_agrees_with_brute_force() {
    let mut truth: Option<Truth> = None;
    // The par, cost, luck and chance lost of each turn of the round so far.
    let mut expected: Vec<[f64; 4]> = Vec::new();
    for_each_move(play, |before, after, _| {
        truth.take_if(|truth| truth.rules.options() != after.rules().options());
        let truth = truth.get_or_insert_with(|| Truth::new(after.rules()));
        let review = after.review(&Budget::default()).unwrap();
        let (state, grade) = (truth.state(before), review.turns.last().unwrap());
        let (best, played) = (truth.force.best(state), truth.after(state, &grade.guess));
        let per_secret = |amount: u64| amount as f64 / f64::from(state.secrets.count_ones());
        let remaining = truth.expected(after);
        expected.truncate(before.view().turns.len());
        expected.push([
            per_secret(best.1),
            per_secret(played.1) - per_secret(best.1),
            per_secret(played.1) - (1.0 + remaining),
            per_secret(played.0 - best.0),
        ]);

        let check = |name: &str, figure: f64, expected: f64| {
            assert!(
                (figure - expected).abs() < 1e-9,
                "{name} should be {expected}: {review:?}"
            );
        };
        check("par", review.par, expected[0][0]);
        check("remaining", review.remaining, remaining);
        assert_eq!(review.turns.len(), expected.len());
        for (grade, &[_, cost, luck, chance_lost]) in review.turns.iter().zip(&expected) {
            check("cost", grade.cost, cost);
            check("luck", grade.luck, luck);
            check("chance lost", grade.win_chance_lost, chance_lost);
        }
        let counts = [state.secrets, truth.fitting(after)].map(|set| set.count_ones().into());
        assert_eq!([grade.before, grade.after], counts);
        assert_eq!(truth.after(state, &grade.best), best, "{review:?}");
        assert!(review.proven);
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
            drawn.values().all(|count| (300..500).contains(count)),
            "{drawn:?}"
        );
    }
}
