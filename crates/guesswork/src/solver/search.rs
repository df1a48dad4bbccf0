//! The search from one position: quick strategies first, then ever wider ones, then the proof.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::budget::{Budget, Progress, Stopped};
use super::contest::{Openers, WIDTHS};
use super::cost::{Cost, MISS, UNKNOWN, floor_by_size, forced};
use super::memo::Memo;
use super::node::Shared;
use super::plan::Pick;
use super::position::{Position, Word};
use super::rough::Rough;

use super::standings::Standings;
use super::table::{self, Fitted};

use super::tree::Tree;
use super::worker::{EXACT, Job, Worker};
use crate::error::{Error, ErrorKind};
use crate::games::listing::Listing;

/// How many guesses the quick strategies compare at a position, round by round.
const BREADTHS: [usize; 5] = [8, 64, 512, 4096, 32_768];

/// The rounds of [`BREADTHS`] that come before a slow table.
const EARLY_ROUNDS: usize = 2;

/// The search recurses, so it leaves alone the odd lists whose games last longer than this.
const DEEPEST: usize = 100;

/// What a first guess achieves with the best play known after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Value {
    /// The secrets found within the tries. On a list too long for the time, only an estimate.
    pub found: u64,
    /// The guesses over all secrets, this one included. A secret not found counts all its tries.
    pub total: u64,
    /// No strategy with this guess finds more secrets,
    pub most_found: u64,
    /// nor finds that many with fewer guesses.
    pub least_total: u64,
    /// Whether `found` and `total` are exact.
    pub proven: bool,
    /// In a ranking, whether the place is exact too: no guess that is not above this one beats it.
    pub placed: bool,
}

pub(crate) struct Search {
    pub(super) position: Position,
    /// The bytes left for the table and the memo, until they are made.
    room: Option<usize>,
    shared: Option<Shared>,
    standings: Mutex<Standings>,
    /// Every useful first guess, once they have been scanned.
    pub(super) openers: Option<Openers>,
    /// How many places of the ranking are proven.
    pub(super) placed: usize,
    /// The best quick strategy, with its cost.
    rough: Option<(Cost, Tree)>,
}

/// The bytes that a search of so many words has for its table and its memo.
pub(super) fn room(words: usize, length: usize, budget: &Budget) -> Result<usize, Error> {
    /// The program itself, which no limit can shrink.
    const PROGRAM: usize = 12 << 20;
    /// Enough for a tiny list, however low the limit.
    const LEAST: usize = 1 << 19;
    // Each word is held as text and as symbols, and may have a step in two strategies.
    let lists = words.saturating_mul(200 + 8 * length);
    let room = budget.memory_bytes().checked_sub(lists).ok_or_else(|| {
        let needed = (lists + PROGRAM).div_ceil(1 << 20);
        let message =
            format!("So long a list is past the memory limit. Allow at least {needed} MiB.");
        Error::new(ErrorKind::TooLarge, message)
    })?;
    Ok(room.saturating_sub(PROGRAM).max(LEAST))
}

impl Search {
    /// Takes the memory limit from `budget`. The real work waits until it is asked for.
    pub(crate) fn new(listing: &Listing, budget: &Budget) -> Result<Self, Error> {
        let room = room(
            listing.guesses.len().max(listing.secrets.len()),
            listing.length,
            budget,
        )?;
        Ok(Self {
            position: Position::new(listing)?,
            room: Some(room),
            shared: None,
            standings: Mutex::default(),
            openers: None,
            placed: 0,
            rough: None,
        })
    }

    /// Up to `top` useful guesses, best first, and at least one.
    pub(crate) fn rank(&mut self, top: usize, budget: &Budget) -> Vec<(String, Value)> {
        self.rank_proving(top.max(1), top.max(1), budget)
    }

    /// As [`Search::rank`], but content once the first `places` are proven.
    pub(super) fn rank_proving(
        &mut self,
        top: usize,
        places: usize,
        budget: &Budget,
    ) -> Vec<(String, Value)> {
        if self.position.secrets.len() == 1 || self.position.tries == 1 {
            return self.rank_candidates(top);
        }
        if let Err(estimate) = self.start(None, budget) {
            return vec![estimate];
        }
        if self.prepare(None, top, budget) {
            // Being stopped is no failure: the standings hold all that was found.
            let _ = self.contest(top, places, budget);
        }
        let leaders: Vec<Word> = self.standings().leaders().take(top).collect();
        let entry = |(place, guess): (usize, Word)| {
            let value = Value {
                placed: place < self.placed,
                ..self.value(guess)
            };
            (self.position.text(guess), value)
        };
        leaders.into_iter().enumerate().map(entry).collect()
    }

    /// The value of any guess of the right length, listed or not.
    pub(crate) fn evaluate(&mut self, guess: &str, budget: &Budget) -> Value {
        let guess = self.position.word(guess);
        if let Err((_, estimate)) = self.start(Some(guess), budget) {
            return estimate;
        }
        if self.value(guess).proven {
            return self.value(guess);
        }
        if self.prepare(Some(guess), 1, budget) {
            let widths = WIDTHS.iter().map(|&(width, _)| width).chain([EXACT]);
            for width in widths {
                let mut worker = Worker::new(self.job(budget, width));
                if self.weigh(&mut worker, guess, UNKNOWN).is_err() {
                    self.salvage(guess, budget);
                    break;
                }
                self.report(budget, guess, 0, 1);
            }
        }
        self.value(guess)
    }

    /// The best strategy known for a guess that has been ranked or evaluated, and whether it is the
    /// perfect one. `None` if the time did not suffice for any.
    pub(super) fn strategy(&mut self, guess: &str, budget: &Budget) -> Option<(Tree, bool)> {
        let guess = self.position.word(guess);
        let bounds = self.standings().of(guess);
        let proven = bounds.lower == bounds.upper;
        let mut best = self.rough.take().filter(|(_, tree)| tree.opener() == guess);
        if !self.is_forced()
            && (proven || bounds.width > 0)
            && !self.lacks_table()
            && self.prepare(Some(guess), 1, budget)
        {
            let mut worker = Worker::new(self.job(budget, EXACT));
            if proven && let Ok(tree) = worker.plan(guess, Pick::Perfect) {
                return Some((tree, true));
            }
            let tree = worker.plan(guess, Pick::Remembered).ok()?;
            let cost = tree.cost(&self.position);
            if best.as_ref().is_none_or(|(rough, _)| cost < *rough) {
                best = Some((cost, tree));
            }
        }
        let tree = match best {
            Some((_, tree)) => tree,
            None => Rough::new(&self.position, budget, 1)
                .plan(Some(guess))
                .ok()?,
        };
        // Without a table a proof is mere luck, but the same luck every time.
        Some((tree, self.is_forced() || proven && self.lacks_table()))
    }

    /// No strategy at all costs less than this.
    pub(super) fn floor(&self) -> Cost {
        let standings = self.standings();
        let lowest = |openers: &Openers| {
            (openers
                .distinct
                .iter()
                .map(|it| standings.of(it.guess).lower.max(it.floor)))
            .min()
        };
        self.openers
            .as_ref()
            .and_then(lowest)
            .unwrap_or_else(|| self.floor_by_size())
    }

    /// How many guesses have been weighed.
    #[cfg(test)]
    pub(super) fn nodes(&self) -> u64 {
        (self.shared.as_ref()).map_or(0, |shared| {
            shared.nodes.load(std::sync::atomic::Ordering::Relaxed)
        })
    }

    /// Whether a proof is ruled out, since the table does not fit.
    pub(super) fn lacks_table(&self) -> bool {
        self.room.is_none() && self.shared.is_none()
    }

    /// The secrets found and the total that a cost stands for.
    pub(super) fn tally(&self, cost: Cost) -> (u64, u64) {
        (
            self.position.secrets.len() as u64 - cost / MISS,
            cost % MISS,
        )
    }

    /// Whether no choice is left after the first guess.
    fn is_forced(&self) -> bool {
        forced(self.position.secrets.len(), self.position.tries).is_some()
    }

    fn floor_by_size(&self) -> Cost {
        let position = &self.position;
        floor_by_size(
            position.secrets.len(),
            position.tries,
            position.most_parts(),
        )
    }

    /// With one secret or one try, only the secrets themselves are of use, and all alike.
    fn rank_candidates(&mut self, top: usize) -> Vec<(String, Value)> {
        let cost = self.floor_by_size();
        let value = Value {
            placed: true,
            ..self.value_between(cost, cost)
        };
        let candidates = self.position.secrets.iter().take(top);
        candidates
            .map(|&guess| (self.position.text(guess), value))
            .collect()
    }

    /// Makes sure of a strategy for `opener`, or for any guess. The error is an estimate instead.
    fn start(&mut self, opener: Option<Word>, budget: &Budget) -> Result<(), (String, Value)> {
        let has_one = match opener {
            Some(opener) => self.standings().of(opener).upper < UNKNOWN,
            None => self.standings().leaders().next().is_some(),
        };
        if has_one {
            return Ok(());
        }
        let secrets = &self.position.secrets;
        // The more secrets there are, the longer this opener has to serve.
        let breadth = (secrets.len() / 8).clamp(16, 1024);
        let best_of_few = || {
            Some(
                Rough::new(&self.position, budget, breadth)
                    .compare(secrets, 0)
                    .ok()?[0],
            )
        };
        let opener = opener.or_else(best_of_few).unwrap_or(secrets[0]);
        match Rough::new(&self.position, budget, 1).plan(Some(opener)) {
            Ok(tree) => {
                if tree.histogram().len() > DEEPEST {
                    self.room = None;
                }
                self.keep(tree);
                Ok(())
            }
            Err(estimate) => {
                let floor = self.floor_by_size();
                let value = Value {
                    proven: false,
                    ..self.value_between(floor, estimate.max(floor))
                };
                Err((self.position.text(opener), value))
            }
        }
    }

    fn keep(&mut self, tree: Tree) {
        let (opener, cost) = (tree.opener(), tree.cost(&self.position));
        let mut standings = self.standings();
        standings.achieve(&self.position, opener, cost);
        standings.raise(
            opener,
            if self.is_forced() {
                cost
            } else {
                self.floor_by_size()
            },
        );
        drop(standings);
        let place = |cost, tree: &Tree| (cost, self.position.tie(tree.opener()));
        if (self.rough.as_ref()).is_none_or(|(best, kept)| place(cost, &tree) < place(*best, kept))
        {
            self.rough = Some((cost, tree));
        }
    }

    /// Builds the table, and says whether the search can use it. Where that takes long or cannot be
    /// done, better quick strategies are found for `opener`, or for the `top` that look best.
    fn prepare(&mut self, opener: Option<Word>, top: usize, budget: &Budget) -> bool {
        if !budget.is_spent()
            && let Some(room) = self.room.take()
            && let Some(Fitted {
                table,
                bytes,
                is_slow,
            }) = table::within(&self.position, room)
        {
            // The rest is slack for the allocator, and for each shard's old slots while it grows.
            let memo = Memo::new((room - bytes) / 3 * 2);
            self.shared = Some(Shared::new(&self.position, table, memo));
            if is_slow {
                self.improve_roughly(opener, top, &BREADTHS[..EARLY_ROUNDS], budget);
            }
        }
        let Some(shared) = &mut self.shared else {
            self.improve_roughly(opener, top, &BREADTHS, budget);
            return false;
        };
        shared.table.fill(&self.position, budget).is_ok()
    }

    fn improve_roughly(
        &mut self,
        opener: Option<Word>,
        top: usize,
        breadths: &[usize],
        budget: &Budget,
    ) {
        for &breadth in breadths.iter().take_while(|_| !budget.is_spent()) {
            let promising =
                || Rough::new(&self.position, budget, breadth).compare(&self.position.secrets, 0);
            let openers =
                opener.map_or_else(|| promising().unwrap_or_default(), |opener| vec![opener]);
            for opener in openers.into_iter().take(top) {
                let Ok(tree) = Rough::new(&self.position, budget, breadth).plan(Some(opener))
                else {
                    return;
                };
                self.keep(tree);
                let best = self
                    .rough
                    .as_ref()
                    .map_or(opener, |(_, tree)| tree.opener());
                self.report(budget, best, 0, 1);
            }
            if breadth >= self.position.guess_count {
                return;
            }
        }
    }

    /// Searches a first guess as far as `bar`, and notes the result.
    pub(super) fn weigh(&self, worker: &mut Worker, guess: Word, bar: Cost) -> Result<(), Stopped> {
        let (bounds, width) = (self.standings().of(guess), worker.job.width);
        let below = bar.min(bounds.upper + 1);
        if bounds.lower >= below
            || bounds.width >= width && (width < EXACT || bounds.lower == bounds.upper)
        {
            return Ok(());
        }
        let cost = worker.weigh(&worker.job.shared.root(&self.position), guess, below)?;
        let mut standings = self.standings();
        standings.widen(guess, width);
        if cost < below {
            standings.achieve(&self.position, guess, cost);
        }
        if width == EXACT {
            standings.raise(guess, cost);
        }
        Ok(())
    }

    /// Keeps what a search of `guess` had found when it was cut short.
    pub(super) fn salvage(&self, guess: Word, budget: &Budget) {
        let mut worker = Worker::new(self.job(budget, EXACT));
        let lower = worker.proven_so_far(guess);
        let tree = worker.plan(guess, Pick::Remembered);
        let mut standings = self.standings();
        standings.raise(guess, lower);
        if let Ok(tree) = tree {
            standings.achieve(&self.position, guess, tree.cost(&self.position));
        }
    }

    pub(super) fn report(&self, budget: &Budget, guess: Word, refuted: usize, openers: usize) {
        budget.report(|| {
            let Value { found, total, .. } = self.value(guess);
            Progress {
                opener: self.position.text(guess),
                found,
                total,
                refuted,
                openers,
            }
        });
    }

    fn value(&self, guess: Word) -> Value {
        let bounds = self.standings().of(guess);
        self.value_between(bounds.lower.max(self.floor_by_size()), bounds.upper)
    }

    fn value_between(&self, lower: Cost, upper: Cost) -> Value {
        let ((found, total), (most_found, least_total)) = (self.tally(upper), self.tally(lower));
        Value {
            found,
            total,
            most_found,
            least_total,
            proven: lower == upper,
            placed: false,
        }
    }

    pub(super) fn job<'a>(&'a self, budget: &'a Budget, width: u32) -> Job<'a> {
        let shared = self
            .shared
            .as_ref()
            .expect("the table is built before it is searched");
        Job {
            position: &self.position,
            shared,
            budget,
            width,
            threads: budget.thread_count(),
        }
    }

    pub(super) fn standings(&self) -> MutexGuard<'_, Standings> {
        self.standings
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}
