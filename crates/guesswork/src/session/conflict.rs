//! Hints that no secret fits, and the fewest of them to blame.

use super::pool::Pool;
use crate::error::{Error, Result};
use crate::games::{Hint, Move, Speaker, Verdict};
use crate::rules::Rules;

/// Passes if a secret that the computer knows fits `moves`, or the one that they found.
pub(super) fn check(rules: &Rules, moves: &[Move], speaker: Speaker) -> Result<()> {
    check_conceivable(rules, moves, speaker)?;
    let known = |moves: &[Move]| Pool::of(rules, moves).is_ok_and(|pool| pool.secrets.count() > 0);
    if moves.last().is_some_and(|last| rules.is_win(last)) || known(moves) {
        return Ok(());
    }
    let turns = culprits(moves, known);
    let named = name(rules, moves, &turns, speaker);
    let message = format!(
        "Conflict: no word that I know fits {named}. You may be right, and the word new to me."
    );
    let mut conflict = Error::conflict(message, turns);
    conflict.only_unlisted = true;
    Err(conflict)
}

/// Passes if anything at all fits `moves`, whatever the word lists hold.
pub(super) fn check_conceivable(rules: &Rules, moves: &[Move], speaker: Speaker) -> Result<()> {
    let conceivable = |moves: &[Move]| rules.rulebook().conceivable(moves);
    if conceivable(moves) {
        return Ok(());
    }
    let turns = culprits(moves, conceivable);
    let named = name(rules, moves, &turns, speaker);
    let message = match turns.len() {
        1 => format!("Conflict: {named} is impossible for {}.", rules.subject()),
        2 => format!("Conflict: {named} cannot both be right."),
        _ => format!("Conflict: {named} cannot all be right."),
    };
    Err(Error::conflict(message, turns))
}

/// Turn numbers that `fit` rejects together, none of which can be dropped. Later turns are
/// dropped first, which leaves the earlier ones.
fn culprits(moves: &[Move], fit: impl Fn(&[Move]) -> bool) -> Vec<usize> {
    let mut kept = moves.to_vec();
    let mut turns: Vec<usize> = (1..=moves.len()).collect();
    for at in (0..moves.len()).rev() {
        let dropped = kept.remove(at);
        if fit(&kept) {
            kept.insert(at, dropped);
        } else {
            turns.remove(at);
        }
    }
    turns
}

fn name(rules: &Rules, moves: &[Move], turns: &[usize], speaker: Speaker) -> String {
    let mut names: Vec<String> = (turns.iter())
        .map(|&turn| {
            let (guess, pattern) = &moves[turn - 1];
            match (rules.rulebook().hint(guess, *pattern), speaker) {
                (Hint::Number(Verdict::High), Speaker::Thinker) => {
                    format!("guess {turn} (lower than {guess})")
                }
                (Hint::Number(Verdict::Low), Speaker::Thinker) => {
                    format!("guess {turn} (higher than {guess})")
                }
                (hint, _) => format!("guess {turn} ({guess} = {hint})"),
            }
        })
        .collect();
    let last = names.pop().unwrap_or_else(|| "these rules".into());
    if names.is_empty() {
        last
    } else {
        format!("{} and {last}", names.join(", "))
    }
}
