//! Quick strategies that need no table: at each position, the best of a few guesses on a sample of
//! the secrets. They are the first answer to every search, and the only one for huge lists.

use fearless_simd::Level;

use super::budget::{Budget, Stopped};
use super::cost::{Cost, MISS, estimate, floor_by_size};
use super::kernels::{Block, LANES, Lane};
use super::position::{Position, Word};
use super::split::Splitter;
use super::symmetry::Symmetry;
use super::table::{Table, columns, score_row};
use super::tree::{Step, Tree};
use crate::games::mode::Mode;
use crate::games::scoring::Pattern;

/// The simplest strategy for so few secrets takes milliseconds, and is finished even after the time
/// is up, so that there is always an answer. A game of ordinary length scores each at most 12 times.
const ALWAYS_FINISHED: usize = 1 << 15;

/// The scores between two looks at the budget.
const STRETCH: usize = 1 << 12;

pub(super) struct Rough<'a> {
    position: &'a Position,
    budget: &'a Budget,
    /// How many guesses to compare at each position.
    breadth: usize,
    splitter: Splitter,
    /// The scores that may be made before the budget is looked at.
    unchecked: usize,
}

/// A set of secrets that still needs a strategy, and the way there.
pub(super) struct Pending {
    pub secrets: Vec<Word>,
    pub depth: u32,
    pub after: Pattern,
}

impl<'a> Rough<'a> {
    pub(super) fn new(position: &'a Position, budget: &'a Budget, breadth: usize) -> Self {
        let splitter = Splitter::new(position.winning());
        Self {
            position,
            budget,
            breadth,
            splitter,
            unchecked: if breadth == 1 && position.secrets.len() <= ALWAYS_FINISHED {
                12 * ALWAYS_FINISHED
            } else {
                STRETCH
            },
        }
    }

    /// A strategy for the whole position. If the time runs out, the error is an estimate of its cost.
    pub(super) fn plan(&mut self, opener: Option<Word>) -> Result<Tree, Cost> {
        let mut tree = Tree::default();
        let secrets = self.position.secrets.clone();
        let mut pending = vec![Pending {
            secrets,
            depth: 0,
            after: 0,
        }];
        match self.extend(&mut tree, &mut pending, opener) {
            Ok(()) => Ok(tree),
            Err(Stopped) => Err(self.extrapolate(&tree, &pending)),
        }
    }

    /// Appends a strategy for each pending set. Games may be thousands of guesses long, so this
    /// keeps its own stack.
    pub(super) fn extend(
        &mut self,
        tree: &mut Tree,
        pending: &mut Vec<Pending>,
        mut opener: Option<Word>,
    ) -> Result<(), Stopped> {
        let position = self.position;
        while let Some(Pending {
            secrets,
            depth,
            after,
        }) = pending.last()
        {
            let (depth, after) = (*depth, *after);
            let is_last = depth + 1 == position.tries;
            let guess = match opener.take() {
                Some(opener) => opener,
                None if is_last || secrets.len() <= 2 => secrets[0],
                None => self.choose(secrets, depth)?,
            };
            self.splitter.hints.clear();
            for secrets in secrets.chunks(STRETCH) {
                self.spend(secrets.len())?;
                (self.splitter.hints)
                    .extend(secrets.iter().map(|&secret| position.score(secret, guess)));
            }
            self.splitter.count();
            let members = self.splitter.sort(secrets);
            let wins = secrets.binary_search(&guess).is_ok();
            tree.0.push(Step {
                depth,
                after,
                guess,
                wins,
            });
            pending.pop();
            let open = self
                .splitter
                .parts
                .iter()
                .filter(|part| !is_last && part.hint != position.winning());
            pending.extend(open.rev().map(|part| Pending {
                secrets: part.of(&members).to_vec(),
                depth: depth + 1,
                after: part.hint,
            }));
        }
        Ok(())
    }

    fn spend(&mut self, scores: usize) -> Result<(), Stopped> {
        if let Some(left) = self.unchecked.checked_sub(scores) {
            self.unchecked = left;
            return Ok(());
        }
        self.unchecked = STRETCH;
        self.budget.check()
    }

    fn choose(&mut self, secrets: &[Word], depth: u32) -> Result<Word, Stopped> {
        if self.breadth == 1 {
            return Ok(secrets[secrets.len() / 3]);
        }
        Ok(self.compare(secrets, depth)?[0])
    }

    /// Some useful guesses for the secrets, the most promising first.
    pub(super) fn compare(&mut self, secrets: &[Word], depth: u32) -> Result<Vec<Word>, Stopped> {
        let position = self.position;
        let mut guesses: Vec<Word> = spread(secrets.len(), self.breadth)
            .map(|at| secrets[at])
            .collect();
        let candidates = guesses.len();
        // Candidates are always legal; what else is, only the table knows.
        if (position.mode == Mode::Normal || depth == 0) && depth + 1 < position.tries {
            let others = self
                .breadth
                .min(secrets.len().saturating_mul(secrets.len()));
            let others = spread(position.guess_count, others).map(|word| word as Word);
            guesses.extend(others.filter(|word| secrets.binary_search(word).is_err()));
        }
        let sample = spread(secrets.len(), self.breadth.clamp(128, 1024));
        let sample: Vec<Word> = sample.map(|at| secrets[at]).collect();
        let mut ranked = Vec::new();
        for guesses in guesses.chunks(8 * LANES) {
            self.spend(guesses.len() * sample.len() / 16)?;
            if Table::<u8>::suits(position) {
                self.estimate::<u8>(guesses, &sample, &mut ranked);
            } else if Table::<u16>::suits(position) {
                self.estimate::<u16>(guesses, &sample, &mut ranked);
            } else {
                self.estimate::<u32>(guesses, &sample, &mut ranked);
            }
        }
        // A guess that is no candidate must split the secrets, or the game would never end.
        let useless = estimate(sample.len());
        let mut order: Vec<usize> = (0..guesses.len())
            .filter(|&at| at < candidates || ranked[at] < useless)
            .collect();
        order.sort_by(|&a, &b| ranked[a].total_cmp(&ranked[b]));
        let mut best: Vec<Word> = order.into_iter().map(|at| guesses[at]).collect();
        // The search knows each class of symmetric openers by its first code.
        if depth == 0
            && let Some(symmetry) = Symmetry::of(position)
        {
            let first =
                std::iter::successors(Some(best[0]), |&guess| symmetry.twin(position, guess));
            let first = first.last().unwrap_or(best[0]);
            best.retain(|&guess| guess != first);
            best.insert(0, first);
        }
        Ok(best)
    }

    fn estimate<T: Lane>(&mut self, guesses: &[Word], sample: &[Word], estimates: &mut Vec<f32>) {
        let blocks = guesses.len().div_ceil(LANES);
        let columns = columns::<T>(self.position, guesses, blocks);
        let mut hints = vec![Block::default(); sample.len() * blocks];
        for (&secret, row) in sample.iter().zip(hints.chunks_mut(blocks)) {
            score_row(Level::new(), self.position, secret, &columns, row);
        }
        for lane in 0..guesses.len() {
            self.splitter.hints.clear();
            let column = hints
                .chunks(blocks)
                .map(|row| row[lane / LANES].0[lane % LANES].into());
            self.splitter.hints.extend(column);
            self.splitter.count();
            estimates.push(self.splitter.estimate(self.position.winning()));
        }
    }

    /// The cost of an unfinished tree, if each guess still to come made a modest number of even parts.
    fn extrapolate(&self, tree: &Tree, pending: &[Pending]) -> Cost {
        let tries = self.position.tries;
        let mut cost = tree.cost(self.position);
        for Pending { secrets, depth, .. } in pending {
            let count = secrets.len() as Cost;
            cost -= count * (MISS + Cost::from(tries));
            cost += count * Cost::from(*depth);
            cost += floor_by_size(
                secrets.len(),
                tries - depth,
                self.position.length as u32 + 2,
            );
        }
        cost
    }
}

/// Up to `count` distinct places below `length`, one from each of as many even stretches.
fn spread(length: usize, count: usize) -> impl Iterator<Item = usize> {
    let (length, count) = (length as u64, count.min(length) as u64);
    (0..count).map(move |stretch| {
        let (start, end) = (stretch * length / count, (stretch + 1) * length / count);
        // Even steps through a sorted list of codes would all end in the same digits.
        (start + super::memo::scramble(stretch + length) as u64 % (end - start)) as usize
    })
}
