//! The opening book: the best first guesses under the usual rules, from `cargo xtask book`.

use super::worth::Worth;
use crate::games::Board;
use crate::games::hilo::Tally;
use crate::games::mode::Mode;
use crate::rules::Rules;

/// For each key, a heading `KEY lists FINGERPRINT SECRETS`, and then, best first, lines of
/// `KEY GUESS FOUND TOTAL proven|estimate`.
const BOOK: &str = include_str!("../../data/book.txt");

/// The best first guesses, or none where the book does not cover `rules`.
pub(super) fn openers(rules: &Rules) -> Vec<(String, Worth)> {
    page(rules).into_iter().filter_map(entry).collect()
}

/// The guesses that the best opener averages, if the book has proven it the best.
pub(super) fn par(rules: &Rules) -> Option<f64> {
    let page = page(rules);
    // The book's own count, since the words themselves may not have been supplied yet.
    let secrets: f64 = page.first()?.rsplit(' ').next()?.parse().ok()?;
    let (_, best) = entry(page.get(1)?)?;
    best.proven.then_some(best.tally.total as f64 / secrets)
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

/// The game's name, and then what sets its secrets: `word/hard/common/5` for a word list
/// (with `/es` for Spanish), `code/4/6` for pegs and colours, or else the length alone.
fn key(rules: &Rules) -> Option<String> {
    let (game, options) = (rules.game(), rules.options());
    if rules.tries() != Rules::usual(game).tries() {
        return None;
    }
    if game.uses_words() {
        return key_of_words(rules);
    }
    match rules.rulebook().board(&[]) {
        Board::Pegs { pegs } if !options.no_repeats => {
            Some(format!("{game}/{pegs}/{}", options.colors))
        }
        Board::Pegs { .. } => None,
        _ => (options.mode == Mode::Normal).then_some(format!("{game}/{}", options.length?)),
    }
}

fn key_of_words(rules: &Rules) -> Option<String> {
    let options = rules.options();
    let usual_guesses = options
        .guesses
        .as_ref()
        .is_none_or(|list| list.name() == Some("builtin"));
    let mode = match options.mode {
        Mode::Normal => "normal",
        Mode::Hard => "hard",
        Mode::Ultra => "ultra",
    };
    let language = options
        .language
        .map_or(String::new(), |it| format!("/{it}"));
    let key = format!(
        "{}/{mode}/{}/{}{language}",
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
