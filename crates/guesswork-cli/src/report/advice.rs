//! What is left, and what to guess.

use guesswork::{Advice, Candidates, Game, Session};
use guesswork_shared::coaching;
use guesswork_shared::phrases::grouped;

pub(crate) fn left(session: &Session, candidates: &Candidates) -> Vec<String> {
    let mut lines = Vec::new();
    if candidates.widened && candidates.count > 0 {
        lines.push(coaching::WIDENED.to_owned());
    }
    lines.push(format!("Left: {}.", coaching::left(session, candidates)));
    if session.rules().game() != Game::HiLo && !session.view().turns.is_empty() {
        let label = if candidates.also_possible > 0 {
            "Likely"
        } else {
            "Possible"
        };
        lines.extend(named(label, &candidates.sample, candidates.count));
        lines.extend(named(
            "Rarer",
            &candidates.rarer_sample,
            candidates.also_possible as u128,
        ));
    }
    lines
}

fn named(label: &str, sample: &[String], count: u128) -> Option<String> {
    let more = match count - sample.len() as u128 {
        0 => String::new(),
        more => format!(" and {} more", grouped(more)),
    };
    (count > 0).then(|| format!("{label}: {}{more}", sample.join(" ")))
}

pub(crate) fn ranking(advice: &[Advice], candidates: &Candidates) -> Vec<String> {
    let lines = advice.iter().enumerate().map(|(rank, advice)| {
        let label = match (rank, advice.proven) {
            (0, true) => "Best:",
            (0, false) => "Try: ",
            _ => "Or:  ",
        };
        format!(
            "{label} {}  {}",
            advice.guess,
            coaching::advice_figures(advice)
        )
    });
    lines
        .chain(coaching::advice_caveat(candidates).map(String::from))
        .collect()
}
