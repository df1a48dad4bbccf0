//! What is left, and the best guesses.

use guesswork::{Advice, Board, Candidates, Session, internal};
use serde::{Deserialize, Serialize};

use crate::wording::{coaching, phrases};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CoachScreen {
    /// Each is `None` until its search has reported.
    pub left: Option<LeftScreen>,
    pub advice: Option<AdviceScreen>,
    /// Why a search gave nothing.
    pub failure: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct LeftScreen {
    /// Such as "7 likely words, and 8 rarer ones".
    pub summary: String,
    /// Set once no likely word fits.
    pub widened: Option<String>,
    /// The condition under which advice holds, while rarer words still fit.
    pub caveat: Option<String>,
    /// `None` for numbers, which the summary says all about.
    pub likely: Option<Sample>,
    pub rarer: Option<Sample>,
}

/// The first of some secrets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Sample {
    pub label: String,
    pub secrets: Vec<String>,
    /// Such as "and 12 more".
    pub more: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct AdviceScreen {
    /// Best first.
    pub guesses: Vec<AdvisedGuess>,
    pub proven: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct AdvisedGuess {
    pub guess: String,
    /// The guesses to expect, such as "3.42". Unless it is `proven`, it must be drawn as an estimate.
    pub expected: String,
    pub win_chance: f64,
    pub could_be_secret: bool,
    pub proven: bool,
    /// All of that in words.
    pub figures: String,
}

impl LeftScreen {
    pub fn of(session: &Session, candidates: &Candidates) -> Self {
        let is_listed = !matches!(
            internal::empty_board(session.rules()),
            Board::Numbers { .. }
        );
        let sample = |label: &str, secrets: &[String], count: u128| {
            let unnamed = count - secrets.len() as u128;
            (is_listed && count > 0).then(|| Sample {
                label: label.into(),
                secrets: secrets.into(),
                more: (unnamed > 0).then(|| format!("and {} more", phrases::grouped(unnamed))),
            })
        };
        let rarer = candidates.also_possible as u128;
        let label = if rarer > 0 { "Likely" } else { "Possible" };
        Self {
            summary: coaching::left(session, candidates),
            widened: (candidates.widened && candidates.count > 0).then(|| coaching::WIDENED.into()),
            caveat: coaching::advice_caveat(candidates).map(String::from),
            likely: sample(label, &candidates.sample, candidates.count),
            rarer: sample("Rarer", &candidates.rarer_sample, rarer),
        }
    }
}

impl AdviceScreen {
    pub fn of(advice: &[Advice]) -> Self {
        let guesses = advice.iter().map(|advice| AdvisedGuess {
            guess: advice.guess.clone(),
            expected: format!("{:.2}", advice.expected),
            win_chance: advice.win_chance,
            could_be_secret: advice.could_be_secret,
            proven: advice.proven,
            figures: coaching::advice_figures(advice),
        });
        Self {
            guesses: guesses.collect(),
            proven: advice.iter().all(|advice| advice.proven),
        }
    }
}
