//! The search from one position: quick strategies first, then ever wider ones, then the proof.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::budget::{Budget, Progress, Stopped};
use super::cost::{Cost, MISS, UNKNOWN, floor_by_size, forced};
use super::memo::Memo;
use super::node::Shared;
use super::plan::Pick;
use super::position::{Position, Word};
use super::rough::Rough;
use super::scan::{Choice, Wanted};
use super::standings::Standings;
use super::table;
use super::threads::share_out;
use super::tree::Tree;
use super::worker::{EXACT, Job, Worker};
use crate::error::Result;
use crate::games::listing::Listing;

/// The narrow searches before the proof: how many guesses each tries at a position, and how many
/// first guesses it compares.
const WIDTHS: [(u32, usize); 3] = [(1, 6), (4, 10), (16, 4)];

/// Narrow searches that pay only where the proof is out of reach, so come after it has had a turn.
const BREADTHS: [usize; 5] = [8, 64, 512, 4096, 32_768];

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
    openers: Option<Openers>,
    /// How many places of the ranking are proven.
    placed: usize,
    /// The best quick strategy, with its cost.
    rough: Option<(Cost, Tree)>,
}

struct Openers {
    /// One of each class of symmetric codes, the most promising first.
    distinct: Vec<Choice>,
    /// The rest of each class.
    twins: HashMap<Word, Vec<Word>>,
}

impl Search {
    /// Takes the memory limit from `budget`. The real work waits until it is asked for.
    pub(crate) fn new(listing: &Listing, budget: &Budget) -> Result<Self> {
        /// The program, and the caller's texts and the search's own lists for each guess.
        const OVERHEAD: (usize, usize) = (8 << 20, 200);
        let position = Position::new(listing)?;
        let used = OVERHEAD.0 + OVERHEAD.1 * position.guess_count + position.bytes();
        Ok(Self {
            position,
            room: Some(budget.memory_bytes().saturating_sub(used)),
            shared: None,
            standings: Mutex::default(),
            openers: None,
            placed: 0,
            rough: None,
        })
    }

    /// Up to `top` useful guesses, best first, and at least one.
    pub(crate) fn rank(&mut self, top: usize, budget: &Budget) -> Vec<(String, Value)> {
        let top = top.max(1);
        if self.position.secrets.len() == 1 || self.position.tries == 1 {
            return self.rank_candidates(top);
        }
        if let Err(estimate) = self.start(None, budget) {
            return vec![estimate];
        }
        if self.prepare(budget) {
            // Being stopped is no failure: the standings hold all that was found.
            let _ = self.contest(top, budget);
        } else {
            let _ = self.improve_roughly(None, top, budget);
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
        } else if self.prepare(budget) {
            let widths = WIDTHS.iter().map(|&(width, _)| width).chain([EXACT]);
            for width in widths {
                let mut worker = Worker::new(self.job(budget, width));
                if self.weigh(&mut worker, guess, UNKNOWN).is_err() {
                    self.salvage(guess, budget);
                    break;
                }
                self.report(budget, guess, 0, 1);
            }
        } else {
            let _ = self.improve_roughly(Some(guess), 1, budget);
        }
        self.value(guess)
    }

    /// The best strategy known for a guess that has been ranked or evaluated, and whether it is the
    /// perfect one. `None` if the time did not suffice for any.
    pub(super) fn strategy(&mut self, guess: &str, budget: &Budget) -> Option<(Tree, bool)> {
        let guess = self.position.word(guess);
        let proven = self.value(guess).proven;
        let mut best = self.rough.take().filter(|(_, tree)| tree.opener() == guess);
        if !self.is_forced()
            && (proven || self.standings().of(guess).width > 0)
            && self.prepare(budget)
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
        (self.shared.as_ref()).map_or(0, |shared| shared.nodes.load(Ordering::Relaxed))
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
    fn start(
        &mut self,
        opener: Option<Word>,
        budget: &Budget,
    ) -> std::result::Result<(), (String, Value)> {
        let has_one = match opener {
            Some(opener) => self.standings().of(opener).upper < UNKNOWN,
            None => self.standings().leaders().next().is_some(),
        };
        if has_one {
            return Ok(());
        }
        let secrets = &self.position.secrets;
        let best_of_few = || {
            Some(
                Rough::new(&self.position, budget, 16)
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

    /// Builds the table, and says whether the search can use it. One so large that the time might
    /// end first waits until a fair strategy has been found without it.
    fn prepare(&mut self, budget: &Budget) -> bool {
        if !budget.is_spent()
            && let Some(room) = self.room.take()
            && let Some((table, bytes)) = table::within(&self.position, room)
        {
            // The rest is slack for the allocator, and for each shard's old slots while it grows.
            let memo = Memo::new((room - bytes) / 3 * 2);
            self.shared = Some(Shared::new(&self.position, table, memo));
        }
        (self.shared.as_mut())
            .is_some_and(|shared| shared.table.fill(&self.position, budget).is_ok())
    }

    fn improve_roughly(
        &mut self,
        opener: Option<Word>,
        top: usize,
        budget: &Budget,
    ) -> std::result::Result<(), Stopped> {
        for breadth in BREADTHS {
            budget.check()?;
            let mut openers = match opener {
                Some(opener) => vec![opener],
                None => Rough::new(&self.position, budget, breadth)
                    .compare(&self.position.secrets, 0)?,
            };
            openers.truncate(top);
            for opener in openers {
                let tree = Rough::new(&self.position, budget, breadth).plan(Some(opener));
                self.keep(tree.map_err(|_| Stopped)?);
                self.report(budget, opener, 0, 1);
            }
        }
        Ok(())
    }

    /// Finds the best `top` openers. The very best is proven before the others are.
    fn contest(&mut self, top: usize, budget: &Budget) -> std::result::Result<(), Stopped> {
        if self.placed >= top {
            return Ok(());
        }
        if self.openers.is_none() {
            // The scan takes a while, so the first guess in hand gets a fair strategy before it.
            let leader = self
                .standings()
                .leaders()
                .next()
                .expect("a search starts with a strategy");
            self.weigh(&mut Worker::new(self.job(budget, 1)), leader, UNKNOWN)?;
            self.openers = Some(self.scan_openers(budget)?);
        }
        let distinct = &self.openers.as_ref().expect("just made").distinct;
        let guesses: Vec<Word> = distinct.iter().map(|choice| choice.guess).collect();
        for (round, (width, count)) in WIDTHS.into_iter().enumerate() {
            let count = count.max(top);
            let mut field: Vec<Word> = self.standings().leaders().take(count).collect();
            if round < 2 {
                field = guesses.iter().copied().take(count).collect();
            }
            self.weigh_all(&field, count, self.job(budget, width))?;
        }
        for top in [1, top] {
            if self.placed >= top {
                continue;
            }
            // The leaders set the bar, so they go first, each with every thread.
            let leaders: Vec<Word> = self.standings().leaders().take(top).collect();
            for guess in leaders {
                if self
                    .weigh_all(&[guess], top, self.job(budget, EXACT))
                    .is_err()
                {
                    self.salvage(guess, budget);
                    return Err(Stopped);
                }
            }
            self.weigh_all(&guesses, top, self.job(budget, EXACT))?;
            self.placed = top;
        }
        Ok(())
    }

    fn scan_openers(&self, budget: &Budget) -> std::result::Result<Openers, Stopped> {
        /// Estimates order the first guesses better than floors do, but take longer.
        const ESTIMATED: usize = 64;
        let mut worker = Worker::new(self.job(budget, EXACT));
        let root = worker.job.shared.root(&self.position);
        let wanted = Wanted {
            below: UNKNOWN,
            most: usize::MAX,
            lowest: 0,
        };
        let mut distinct = worker.scanner.shortlist(&root, wanted, budget)?.choices;
        let mut twins: HashMap<Word, Vec<Word>> = HashMap::new();
        if let Some(symmetry) = root.symmetry {
            // Twins share a floor, so each comes after the earlier code that it is mapped to.
            let mut first_of: Vec<Word> = (0..self.position.guess_count as Word).collect();
            for choices in distinct.chunks(256) {
                budget.check()?;
                for &Choice { guess, .. } in choices {
                    if let Some(twin) = symmetry.twin(&self.position, guess) {
                        first_of[guess as usize] = first_of[twin as usize];
                        twins
                            .entry(first_of[twin as usize])
                            .or_default()
                            .push(guess);
                    }
                }
            }
            distinct.retain(|choice| first_of[choice.guess as usize] == choice.guess);
        }
        let mut ordered =
            worker.most_promising(&root, &distinct[..distinct.len().min(ESTIMATED)], ESTIMATED)?;
        let rest: Vec<Choice> = (distinct.iter().enumerate())
            .filter(|(at, choice)| *at >= ESTIMATED || !ordered.contains(choice))
            .map(|(_, &choice)| choice)
            .collect();
        ordered.extend(rest);
        Ok(Openers {
            distinct: ordered,
            twins,
        })
    }

    /// Weighs each guess far enough to know whether it is among the first `top`.
    fn weigh_all(
        &self,
        guesses: &[Word],
        top: usize,
        job: Job,
    ) -> std::result::Result<(), Stopped> {
        let openers = self
            .openers
            .as_ref()
            .expect("openers are scanned before they compete");
        let is_proof = job.width == EXACT && guesses.len() == openers.distinct.len();
        let settled = AtomicUsize::new(0);
        // A few guesses would leave threads idle, so those share out their own work instead.
        let (outer, inner) = if guesses.len() >= 4 * job.threads && job.position.secrets.len() > 16
        {
            (job.threads, 1)
        } else {
            (1, job.threads)
        };
        share_out(outer, guesses.len(), |jobs| {
            let mut worker = Worker::new(Job {
                threads: inner,
                ..job
            });
            for at in jobs {
                let guess = guesses[at];
                let bar = self.standings().bar(&self.position, guess, top);
                let is_open = !is_proof || openers.distinct[at].floor < bar;
                if is_open {
                    self.weigh(&mut worker, guess, bar)?;
                    let mut standings = self.standings();
                    let bounds = standings.of(guess);
                    for &twin in openers
                        .twins
                        .get(&guess)
                        .into_iter()
                        .flatten()
                        .take(top - 1)
                    {
                        standings.achieve(&self.position, twin, bounds.upper);
                        standings.raise(twin, bounds.lower);
                    }
                }
                let refuted = if is_proof {
                    settled.fetch_add(1, Ordering::Relaxed)
                } else {
                    0
                };
                let leader = self.standings().leaders().next();
                if is_open && let Some(leader) = leader {
                    self.report(job.budget, leader, refuted, openers.distinct.len());
                }
            }
            Ok(())
        })
    }

    /// Searches a first guess as far as `bar`, and notes the result.
    fn weigh(
        &self,
        worker: &mut Worker,
        guess: Word,
        bar: Cost,
    ) -> std::result::Result<(), Stopped> {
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
    fn salvage(&self, guess: Word, budget: &Budget) {
        let mut worker = Worker::new(self.job(budget, EXACT));
        let lower = worker.proven_so_far(guess);
        let tree = worker.plan(guess, Pick::Remembered);
        let mut standings = self.standings();
        standings.raise(guess, lower);
        if let Ok(tree) = tree {
            standings.achieve(&self.position, guess, tree.cost(&self.position));
        }
    }

    fn report(&self, budget: &Budget, guess: Word, refuted: usize, openers: usize) {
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

    fn job<'a>(&'a self, budget: &'a Budget, width: u32) -> Job<'a> {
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

    fn standings(&self) -> MutexGuard<'_, Standings> {
        self.standings
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}
