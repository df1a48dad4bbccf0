//! Perfect play by trying every legal guess at every turn.
//!
//! It shares no shortcut with the search: it has no bounds, symmetry or forced sets, counts every
//! try, and even plays guesses that tell nothing. It knows no game, only the rules that it is given.

use std::collections::HashMap;
use std::hash::Hash;

/// Some of a game's words, a bit for each.
pub(crate) type Set = u128;

/// Secrets missed, then guesses made, both by weight: the smaller the better.
pub(crate) type Outcome = (u64, u64);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct State {
    pub secrets: Set,
    pub legal: Set,
    pub tries: u32,
}

/// One hint that a guess may get, short of a win.
#[derive(Clone, Copy)]
struct Reply {
    /// The secrets that give it.
    secrets: Set,
    /// The guesses that it allows from then on.
    legal: Set,
}

pub(crate) struct BruteForce {
    /// For each guess.
    replies: Vec<Vec<Reply>>,
    /// For each word.
    pub weights: Vec<u64>,
    best: HashMap<State, Outcome>,
}

/// The words among the first `count` that pass `test`.
pub(crate) fn set_of(count: usize, test: impl Fn(usize) -> bool) -> Set {
    assert!(count <= Set::BITS as usize, "too many for brute force");
    (0..count)
        .filter(|&word| test(word))
        .fold(0, |set, word| set | 1 << word)
}

fn members(set: Set) -> impl Iterator<Item = usize> {
    let without_first = |&set: &Set| Some(set & set.wrapping_sub(1));
    let rests = std::iter::successors(Some(set), without_first).take_while(|&rest| rest != 0);
    rests.map(|rest| rest.trailing_zeros() as usize)
}

impl BruteForce {
    /// For `count` words, numbered from 0. `hint` and `legal_after` take a secret and a guess.
    pub(crate) fn new<Hint: Eq + Hash>(
        count: usize,
        secrets: Set,
        hint: impl Fn(usize, usize) -> Hint,
        legal_after: impl Fn(usize, usize) -> Set,
    ) -> Self {
        let replies_to = |guess: usize| {
            let mut replies = HashMap::new();
            for secret in members(secrets).filter(|&secret| secret != guess) {
                let reply = replies.entry(hint(secret, guess)).or_insert_with(|| Reply {
                    secrets: 0,
                    legal: legal_after(secret, guess),
                });
                reply.secrets |= 1 << secret;
            }
            replies.into_values().collect()
        };
        Self {
            replies: (0..count).map(replies_to).collect(),
            weights: vec![1; count],
            best: HashMap::new(),
        }
    }

    pub(crate) fn weigh(&self, secrets: Set) -> u64 {
        members(secrets).map(|secret| self.weights[secret]).sum()
    }

    /// The outcome of perfect play.
    pub(crate) fn best(&mut self, state: State) -> Outcome {
        if state.tries == 0 {
            return (self.weigh(state.secrets), 0);
        }
        if let Some(&best) = self.best.get(&state) {
            return best;
        }
        let outcomes = members(state.legal).map(|guess| self.after(state, guess));
        let best = outcomes.min().expect("a secret is always a legal guess");
        self.best.insert(state, best);
        best
    }

    /// The outcome of `guess`, legal or not, with perfect play after it.
    pub(crate) fn after(&mut self, state: State, guess: usize) -> Outcome {
        let (mut missed, mut total) = (0, self.weigh(state.secrets));
        for at in 0..self.replies[guess].len() {
            let reply = self.replies[guess][at];
            let next = State {
                secrets: state.secrets & reply.secrets,
                legal: state.legal & reply.legal,
                tries: state.tries - 1,
            };
            if next.secrets != 0 {
                let rest = self.best(next);
                (missed, total) = (missed + rest.0, total + rest.1);
            }
        }
        (missed, total)
    }
}
