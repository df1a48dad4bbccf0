//! The search against plain brute force, on small and awkward positions.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::model::found_and_total;
use super::{Budget, Search, Value};
use crate::games::listing::Listing;
use crate::games::mode::Mode;
use crate::games::scoring::{Pattern, Scoring};
use crate::{Game, Rules};

/// Secrets missed, then guesses made: the smaller the better.
type Outcome = (u64, u64);

/// The secrets, the legal guesses and the tries left.
type State<'a> = (Vec<&'a str>, Vec<&'a str>, Option<u32>);

/// Tries every legal guess at every position, with no bounds.
struct BruteForce<'a> {
    listing: &'a Listing<'a>,
    best: HashMap<State<'a>, Outcome>,
}

impl<'a> BruteForce<'a> {
    fn after(&self, legal: &[&'a str], guess: &str, hint: Pattern) -> Vec<&'a str> {
        let Listing { mode, scoring, .. } = *self.listing;
        let obeys = |next: &&str| {
            mode.broken_clue(scoring, guess.as_bytes(), hint, next.as_bytes())
                .is_none()
        };
        legal.iter().copied().filter(obeys).collect()
    }

    fn parts(&self, secrets: &[&'a str], guess: &str) -> BTreeMap<Pattern, Vec<&'a str>> {
        let mut parts: BTreeMap<Pattern, Vec<&str>> = BTreeMap::new();
        for &secret in secrets.iter().filter(|&&secret| secret != guess) {
            parts
                .entry(self.listing.scoring.score_text(secret, guess))
                .or_default()
                .push(secret);
        }
        parts
    }

    fn is_useful(&self, secrets: &[&'a str], guess: &str) -> bool {
        secrets.contains(&guess) || self.parts(secrets, guess).len() > 1
    }

    fn weigh(
        &mut self,
        secrets: &[&'a str],
        legal: &[&'a str],
        tries: Option<u32>,
        guess: &str,
    ) -> Outcome {
        let mut outcome = (0, secrets.len() as u64);
        for (hint, part) in self.parts(secrets, guess) {
            let (missed, total) =
                self.solve(part, self.after(legal, guess, hint), tries.map(|it| it - 1));
            outcome = (outcome.0 + missed, outcome.1 + total);
        }
        outcome
    }

    fn solve(&mut self, secrets: Vec<&'a str>, legal: Vec<&'a str>, tries: Option<u32>) -> Outcome {
        if tries == Some(0) {
            return (secrets.len() as u64, 0);
        }
        let key = (secrets, legal, tries);
        if let Some(&best) = self.best.get(&key) {
            return best;
        }
        let (secrets, legal, _) = &key;
        let useful: Vec<&str> = legal
            .iter()
            .copied()
            .filter(|guess| self.is_useful(secrets, guess))
            .collect();
        let best = useful
            .iter()
            .map(|guess| self.weigh(secrets, legal, tries, guess))
            .min()
            .unwrap();
        self.best.insert(key, best);
        best
    }
}

/// The outcome of each of `extra`, and every useful legal guess in the order of the ranking.
fn brute_force(listing: &Listing, extra: &[String]) -> (Vec<Outcome>, Vec<(String, Outcome)>) {
    let mut force = BruteForce {
        listing,
        best: HashMap::new(),
    };
    let secrets: Vec<&str> = listing.secrets.iter().map(String::as_str).collect();
    let all: BTreeSet<&str> = listing
        .guesses
        .iter()
        .chain(&listing.secrets)
        .map(String::as_str)
        .collect();
    let mut legal: Vec<&str> = all.into_iter().collect();
    for (guess, hint) in &listing.history {
        legal = force.after(&legal, guess, *hint);
    }
    let tries = listing.tries_left;
    let extra = extra
        .iter()
        .map(|guess| force.weigh(&secrets, &legal, tries, guess))
        .collect();
    let mut ranking = Vec::new();
    for &guess in &legal {
        if secrets.contains(&guess) || tries != Some(1) && force.is_useful(&secrets, guess) {
            ranking.push((
                guess.to_owned(),
                force.weigh(&secrets, &legal, tries, guess),
            ));
        }
    }
    ranking.sort_by_key(|(guess, outcome)| {
        (
            *outcome,
            !listing.secrets.contains(guess),
            !listing.answers.contains(guess),
        )
    });
    (extra, ranking)
}

/// Plays `turns` random guesses against one of the answers.
fn position(
    rng: &mut ChaCha8Rng,
    scoring: Scoring,
    mode: Mode,
    guesses: Vec<String>,
    answers: Vec<String>,
    turns: usize,
) -> Listing<'static> {
    let secret = answers.choose(rng).unwrap();
    let played = guesses.sample(rng, turns).filter(|&guess| guess != secret);
    let history: Vec<(String, Pattern)> = played
        .map(|guess| (guess.clone(), scoring.score_text(secret, guess)))
        .collect();
    let fits = |word: &&String| {
        history
            .iter()
            .all(|(guess, hint)| scoring.score_text(word, guess) == *hint)
    };
    Listing {
        scoring,
        mode,
        length: secret.len(),
        secrets: answers.iter().filter(fits).cloned().collect(),
        history,
        tries_left: *[None, Some(1), Some(2), Some(3), Some(3), Some(4), Some(5)]
            .choose(rng)
            .unwrap(),
        guesses: guesses.into(),
        answers: answers.into(),
    }
}

/// Families of words that differ in a letter or two, over an alphabet so small that letters repeat.
fn look_alikes(seed: u64) -> (Listing<'static>, Vec<String>) {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let length = *[2, 3, 3, 4, 5, 5, 6, 11].choose(rng).unwrap();
    let letters = rng.random_range(3..10);
    let letter = |rng: &mut ChaCha8Rng| b'A' + rng.random_range(0..letters);
    let stems: Vec<Vec<u8>> = (0..rng.random_range(1..4))
        .map(|_| (0..length).map(|_| letter(rng)).collect())
        .collect();
    let word = |rng: &mut ChaCha8Rng, changes: usize| {
        let mut word = stems.choose(rng).unwrap().clone();
        for at in 0..rng.random_range(1..=changes) {
            word[at % length] = letter(rng);
        }
        String::from_utf8(word).unwrap()
    };
    let changes = rng.random_range(1..4);
    let answers: BTreeSet<String> = (0..rng.random_range(3..30))
        .map(|_| word(rng, changes))
        .collect();
    let mut guesses = answers.clone();
    guesses.extend((0..rng.random_range(0..30)).map(|_| word(rng, length)));
    let rules = [
        (Scoring::Counted, Mode::Normal),
        (Scoring::Anywhere, Mode::Normal),
        (Scoring::Counted, Mode::Hard),
        (Scoring::Counted, Mode::Ultra),
    ];
    let (scoring, mode) = *rules.choose(rng).unwrap();
    let extra = vec![
        word(rng, length),
        "Z".repeat(length),
        format!("Z{}", &word(rng, 2)[1..]),
    ];
    let turns = rng.random_range(0..4) / 3;
    (
        position(
            rng,
            scoring,
            mode,
            guesses.into_iter().collect(),
            answers.into_iter().collect(),
            turns,
        ),
        extra,
    )
}

fn codes(seed: u64) -> (Listing<'static>, Vec<String>) {
    let rng = &mut ChaCha8Rng::seed_from_u64(seed);
    let games = [
        (2, 6, false, 0),
        (3, 3, false, 0),
        (2, 7, true, 0),
        (3, 4, false, 1),
        (4, 3, false, 1),
        (4, 4, true, 0),
        (5, 2, false, 0),
        (3, 5, true, 1),
        (2, 10, true, 2),
        (7, 2, false, 1),
    ];
    let (pegs, colors, no_repeats, turns) = games[seed as usize % games.len()];
    let mut options = crate::Options::new(Game::Code);
    (options.pegs, options.colors, options.no_repeats) = (pegs, colors, no_repeats);
    let all = Rules::new(options).unwrap().listing().unwrap().secrets;
    let extra = vec![all.choose(rng).unwrap().clone()];
    (
        position(rng, Scoring::Pegs, Mode::Normal, all.clone(), all, turns),
        extra,
    )
}

fn outcome(listing: &Listing, value: Value) -> Outcome {
    (listing.secrets.len() as u64 - value.found, value.total)
}

fn check_exact((listing, extra): (Listing, Vec<String>)) {
    let (outcomes, mut ranking) = brute_force(&listing, &extra);
    let budget = Budget::default().threads(1);
    for top in [1, 4, 1000] {
        let mut search = Search::new(&listing, &budget).unwrap();
        let ranked = search.rank(top, &budget);
        assert!(
            ranked.iter().all(|(_, value)| value.proven && value.placed),
            "{listing:?}"
        );
        let ranked: Vec<_> = ranked
            .into_iter()
            .map(|(guess, value)| (guess, outcome(&listing, value)))
            .collect();
        assert_eq!(ranked, ranking[..top.min(ranking.len())], "{listing:?}");
    }
    let mut search = Search::new(&listing, &budget).unwrap();
    ranking.extend(extra.into_iter().zip(outcomes));
    for (guess, expected) in ranking.into_iter().rev().take(5) {
        let value = search.evaluate(&guess, &budget);
        assert_eq!(
            (outcome(&listing, value), value.proven),
            (expected, true),
            "{guess} {listing:?}"
        );
        let (tree, is_perfect) = search.strategy(&guess, &budget).unwrap();
        assert_eq!(
            (
                found_and_total(listing.secrets.len(), tree.cost(&search.position)),
                is_perfect
            ),
            ((value.found, value.total), true)
        );
    }
}

#[test]
fn words_agree_with_brute_force() {
    (0..200).map(look_alikes).for_each(check_exact);
}

#[test]
fn codes_agree_with_brute_force() {
    (0..10).map(codes).for_each(check_exact);
}

#[test]
#[ignore = "slow"]
fn many_more_positions_agree_with_brute_force() {
    (200..6000)
        .map(look_alikes)
        .chain((10..200).map(codes))
        .for_each(check_exact);
}

#[test]
fn lists_of_only_some_codes_agree_with_brute_force() {
    for seed in 0..20 {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let all: Vec<String> = (0..25)
            .map(|code| format!("{}{}", code / 5, code % 5))
            .collect();
        // As many as there are codes without repeats, but other ones.
        let mut some: Vec<String> = all.sample(rng, 20).cloned().collect();
        some.sort();
        let guesses = if seed % 2 == 0 { all } else { some.clone() };
        check_exact((
            position(rng, Scoring::Pegs, Mode::Normal, guesses, some, 0),
            Vec::new(),
        ));
    }
}

/// A budget that is spent once it has been asked so many times.
fn stopping_after(checks: u64) -> Budget {
    let asked = Arc::new(AtomicU64::new(0));
    Budget::default()
        .threads(1)
        .stop_when(move || asked.fetch_add(1, Ordering::Relaxed) >= checks)
}

#[test]
fn a_search_cut_short_keeps_true_bounds_and_can_go_on() {
    let mut options = crate::Options::new(Game::Code);
    options.colors = 5;
    let rules = Rules::new(options).unwrap();
    let listing = rules.listing().unwrap();
    let mut search = Search::new(&listing, &Budget::default()).unwrap();
    let (mut calls, mut last) = (0, u64::MAX);
    let best = loop {
        calls += 1;
        let (guess, value) = search.rank(1, &stopping_after(calls)).remove(0);
        assert!(search.floor() <= 2463 && (2463..=last).contains(&value.total));
        assert!(value.least_total <= value.total);
        last = value.total;
        if value.placed {
            break (guess, value.total);
        }
    };
    assert!(calls > 10, "the search was hardly interrupted");
    assert_eq!(best, ("1123".to_owned(), 2463));
}

/// A change to this count means that the search has changed. If that was meant, check the benchmark.
#[test]
fn the_work_for_mastermind_is_pinned() {
    let (rules, budget) = (Rules::usual(Game::Code), Budget::default().threads(1));
    let mut search = Search::new(&rules.listing().unwrap(), &budget).unwrap();
    assert_eq!(search.rank(1, &budget)[0].1.total, 5625);
    assert_eq!(search.work(), 4855);
}
