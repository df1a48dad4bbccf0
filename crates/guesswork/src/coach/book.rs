//! The opening book: the best first guesses on the built-in lists, from `cargo xtask book`.

use super::position::Worth;
use crate::games::hilo::{Interval, Tally};
use crate::games::{Game, Mode};
use crate::options::Options;
use crate::rules::Rules;

/// For each key, a heading `KEY lists FINGERPRINT SECRETS`, and then, best first, lines of
/// `KEY GUESS FOUND TOTAL proven|estimate`.
const BOOK: &str = include_str!("../../data/book.txt");

/// The best first guesses, or none where the book does not cover `rules`.
pub(super) fn openers(rules: &Rules) -> Vec<(String, Worth)> {
    page(rules).into_iter().filter_map(entry).collect()
}

/// The lines for `rules`, without their key.
fn page(rules: &Rules) -> Vec<&'static str> {
    let Some(key) = key(rules) else {
        return Vec::new();
    };
    BOOK.lines()
        .filter_map(|line| line.strip_prefix(&key)?.strip_prefix(' '))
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
        if self.game() == Game::HiLo {
            let whole = Interval::new(self.options().min, self.options().max);
            let tally = whole.tally(whole.middle(), self.tries());
            return Some(tally.total as f64 / whole.count() as f64);
        }
        let page = page(self);
        // The book's own count, since the words themselves may not have been supplied yet.
        let secrets: f64 = page.first()?.rsplit(' ').next()?.parse().ok()?;
        let (_, best) = entry(page.get(1)?)?;
        best.proven.then_some(best.tally.total as f64 / secrets)
    }
}
