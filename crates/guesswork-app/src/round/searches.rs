//! The searches about the position on the board: which are under way, and what they have found.

use std::time::Duration;

use guesswork::Session;

use super::task::{Finding, Job, Task};
use crate::screens::coach::{AdviceScreen, LeftScreen};
use crate::screens::review::ReviewScreen;

/// The share of the time limit for a first estimate, which is shown at once.
const FIRST_LOOK: f64 = 0.15;
/// Nobody waits for a sharper figure, so it may take longer, unless the user set a limit.
const LAST_LOOK: u32 = 5;

#[derive(Debug, Default)]
pub(super) struct Searches {
    /// The user's own limit.
    time_limit: Option<Duration>,
    /// Whether an estimate comes first, and is replaced by better ones.
    sharpens: bool,
    tickets: u32,
    running: Vec<Running>,
    pub found: Found,
}

#[derive(Debug, Default)]
pub(super) struct Found {
    pub left: Option<LeftScreen>,
    pub advice: Option<AdviceScreen>,
    pub review: Option<ReviewScreen>,
    pub failure: Option<String>,
}

#[derive(Debug)]
struct Running {
    ticket: u32,
    task: Task,
    /// Whether an earlier look has reported.
    has_estimate: bool,
    /// The limits of the looks still to come, the next one last.
    later: Vec<Duration>,
}

impl Searches {
    pub(super) fn new(time_limit: Option<Duration>, sharpens: bool) -> Self {
        Self {
            time_limit,
            sharpens,
            ..Self::default()
        }
    }

    pub(super) fn are_running(&self) -> bool {
        !self.running.is_empty()
    }

    pub(super) fn start(&mut self, task: Task, session: &Session) -> Option<Job> {
        let (usual, own) = (task.usual_time(), self.time_limit);
        let limit = own.unwrap_or(usual);
        let mut looks = vec![limit];
        if self.sharpens && matches!(task, Task::Advice | Task::Review) {
            // A long limit must not put the first estimate off.
            let first = limit.min(usual.div_f64(FIRST_LOOK)).mul_f64(FIRST_LOOK);
            let last = own.is_none().then(|| usual * LAST_LOOK);
            looks = last.into_iter().chain([limit, first]).collect();
        }
        self.running.retain(|running| running.task != task);
        self.look(task, session, false, looks)
    }

    fn look(
        &mut self,
        task: Task,
        session: &Session,
        has_estimate: bool,
        mut later: Vec<Duration>,
    ) -> Option<Job> {
        let time_limit = later.pop()?;
        self.tickets += 1;
        self.running.push(Running {
            ticket: self.tickets,
            task,
            has_estimate,
            later,
        });
        Some(Job {
            ticket: self.tickets,
            task,
            session: session.clone(),
            time_limit,
        })
    }

    pub(super) fn awaits(&self, ticket: u32) -> bool {
        self.running.iter().any(|running| running.ticket == ticket)
    }

    /// Takes in a result, and returns the job that would sharpen it.
    pub(super) fn report(
        &mut self,
        ticket: u32,
        finding: Finding,
        session: &Session,
    ) -> Option<Job> {
        let at = self.running.iter().position(|it| it.ticket == ticket)?;
        let Running { task, later, .. } = self.running.remove(at);
        let is_estimate = finding.is_estimate();
        match finding {
            Finding::Left(left) => self.found.left = Some(*left),
            Finding::Advice(advice) => self.found.advice = Some(advice),
            Finding::Review(review) => self.found.review = Some(review),
            Finding::Failure(why) => self.found.failure = Some(why),
            Finding::Guess(_) => {}
        }
        is_estimate.then(|| self.look(task, session, true, later))?
    }

    /// No further look is taken. One that is cut short may know less than the one before it, so it
    /// counts only if it is the first.
    pub(super) fn settle(&mut self) {
        self.running.retain(|running| !running.has_estimate);
        self.running.iter_mut().for_each(|it| it.later.clear());
    }

    /// Forgets all, for a new position. Returns whether any search was under way.
    pub(super) fn clear(&mut self) -> bool {
        self.found = Found::default();
        !std::mem::take(&mut self.running).is_empty()
    }
}
