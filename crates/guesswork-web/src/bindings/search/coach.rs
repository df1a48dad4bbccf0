//! Advice and reviews, in the coach's own sentences.

use std::time::Duration;

use guesswork::{Budget, Error, Session};
use guesswork_app::{captions, coaching, phrases};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::bindings::snapshot::Snapshot;
use crate::bindings::{Crossing, send};

/// A phone kills a tab that takes much more.
const MEMORY_MIB: usize = 256;

fn budget(seconds: f64) -> Budget {
    let start = stopwatch();
    let elapsed = move || Duration::from_secs_f64((stopwatch() - start).max(0.0) / 1000.0);
    Budget::default()
        .memory_mib(MEMORY_MIB)
        .time_limit(Duration::from_secs_f64(seconds), elapsed)
}

#[wasm_bindgen]
extern "C" {
    /// Milliseconds on a clock that never goes back.
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn stopwatch() -> f64;
}

/// `effort` multiplies the usual time limit, here and in the other two searches.
#[wasm_bindgen(js_name = advice)]
pub fn search_advice(round: Ts<Snapshot>, effort: f64) -> Crossing<AdviceView> {
    let budget = budget(coaching::ADVICE_SECONDS * effort);
    send(&advice(&round.to_rust()?.replay()?, &budget)?)
}

#[wasm_bindgen(js_name = thought)]
pub fn search_thought(round: Ts<Snapshot>, effort: f64) -> Crossing<Thought> {
    let budget = budget(coaching::ADVICE_SECONDS * effort);
    send(&thought(&round.to_rust()?.replay()?, &budget)?)
}

#[wasm_bindgen(js_name = review)]
pub fn search_review(round: Ts<Snapshot>, effort: f64) -> Crossing<ReviewView> {
    let budget = budget(coaching::REVIEW_SECONDS * effort);
    send(&review(&round.to_rust()?.replay()?, &budget)?)
}

#[derive(Serialize, Tsify)]
pub struct AdviceView {
    left: String,
    notes: Vec<&'static str>,
    sample: Vec<String>,
    /// How many candidates the sample leaves out.
    more: Option<String>,
    rarer: Vec<String>,
    guesses: Vec<AdvisedGuess>,
    proven: bool,
}

#[derive(Serialize, Tsify)]
pub struct AdvisedGuess {
    guess: String,
    expected: String,
    figures: String,
}

fn advice(session: &Session, budget: &Budget) -> Result<AdviceView, Error> {
    let candidates = session.candidates(coaching::SAMPLE_COUNT)?;
    let advice = if candidates.count > 0 {
        session.advise(coaching::ADVICE_COUNT, budget)?
    } else {
        Vec::new()
    };
    let guesses = advice.iter().map(|advice| AdvisedGuess {
        guess: advice.guess.clone(),
        expected: format!(
            "{}{:.2}",
            if advice.proven { "" } else { "≈" },
            advice.expected
        ),
        figures: coaching::advice_figures(advice),
    });
    let unnamed = candidates.count - candidates.sample.len() as u128;
    let notes = [
        candidates.widened.then_some(coaching::WIDENED),
        coaching::advice_caveat(&candidates),
    ];
    Ok(AdviceView {
        left: coaching::left(session, &candidates),
        notes: notes.into_iter().flatten().collect(),
        more: (unnamed > 0).then(|| format!("and {} more", phrases::grouped(unnamed))),
        guesses: guesses.collect(),
        proven: advice.iter().all(|advice| advice.proven),
        sample: candidates.sample,
        rarer: candidates.rarer_sample,
    })
}

/// The computer's move in `think`.
#[derive(Serialize, Tsify)]
pub struct Thought {
    guess: Option<String>,
    /// Set once no likely word fits.
    note: Option<&'static str>,
}

fn thought(session: &Session, budget: &Budget) -> Result<Thought, Error> {
    Ok(Thought {
        guess: session.advise(1, budget)?.pop().map(|advice| advice.guess),
        note: session.candidates(0)?.widened.then_some(coaching::WIDENED),
    })
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ReviewView {
    verdict: String,
    proven: bool,
    luck_label: &'static str,
    terms: String,
    grades: Vec<GradeView>,
}

#[derive(Serialize, Tsify)]
pub struct GradeView {
    before: String,
    after: String,
    /// The best guess, where another was made.
    best: Option<String>,
    cost: Amount,
    luck: Amount,
    proven: bool,
    remarks: Vec<String>,
}

/// A number of guesses.
#[derive(Serialize, Tsify)]
pub struct Amount {
    value: f64,
    text: String,
}

fn review(session: &Session, budget: &Budget) -> Result<ReviewView, Error> {
    let review = session.review(budget)?;
    let grades = review.turns.iter().map(|grade| {
        let about = if grade.proven { "" } else { "≈" };
        let amount = |value| Amount {
            value,
            text: format!("{about}{}", phrases::signed(value)),
        };
        GradeView {
            before: phrases::grouped(grade.before),
            after: phrases::grouped(grade.after),
            best: (grade.best != grade.guess).then(|| grade.best.clone()),
            cost: amount(grade.cost),
            luck: amount(grade.luck),
            proven: grade.proven,
            remarks: coaching::remarks(grade),
        }
    });
    Ok(ReviewView {
        verdict: coaching::verdict(&review, session.seat()),
        proven: review.proven,
        terms: captions::review_terms(session.seat()),
        luck_label: coaching::luck_label(session.seat()),
        grades: grades.collect(),
    })
}
