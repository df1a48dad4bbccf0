//! Comparing first guesses: narrow searches find the leaders, and the proof refutes all the rest.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::budget::{Budget, Stopped};
use super::cost::{MISS, UNKNOWN};
use super::position::Word;
use super::scan::{Choice, Wanted};
use super::search::Search;
use super::symmetry::Symmetry;
use super::threads::share_out;
use super::worker::{EXACT, Job, SHARED_FROM, Worker};

/// A narrow search: how many guesses it tries at a position, and how many first guesses it compares.
type Round = (u32, usize);

/// The rounds before the proof.
pub(super) const WIDTHS: [Round; 3] = [(1, 6), (4, 10), (16, 4)];

/// A second series, where the leader misses secrets: the promise of an opener says little of that,
/// and on a long list the proof is then too slow to find a better one.
const AFTER_MISSES: [Round; 3] = [(1, 1024), (4, 32), (16, 6)];
const LONG_LIST: usize = 512;

/// Every useful first guess.
pub(super) struct Openers {
    /// One of each class of symmetric codes, the most promising first.
    pub distinct: Vec<Choice>,
    /// The rest of each class, in order.
    twins: HashMap<Word, Vec<Word>>,
}

impl Search {
    /// Finds `top` good openers, and proves the first `places`: the very best before the others.
    pub(super) fn contest(
        &mut self,
        top: usize,
        places: usize,
        budget: &Budget,
    ) -> Result<(), Stopped> {
        if self.placed >= top {
            return Ok(());
        }
        if self.openers.is_none() {
            // The scan takes a while, so the guess in hand gets a fair strategy before it.
            for leader in self.leaders(1) {
                self.weigh(&mut Worker::new(self.job(budget, 1)), leader.guess, UNKNOWN)?;
            }
            self.openers = Some(self.scan_openers(budget)?);
        }
        let all = self
            .openers
            .as_ref()
            .map_or(&[][..], |openers| &openers.distinct);
        let mut rounds = WIDTHS;
        rounds[0].1 = rounds[0].1.max(top);
        self.narrow_series(all, rounds.split_at(2), top, budget)?;
        if self.position.secrets.len() >= LONG_LIST && self.leader_misses() {
            self.narrow_series(all, AFTER_MISSES.split_at(1), top, budget)?;
        }
        for places in [1, places] {
            if self.placed >= places {
                continue;
            }
            // The leaders set the bar, so they go first, each with every thread.
            for leader in self.leaders(places) {
                let weighed = self.weigh_all(&[leader], places, top, self.job(budget, EXACT));
                weighed.inspect_err(|_| self.salvage(leader.guess, budget))?;
            }
            self.weigh_all(all, places, top, self.job(budget, EXACT))?;
            self.placed = places;
        }
        Ok(())
    }

    fn leaders(&self, count: usize) -> Vec<Choice> {
        let standings = self.standings();
        standings
            .leaders()
            .take(count)
            .map(|guess| Choice { floor: 0, guess })
            .collect()
    }

    /// Some rounds among the most promising openers, and then some among the leaders.
    fn narrow_series(
        &self,
        all: &[Choice],
        (by_promise, by_lead): (&[Round], &[Round]),
        top: usize,
        budget: &Budget,
    ) -> Result<(), Stopped> {
        for &(width, count) in by_promise {
            let field = &all[..all.len().min(count)];
            self.weigh_all(field, count, top, self.job(budget, width))?;
        }
        for &(width, count) in by_lead {
            let mut field = self.leaders(count);
            field.retain(|leader| all.iter().any(|opener| opener.guess == leader.guess));
            self.weigh_all(&field, count, top, self.job(budget, width))?;
        }
        Ok(())
    }

    fn leader_misses(&self) -> bool {
        let standings = self.standings();
        let leader = standings.leaders().next();
        leader.is_some_and(|guess| standings.of(guess).upper >= MISS)
    }

    fn scan_openers(&self, budget: &Budget) -> Result<Openers, Stopped> {
        /// Estimates order the first guesses better than floors do, but take longer.
        const ESTIMATED: usize = 64;
        let mut worker = Worker::new(self.job(budget, EXACT));
        let root = worker.job.shared.root(&self.position);
        let mut distinct = worker
            .scanner
            .shortlist(&root, Wanted::all_under(UNKNOWN), budget)?
            .choices;
        let twins = match root.symmetry {
            Some(symmetry) => self.set_twins_aside(symmetry, &mut distinct, budget)?,
            None => HashMap::new(),
        };
        let rest = distinct.split_off(distinct.len().min(ESTIMATED));
        let mut ordered = worker.most_promising(&root, &distinct, ESTIMATED)?;
        distinct.retain(|choice| !ordered.contains(choice));
        ordered.extend(distinct.into_iter().chain(rest));
        Ok(Openers {
            distinct: ordered,
            twins,
        })
    }

    fn set_twins_aside(
        &self,
        symmetry: &Symmetry,
        choices: &mut Vec<Choice>,
        budget: &Budget,
    ) -> Result<HashMap<Word, Vec<Word>>, Stopped> {
        let mut twins: HashMap<Word, Vec<Word>> = HashMap::new();
        let mut first_of: Vec<Word> = (0..self.position.guess_count as Word).collect();
        for choices in choices.chunks(256) {
            budget.check()?;
            // Twins share a floor, so each comes after the earlier code that it is mapped to.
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
        choices.retain(|choice| first_of[choice.guess as usize] == choice.guess);
        Ok(twins)
    }

    /// Weighs each guess far enough to know whether it is among the first `places`. As many of its
    /// twins as could be among the `top` share its result.
    fn weigh_all(
        &self,
        field: &[Choice],
        places: usize,
        top: usize,
        job: Job,
    ) -> Result<(), Stopped> {
        let openers = self
            .openers
            .as_ref()
            .expect("openers are scanned before they compete");
        let is_proof = job.width == EXACT && field.len() == openers.distinct.len();
        let settled = AtomicUsize::new(0);
        // A few guesses would leave threads idle, so those share out their own work instead.
        let is_many = field.len() >= 3 * job.threads && job.position.secrets.len() >= SHARED_FROM;
        let (outer, inner) = if is_many {
            (job.threads, 1)
        } else {
            (1, job.threads)
        };
        share_out(outer, field.len(), |jobs| {
            let mut worker = Worker::new(Job {
                threads: inner,
                ..job
            });
            for Choice { floor, guess } in jobs.map(|at| field[at]) {
                let refuted = if is_proof {
                    settled.fetch_add(1, Ordering::Relaxed)
                } else {
                    0
                };
                let bar = self.standings().bar(&self.position, guess, places);
                if floor >= bar {
                    continue;
                }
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
                let leader = standings.leaders().next().unwrap_or(guess);
                drop(standings);
                self.report(job.budget, leader, refuted, openers.distinct.len());
            }
            Ok(())
        })
    }
}
