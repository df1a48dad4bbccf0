//! A round, graded turn by turn.

use guesswork::{Review, Seat};
use serde::{Deserialize, Serialize};

use crate::wording::{captions, coaching, phrases};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ReviewScreen {
    /// One for each row of the board.
    pub grades: Vec<GradeScreen>,
    /// The closing sentence.
    pub verdict: String,
    pub proven: bool,
    /// What luck is called here.
    pub luck_label: String,
    /// What the two figures mean.
    pub terms: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct GradeScreen {
    pub guess: String,
    pub hint: String,
    /// How many secrets were left.
    pub before: String,
    pub after: String,
    pub best: String,
    pub cost: Amount,
    pub luck: Amount,
    /// If not, its amounts must be drawn as estimates.
    pub proven: bool,
    pub remarks: Vec<String>,
}

/// A number of guesses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Amount {
    pub value: f64,
    pub text: String,
}

impl ReviewScreen {
    pub fn of(review: &Review, seat: Seat) -> Self {
        let grades = review.turns.iter().map(|grade| GradeScreen {
            guess: grade.guess.clone(),
            hint: grade.hint.to_string(),
            before: phrases::grouped(grade.before),
            after: phrases::grouped(grade.after),
            best: grade.best.clone(),
            cost: Amount {
                value: grade.cost,
                text: phrases::decimal(grade.cost),
            },
            luck: Amount {
                value: grade.luck,
                text: phrases::signed(grade.luck),
            },
            proven: grade.proven,
            remarks: coaching::remarks(grade),
        });
        Self {
            grades: grades.collect(),
            verdict: coaching::verdict(review, seat),
            proven: review.proven,
            luck_label: coaching::luck_label(seat).into(),
            terms: captions::review_terms(seat),
        }
    }
}
