//! The branch-and-bound search, as one thread runs it.
//!
//! [`Worker::solve`] and [`Worker::weigh`] call each other, and keep one contract. Given a bound
//! `below`, a result under it is the cost of a strategy, and the best there is. Any other result
//! is a lower bound. At a limited width, both hold only among the guesses that were tried.

use std::sync::atomic::Ordering;
use std::sync::{Mutex, PoisonError};

use super::budget::{Budget, Stopped};
use super::cost::{Cost, UNKNOWN, floor_by_parts, floor_by_size, forced};
use super::memo::{Key, Known, scramble};
use super::node::{Node, Shared};
use super::position::{Position, Word};
use super::scan::{Choice, Scan, Wanted};
use super::split::{Part, Splitter};
use super::table::Secret;
use super::threads::share_out;
use crate::games::mode::Mode;

/// The width of the search that proves.
pub(super) const EXACT: u32 = u32::MAX;

/// Smaller sets are solved before more threads could start.
pub(super) const SHARED_FROM: usize = 48;

/// Up to this size, a set's own secrets are tried as guesses before the table is scanned.
const SMALL: usize = 12;

#[derive(Clone, Copy)]
pub(super) struct Job<'a> {
    pub position: &'a Position,
    pub shared: &'a Shared,
    pub budget: &'a Budget,
    /// How many guesses to try at each position.
    pub width: u32,
    pub threads: usize,
}

pub(super) struct Worker<'a> {
    pub job: Job<'a>,
    pub scanner: Box<dyn Scan + 'a>,
    pub splitter: Splitter,
    nodes: u64,
    /// The secrets split since the budget was last checked.
    unchecked: usize,
}

/// A part that is not solved yet.
struct Open<'a> {
    node: Node<'a>,
    /// What it adds to the sum for now.
    floor: Cost,
    known: Option<Known>,
}

impl Drop for Worker<'_> {
    fn drop(&mut self) {
        self.job
            .shared
            .nodes
            .fetch_add(self.nodes, Ordering::Relaxed);
    }
}

impl<'a> Worker<'a> {
    pub(super) fn new(job: Job<'a>) -> Self {
        Self {
            job,
            scanner: job.shared.table.scanner(job.position),
            splitter: Splitter::new(job.position.winning()),
            nodes: 0,
            unchecked: 0,
        }
    }

    /// The cost of the best guess at a node that is not [`forced`].
    pub(super) fn solve(&mut self, node: &Node, below: Cost) -> Result<Cost, Stopped> {
        let Job { shared, width, .. } = self.job;

        // 1. What is known may settle it.
        let mut known = match shared.memo.get(node.key) {
            Some(known) => known,
            None => self.survey(node)?,
        };
        let floor = known.floor(width);
        if floor >= below.min(known.upper) {
            return Ok(floor);
        }
        let node = &Node {
            parts: known.parts.min(node.parts),
            legal: (&*node.legal).into(),
            ..*node
        };

        // 2. The most promising guess goes first: it often meets the floor, or shortens the list.
        let mut best = Choice {
            floor: below.min(known.upper),
            guess: known.guess,
        };
        if known.upper == UNKNOWN {
            best.floor = best.floor.min(self.weigh(node, best.guess, best.floor)?);
        }

        // 3. Then every other guess that could still do better.
        if best.floor > floor {
            let mut choices = self.choices(node, best.floor)?;
            choices.retain(|choice| known.upper != UNKNOWN || choice.guess != known.guess);
            best = self.compete(node, &choices, best, floor)?;
        }

        // 4. Only a search that ran to its end gets here, so its result may be stored.
        if best.floor < below.min(known.upper) {
            (known.upper, known.guess) = (best.floor, best.guess);
        }
        if width == EXACT {
            known.lower = best.floor;
        } else {
            (known.tried, known.width) = (best.floor, width);
        }
        shared.memo.record(node.key, node.secrets.len(), known);
        Ok(best.floor)
    }

    /// The cheapest of `choices`, with its cost as its floor, or else `best`. None costs under `floor`.
    fn compete(
        &mut self,
        node: &Node,
        choices: &[Choice],
        best: Choice,
        floor: Cost,
    ) -> Result<Choice, Stopped> {
        let best = Mutex::new(best);
        let lock = || best.lock().unwrap_or_else(PoisonError::into_inner);
        let run = |worker: &mut Worker, jobs: &mut dyn Iterator<Item = usize>| {
            for choice in jobs.map(|job| choices[job]) {
                let below = lock().floor;
                if choice.floor.max(floor) >= below || !worker.is_distinct(node, choice.guess) {
                    continue;
                }
                let cost = worker.weigh(node, choice.guess, below)?;
                let mut best = lock();
                if cost < best.floor {
                    *best = Choice {
                        floor: cost,
                        ..choice
                    };
                }
            }
            Ok(())
        };
        if self.job.threads > 1 && node.secrets.len() >= SHARED_FROM && choices.len() > 1 {
            let job = Job {
                threads: 1,
                ..self.job
            };
            share_out(self.job.threads, choices.len(), |jobs| {
                run(&mut Worker::new(job), jobs)
            })?;
        } else {
            run(self, &mut (0..choices.len()))?;
        }
        Ok(*lock())
    }

    /// Whether the guess stands for its class of symmetric codes.
    pub(super) fn is_distinct(&self, node: &Node, guess: Word) -> bool {
        (node.symmetry).is_none_or(|symmetry| symmetry.is_first(self.job.position.spelling(guess)))
    }

    /// The cost of `guess`, with the best play after it.
    pub(super) fn weigh(&mut self, node: &Node, guess: Word, below: Cost) -> Result<Cost, Stopped> {
        let Job {
            position,
            shared,
            width,
            ..
        } = self.job;
        self.nodes += 1;
        self.spend(node.secrets.len())?;

        // 1. The sizes of the parts bound the sum.
        self.split(node.secrets, guess);
        let tries = node.tries - 1;
        let winning = position.winning();
        let mut sum = node.secrets.len() as Cost;
        let mut parts: Vec<(Part, Cost)> = Vec::new();
        for part in self
            .splitter
            .parts
            .iter()
            .filter(|part| part.hint != winning)
        {
            sum += forced(part.size, tries).unwrap_or_else(|| {
                let floor = floor_by_size(part.size, tries, node.parts);
                parts.push((*part, floor));
                floor
            });
        }
        if sum >= below || parts.is_empty() {
            return Ok(sum);
        }

        // 2. The memo may know better. Large parts come first, as they have the most to add.
        parts.sort_unstable_by_key(|(part, _)| (std::cmp::Reverse(part.size), part.hint));
        let members = self.splitter.sort(node.secrets);
        let mut open = Vec::with_capacity(parts.len());
        for (part, floor) in parts {
            let node = shared.child(position, node, guess, part.hint, part.of(&members));
            let mut part = Open {
                known: shared.memo.get(node.key),
                node,
                floor,
            };
            sum += part.raise(width);
            if sum >= below {
                return Ok(sum);
            }
            open.push(part);
        }

        // 3. One scan tightens each new part, before any is searched.
        for part in open.iter_mut().filter(|part| part.known.is_none()) {
            part.known = Some(self.survey(&part.node)?);
            sum += part.raise(width);
            if sum >= below {
                return Ok(sum);
            }
        }

        // 4. Each part is searched, within what the others leave of the bound.
        open.retain(|part| part.known.is_none_or(|known| known.upper > part.floor));
        let symmetry = node
            .symmetry
            .and_then(|it| it.after(position.spelling(guess)));
        for part in &mut open {
            part.node.symmetry = symmetry.as_ref();
        }
        while !open.is_empty() && sum < below {
            sum = self.deepen(&mut open, sum, below)?;
        }
        Ok(sum)
    }

    /// One round of search over the open parts, smallest first. Those that it solves are removed.
    ///
    /// Lifting a floor gets much dearer with each step. So while the guess may yet be refuted, each
    /// part is asked only for its share of what the sum lacks.
    fn deepen(
        &mut self,
        open: &mut Vec<Open>,
        mut sum: Cost,
        below: Cost,
    ) -> Result<Cost, Stopped> {
        let size = |part: &Open| part.node.secrets.len() as Cost;
        let mut sizes_left: Cost = open.iter().map(size).sum();
        let shares = self.job.width == EXACT && below - sum <= sizes_left;
        for at in (0..open.len()).rev() {
            let (part, lacking) = (&mut open[at], below - sum);
            let step = if shares {
                (lacking * size(part)).div_ceil(sizes_left)
            } else {
                lacking
            };
            sizes_left -= size(part);
            let gain = self
                .solve(&part.node, part.floor + step)?
                .saturating_sub(part.floor);
            part.floor += gain;
            sum += gain;
            if sum >= below {
                break;
            } else if gain < step {
                open.remove(at);
            }
        }
        Ok(sum)
    }

    /// The first facts about a node: the lowest floor of any guess, which is often its cost.
    pub(super) fn survey(&mut self, node: &Node) -> Result<Known, Stopped> {
        let Job {
            position,
            shared,
            budget,
            ..
        } = self.job;
        let count = node.secrets.len();
        let perfect = 2 * count as Cost - 1;
        let mut best = Choice {
            floor: UNKNOWN,
            guess: position.secrets[node.secrets[0] as usize],
        };
        let mut lowest = perfect;
        if count <= SMALL {
            best = self.best_candidate(node);
            // Any other guess leaves every secret for a second try.
            lowest += 1;
        }
        let mut parts = node.parts;
        if best.floor > lowest {
            let wanted = Wanted {
                below: best.floor,
                most: 1,
                lowest,
            };
            let shortlist = self.scanner.shortlist(node, wanted, budget)?;
            best = shortlist.choices.first().copied().unwrap_or(best);
            parts = shortlist.parts;
        }
        let mut known = Known::new(
            best.floor.max(floor_by_size(count, node.tries, parts)),
            best.guess,
            parts,
        );
        // With two tries a floor is a cost; and so near to perfect, no part has over two secrets.
        if node.tries == 2 || best.floor <= perfect + 1 {
            known.upper = best.floor;
        }
        shared.memo.record(node.key, count, known);
        Ok(known)
    }

    /// The secret with the lowest floor as a guess, or the first that tells all the others apart.
    fn best_candidate(&mut self, node: &Node) -> Choice {
        let Job {
            position, shared, ..
        } = self.job;
        let count = node.secrets.len();
        let (mut most, mut best) = (0, 0);
        for &secret in node.secrets {
            let guess = position.secrets[secret as usize];
            let hints = &mut self.splitter.hints;
            hints.clear();
            shared.table.hints_for(position, node.secrets, guess, hints);
            let is_new = |at: usize| {
                hints[..at]
                    .iter()
                    .fold(true, |new, &hint| new & (hint != hints[at]))
            };
            let parts = (0..count).filter(|&at| is_new(at)).count();
            if parts > most {
                (most, best) = (parts, guess);
            }
            if parts == count {
                break;
            }
        }
        Choice {
            floor: floor_by_parts(count, node.tries, most as u32, true),
            guess: best,
        }
    }

    /// The guesses to try: all with a floor under `below`, or the most promising few.
    fn choices(&mut self, node: &Node, below: Cost) -> Result<Vec<Choice>, Stopped> {
        let Job { budget, width, .. } = self.job;

        if width == EXACT {
            let wanted = Wanted::all_under(below);
            return Ok(self.scanner.shortlist(node, wanted, budget)?.choices);
        }
        // Symmetric codes tie, so the lowest floors might all be one guess.
        let most = if node.symmetry.is_some() {
            usize::MAX
        } else {
            4 * width as usize + 4
        };
        let mut choices = self
            .scanner
            .shortlist(
                node,
                Wanted {
                    below,
                    most,
                    lowest: 0,
                },
                budget,
            )?
            .choices;
        choices = choices
            .into_iter()
            .filter(|choice| self.is_distinct(node, choice.guess))
            .take(4 * width as usize + 4)
            .collect();
        self.most_promising(node, &choices, width as usize)
    }

    /// Up to `count` of the guesses by their estimates, leaving out any that splits like another.
    pub(super) fn most_promising(
        &mut self,
        node: &Node,
        choices: &[Choice],
        count: usize,
    ) -> Result<Vec<Choice>, Stopped> {
        let Job {
            position, shared, ..
        } = self.job;
        let mut ranked: Vec<(f32, Key, Choice)> = Vec::with_capacity(choices.len());
        for &choice in choices {
            self.spend(node.secrets.len())?;
            self.split(node.secrets, choice.guess);
            let members = self.splitter.sort(node.secrets);
            let keys = self
                .splitter
                .parts
                .iter()
                .map(|part| shared.key_of(part.of(&members)));
            let split = keys.fold(0, |all: Key, key| all.wrapping_add(scramble(key as u64)));
            // In a hard mode, equal splits may leave different guesses.
            let split = if position.mode == Mode::Normal {
                split
            } else {
                choice.guess.into()
            };
            ranked.push((self.splitter.estimate(position.winning()), split, choice));
        }
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
        ranked.dedup_by_key(|(_, split, _)| *split);
        Ok(ranked
            .into_iter()
            .take(count)
            .map(|(.., choice)| choice)
            .collect())
    }

    /// Counts the parts that `guess` makes, into the splitter.
    pub(super) fn split(&mut self, secrets: &[Secret], guess: Word) {
        self.splitter.hints.clear();
        (self.job.shared.table).hints_for(
            self.job.position,
            secrets,
            guess,
            &mut self.splitter.hints,
        );
        self.splitter.count();
    }

    fn spend(&mut self, secrets: usize) -> Result<(), Stopped> {
        const BETWEEN_CHECKS: usize = 2048;
        self.unchecked += secrets;
        if self.unchecked < BETWEEN_CHECKS {
            return Ok(());
        }
        self.unchecked = 0;
        self.job.budget.check()
    }
}

impl Open<'_> {
    /// Lifts the floor to what is known, and returns the gain.
    fn raise(&mut self, width: u32) -> Cost {
        let gain = (self.known).map_or(0, |known| known.floor(width).saturating_sub(self.floor));
        self.floor += gain;
        gain
    }
}
