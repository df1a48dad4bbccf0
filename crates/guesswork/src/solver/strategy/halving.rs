//! Perfect play on numbers, which needs no search: always guess the middle.

use crate::games::Board;
use crate::games::Verdict;
use crate::games::hilo::{Interval, judge};
use crate::rules::Rules;

/// The secrets, if they are a run of numbers. Asking the board spares other games from listing theirs.
pub(crate) fn all_numbers(rules: &Rules) -> Option<Interval> {
    match rules.rulebook().board(&[]) {
        Board::Numbers { min, max, .. } => Some(Interval::new(min, max)),
        _ => None,
    }
}

/// The guesses made against `secret`: `opener`, and then the middle of what is left.
pub(super) fn line(
    mut left: Interval,
    opener: i128,
    secret: i128,
    tries: Option<u32>,
) -> Vec<String> {
    let (mut guess, mut line) = (opener, Vec::new());
    loop {
        line.push(guess.to_string());
        let verdict = judge(secret, guess);
        if verdict == Verdict::Correct || tries == Some(line.len() as u32) {
            return line;
        }
        left = left.narrow(guess, verdict);
        guess = left.middle();
    }
}
