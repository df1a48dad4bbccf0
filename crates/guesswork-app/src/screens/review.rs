//! A round, graded turn by turn.

use guesswork::{Grade, Review, Seat, Session, Split};
use serde::{Deserialize, Serialize};

use crate::wording::{grading, phrases, reasons};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ReviewScreen {
    /// One for each row of the board.
    pub grades: Vec<GradeScreen>,
    /// The closing sentence.
    pub verdict: String,
    pub proven: bool,
    /// What the figures and the pictures mean, and which words they rest on; a paragraph each.
    pub terms: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct GradeScreen {
    pub guess: String,
    pub hint: String,
    /// How many secrets were left.
    pub before: String,
    pub after: String,
    /// The guess that the coach would have made, or this one if it was as good.
    pub best: String,
    /// From 0 to 1, written from 0 to 100.
    pub skill: Amount,
    /// The guesses that the hint saved. `None` against the dodging host, who leaves nothing to chance.
    pub luck: Option<Amount>,
    /// If not, its amounts must be drawn as estimates.
    pub proven: bool,
    pub remarks: Vec<String>,
    /// That of the guess and that of `best`; none where the guess was as good.
    pub splits: Vec<SplitScreen>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Amount {
    pub value: f64,
    pub text: String,
}

/// A bar for all that was left, cut into a piece for each hint that a guess could get.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SplitScreen {
    pub guess: String,
    /// The chance of each hint, the likeliest first. They add up to 1.
    pub shares: Vec<f64>,
    /// Such as "12 groups, the largest of 5; tests L T".
    pub caption: String,
}

impl ReviewScreen {
    pub fn of(review: &Review, session: &Session) -> Self {
        let grades = review.turns.iter().map(|it| GradeScreen::of(it, session));
        let grades: Vec<GradeScreen> = grades.collect();
        let has_pictures = grades.iter().any(|grade| !grade.splits.is_empty());
        let terms = [
            Some(grading::terms(session.seat()).into()),
            has_pictures.then(|| reasons::picture_terms(session)),
            grading::basis(session),
        ];
        Self {
            grades,
            verdict: grading::verdict(review, session.seat()),
            proven: review.proven,
            terms: terms.into_iter().flatten().collect(),
        }
    }
}

impl GradeScreen {
    fn of(grade: &Grade, session: &Session) -> Self {
        let (points, comparison) = (phrases::points(grade.skill), reasons::Comparison::of(grade));
        let splits = comparison.iter().flat_map(|it| {
            [(&grade.guess, it.played), (&grade.recommended, it.better)]
                .map(|(guess, split)| SplitScreen::of(guess, split))
        });
        let is_as_good = points == phrases::FULL_POINTS;
        Self {
            guess: grade.guess.clone(),
            hint: grade.hint.to_string(),
            before: phrases::grouped(grade.before),
            after: phrases::grouped(grade.after),
            best: if is_as_good {
                &grade.guess
            } else {
                &grade.recommended
            }
            .clone(),
            skill: Amount {
                value: grade.skill,
                text: points.to_string(),
            },
            luck: (session.seat() != Seat::Evil).then(|| Amount {
                value: grade.luck,
                text: phrases::signed(grade.luck),
            }),
            proven: grade.proven,
            remarks: grading::remarks(grade, session),
            splits: splits.collect(),
        }
    }
}

impl SplitScreen {
    fn of(guess: &str, split: &Split) -> Self {
        let mut shares = Vec::from_iter(split.groups.iter().map(|group| group.chance));
        shares.sort_by(|a, b| b.total_cmp(a));
        Self {
            guess: guess.into(),
            shares,
            caption: reasons::caption(split),
        }
    }

    /// The bar in `width` characters: `cut` where a piece ends, and `fill` elsewhere.
    pub fn in_text(&self, width: usize, fill: char, cut: char) -> String {
        let (mut cells, mut end) = (vec![fill; width], 0.0);
        for share in &self.shares {
            end += share * width as f64;
            if let Some(cell) = cells.get_mut((end.round() as usize).max(1) - 1) {
                *cell = cut;
            }
        }
        cells.into_iter().collect()
    }
}
