//! The opening book: the best first guesses on the built-in lists, from `cargo xtask book`.

use super::position::Worth;
use crate::games::hilo::{Interval, Tally};
use crate::games::{Game, Mode};
use crate::options::Options;
use crate::rules::Rules;

/// Lines of `KEY GUESS FOUND TOTAL proven|estimate`, best first within a key.
const BOOK: &str = include_str!("../../data/book.txt");

/// The best first guesses, or none where the book does not cover `rules`.
pub(super) fn openers(rules: &Rules) -> Vec<(String, Worth)> {
    let Some(key) = key(rules) else {
        return Vec::new();
    };
    BOOK.lines()
        .filter_map(|line| entry(line.strip_prefix(&key)?.strip_prefix(' ')?))
        .collect()
}

fn key(rules: &Rules) -> Option<String> {
    let (options, usual) = (rules.options(), Rules::usual(rules.game()));
    if rules.tries() != usual.tries() {
        return None;
    }
    if options.game == Game::Code {
        let Options {
            pegs,
            colors,
            no_repeats,
            ..
        } = *options;
        return (!no_repeats).then(|| format!("code/{pegs}/{colors}"));
    }
    let usual_guesses = options
        .guesses
        .as_ref()
        .is_none_or(|list| list.name() == Some("builtin"));
    let mode = match options.mode {
        Mode::Normal => "normal",
        Mode::Hard => "hard",
        Mode::Ultra => "ultra",
    };
    let key = format!(
        "{}/{mode}/{}/{}",
        options.game,
        options.answers.name()?,
        options.length?
    );
    usual_guesses.then_some(key)
}

fn entry(fields: &str) -> Option<(String, Worth)> {
    let [guess, found, total, standing] = fields.split(' ').collect::<Vec<_>>()[..] else {
        return None;
    };
    let tally = Tally {
        found: found.parse().ok()?,
        total: total.parse().ok()?,
    };
    Some((
        guess.to_owned(),
        Worth {
            tally,
            proven: standing == "proven",
        },
    ))
}

impl Rules {
    /// The guesses that perfect play averages, where that is proven and needs no search: in
    /// `hilo`, and for the rules in the opening book. A secret not found counts all its tries.
    pub fn par(&self) -> Option<f64> {
        let tally = match self.game() {
            Game::HiLo => {
                let whole = Interval::new(self.options().min, self.options().max);
                whole.tally(whole.middle(), self.tries())
            }
            _ => {
                openers(self)
                    .first()
                    .filter(|(_, worth)| worth.proven)?
                    .1
                    .tally
            }
        };
        Some(tally.total as f64 / self.secret_count() as f64)
    }
}
