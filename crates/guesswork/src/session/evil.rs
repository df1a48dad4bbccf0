//! The host that commits to no secret.

use std::cmp::Reverse;

use super::pool::Pool;
use crate::error::{Error, ErrorKind, Result};
use crate::games::Move;
use crate::games::scoring::Pattern;
use crate::rules::Rules;

/// The hint that keeps the most secrets, and among those gives the least away. The winning hint
/// gives the most away and keeps one secret, so it comes only when there is no other.
pub(super) fn reply(rules: &Rules, moves: &[Move], guess: &str) -> Result<Pattern> {
    // Every secret that is left gives the same hint again.
    if let Some(&(_, pattern)) = moves.iter().find(|(earlier, _)| earlier == guess) {
        return Ok(pattern);
    }
    let rulebook = rules.rulebook();
    let parts = Pool::of(rules, moves)?
        .secrets
        .split(guess, |secret| rulebook.score(secret, guess));
    let kept = parts.into_iter().min_by_key(|&(pattern, size)| {
        (
            Reverse(size),
            rulebook.hint(guess, pattern).closeness(),
            pattern,
        )
    });
    kept.map(|(pattern, _)| pattern).ok_or_else(|| {
        Error::new(
            ErrorKind::Data,
            "No word of today's lists fits this round's hints, so it cannot go on.",
        )
    })
}
