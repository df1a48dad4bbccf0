//! What is left, and what to guess.

use guesswork_app::screens::coach::{AdviceScreen, LeftScreen, Sample};

/// Secrets are named only `after_a_hint`, since before one they are just the start of the list.
pub(crate) fn left(left: &LeftScreen, after_a_hint: bool) -> Vec<String> {
    let samples = left.likely.iter().chain(&left.rarer);
    (left.widened.iter().cloned())
        .chain([count(left)])
        .chain(samples.filter(|_| after_a_hint).map(named))
        .collect()
}

pub(crate) fn count(left: &LeftScreen) -> String {
    format!("Left: {}.", left.summary)
}

fn named(sample: &Sample) -> String {
    let secrets: Vec<&str> = (sample.secrets.iter().chain(&sample.more))
        .map(String::as_str)
        .collect();
    format!("{}: {}", sample.label, secrets.join(" "))
}

pub(crate) fn ranking(advice: &AdviceScreen, left: &LeftScreen) -> Vec<String> {
    let lines = advice.guesses.iter().enumerate().map(|(rank, advised)| {
        let label = match (rank, advised.proven) {
            (0, true) => "Best:",
            (0, false) => "Try: ",
            _ => "Or:  ",
        };
        format!("{label} {}  {}", advised.guess, advised.figures)
    });
    lines.chain(left.caveat.clone()).collect()
}
