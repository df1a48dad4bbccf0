//! The searches that a round needs. A front end runs them where it likes: in place, on a thread or
//! in a worker.

use std::time::Duration;

use guesswork::{Board, Budget, Error, Session, internal};
use serde::{Deserialize, Serialize};

use crate::screens::coach::{AdviceScreen, LeftScreen};
use crate::screens::review::ReviewScreen;
use crate::wording::coaching::{ADVICE_COUNT, ADVICE_SECONDS, REVIEW_SECONDS, SAMPLE_COUNT};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Task {
    /// What is still possible.
    Left,
    Advice,
    /// The computer's own move.
    Guess,
    Review,
}

#[derive(Clone, Debug)]
pub struct Job {
    pub ticket: u32,
    pub task: Task,
    pub session: Session,
    pub time_limit: Duration,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Finding {
    Left(LeftScreen),
    Advice(AdviceScreen),
    Guess(String),
    Review(ReviewScreen),
    /// Why there is none.
    Failure(String),
}

impl Task {
    pub(super) fn usual_time(self) -> Duration {
        Duration::from_secs_f64(match self {
            Task::Left | Task::Advice | Task::Guess => ADVICE_SECONDS,
            Task::Review => REVIEW_SECONDS,
        })
    }

    pub fn run(self, session: &Session, budget: &Budget) -> Result<Finding, Error> {
        Ok(match self {
            Task::Left => {
                Finding::Left(LeftScreen::of(session, &session.candidates(SAMPLE_COUNT)?))
            }
            Task::Advice => {
                Finding::Advice(AdviceScreen::of(&session.advise(ADVICE_COUNT, budget)?))
            }
            Task::Guess => match session.advise(1, budget)?.pop() {
                Some(best) => Finding::Guess(best.guess),
                None => Finding::Failure("I have no guess left to make.".into()),
            },
            Task::Review => {
                Finding::Review(ReviewScreen::of(&session.review(budget)?, session.seat()))
            }
        })
    }
}

impl Job {
    /// Whether it is a formula, and so not worth a thread.
    pub fn is_instant(&self) -> bool {
        let board = internal::empty_board(self.session.rules());
        matches!(board, Board::Numbers { .. }) && self.task != Task::Review
    }
}

impl Finding {
    /// Whether more time could improve it.
    pub(super) fn is_estimate(&self) -> bool {
        match self {
            Finding::Advice(advice) => !advice.proven,
            Finding::Review(review) => !review.proven,
            Finding::Left(_) | Finding::Guess(_) | Finding::Failure(_) => false,
        }
    }
}

impl From<Error> for Finding {
    fn from(error: Error) -> Self {
        Finding::Failure(error.to_string())
    }
}
