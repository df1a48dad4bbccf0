//! One pass over every legal guess, for those that might be good enough on a set of secrets.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x32};

use super::budget::{Budget, Stopped};
use super::cost::{Cost, floor_by_parts, parts_needed};
use super::kernels::{Batch, Block, Counter, LANES, Lane, Mask, Tally, lanes};
use super::node::Node;
use super::position::{Position, Word};
use super::sieve::Sieve;
use super::table::{Legal, Table};
use crate::games::scoring::Scoring;

/// A guess, and a lower bound on its cost. The order is the one in which to try them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Choice {
    pub floor: Cost,
    pub guess: Word,
}

/// Which guesses a scan is for.
#[derive(Clone, Copy)]
pub(super) struct Wanted {
    /// Those with a floor under this,
    pub below: Cost,
    /// or only so many of the lowest.
    pub most: usize,
    /// No floor is lower than this, so enough guesses that reach it end the scan.
    pub lowest: Cost,
}

impl Wanted {
    pub(super) fn all_under(below: Cost) -> Self {
        Self {
            below,
            most: usize::MAX,
            lowest: 0,
        }
    }
}

pub(super) struct Shortlist {
    /// In ascending order. Guesses that do not split the set are left out.
    pub choices: Vec<Choice>,
    /// No guess makes more parts.
    pub parts: u32,
}

/// Hides the width of the table's lanes from the search.
pub(super) trait Scan {
    /// The node has two secrets or more, and two tries or more.
    fn shortlist(
        &mut self,
        node: &Node,
        wanted: Wanted,
        budget: &Budget,
    ) -> Result<Shortlist, Stopped>;
}

pub(super) struct Scanner<'a, T> {
    position: &'a Position,
    table: &'a Table<T>,
    counter: Counter<T>,
    tally: Tally,
    /// Where each secret's row starts, in the table or in the batch.
    rows: Vec<usize>,
    /// For each block, the lanes that are among the secrets.
    candidates: Vec<Mask>,
    batch: Batch<T>,
    /// The ceilings of each block, and its guesses that are not queued yet.
    waiting: Vec<(Block<u8>, Legal)>,
    /// The lanes to be counted next.
    queue: Vec<u32>,
    /// The cells read since the budget was last checked.
    cells: usize,
}

/// The guesses that a scan has gathered so far.
struct Gathered {
    wanted: Wanted,
    choices: Vec<Choice>,
    most_parts: u32,
    count: usize,
    tries: u32,
    /// The parts that it takes to be wanted.
    of_others: u32,
    of_candidates: u32,
}

impl Gathered {
    fn new(node: &Node, wanted: Wanted) -> Self {
        let (count, tries) = (node.secrets.len(), node.tries);
        let mut gathered = Self {
            wanted,
            choices: Vec::new(),
            most_parts: 0,
            count,
            tries,
            of_others: 0,
            of_candidates: 0,
        };
        gathered.set_bar();
        gathered
    }

    fn set_bar(&mut self) {
        let needed = |can_win| parts_needed(self.count, self.tries, can_win, self.wanted.below);
        (self.of_others, self.of_candidates) = (needed(false), needed(true));
    }

    /// The lanes that make enough parts.
    #[inline(always)]
    fn enough<S: Simd, T: Lane>(&self, simd: S, parts: &Block<T>, candidates: Mask) -> Mask {
        parts.at_least(simd, self.of_others) | parts.at_least(simd, self.of_candidates) & candidates
    }

    #[inline]
    fn offer_parts(&mut self, guess: Word, parts: u32, can_win: bool) {
        let floor = floor_by_parts(self.count, self.tries, parts, can_win);
        self.offer(Choice { floor, guess });
    }

    #[inline]
    fn offer(&mut self, choice: Choice) {
        let Wanted { below, most, .. } = &mut self.wanted;
        if choice.floor >= *below {
            return;
        }
        self.choices.push(choice);
        if self.choices.len() >= most.saturating_mul(2) - 1 {
            *below = self.choices.select_nth_unstable(*most - 1).1.floor;
            self.choices.truncate(*most);
            self.set_bar();
        }
    }

    fn is_complete(&self) -> bool {
        self.wanted.below <= self.wanted.lowest
    }
}

/// About a tenth of a millisecond of scanning.
const CELLS_BETWEEN_CHECKS: usize = 1 << 20;

impl<T: Lane> Scan for Scanner<'_, T> {
    fn shortlist(
        &mut self,
        node: &Node,
        wanted: Wanted,
        budget: &Budget,
    ) -> Result<Shortlist, Stopped> {
        let (position, table, count) = (self.position, self.table, node.secrets.len());
        self.rows.clear();
        match table.sieve {
            Some(_) => self.rows.extend(0..count),
            None => self.rows.extend(
                node.secrets
                    .iter()
                    .map(|&secret| secret as usize * table.blocks),
            ),
        }
        let own_lanes = node
            .secrets
            .iter()
            .map(|&secret| table.lanes[position.secrets[secret as usize] as usize] as usize);
        self.candidates.fill(0);
        for lane in own_lanes {
            self.candidates[lane / LANES] |= 1 << (lane % LANES);
        }

        // Up to this size no part can be too large for two guesses, so sizes would add nothing.
        let sizes_matter = node.tries > 2 && count > node.parts as usize + 1;
        let by_sizes =
            position.scoring == Scoring::Pegs && sizes_matter && count <= u16::MAX.into();
        if by_sizes {
            self.tally
                .prepare(position.length, count, node.tries, node.parts);
        }
        self.counter.prepare(count, position.winning() as usize + 1);
        let mut gathered = Gathered::new(node, wanted);

        if let Some(sieve) = &table.sieve {
            dispatch!(table.level, simd => self.by_ceilings(simd, sieve, node, budget, &mut gathered))?;
        } else {
            for blocks in node
                .legal
                .chunks((CELLS_BETWEEN_CHECKS / LANES).div_ceil(count))
            {
                self.spend(blocks.len(), budget)?;
                if by_sizes {
                    dispatch!(table.level, simd => self.by_sizes(simd, blocks, &mut gathered));
                } else {
                    dispatch!(table.level, simd => self.by_parts(simd, blocks, &mut gathered));
                }
            }
        }

        let Gathered {
            mut choices,
            most_parts,
            ..
        } = gathered;
        choices.sort_unstable();
        choices.truncate(wanted.most);
        let parts = if by_sizes {
            most_parts
        } else {
            // A guess with this many parts would have had a floor under the lowest.
            let lowest = choices.first().map_or(wanted.below, |best| best.floor);
            parts_needed(count, node.tries, false, lowest) - 1
        };
        Ok(Shortlist {
            choices,
            parts: parts.min(node.parts),
        })
    }
}

impl<'a, T: Lane> Scanner<'a, T> {
    pub(super) fn new(position: &'a Position, table: &'a Table<T>) -> Self {
        Self {
            position,
            table,
            counter: Counter::default(),
            tally: Tally::default(),
            rows: Vec::new(),
            candidates: vec![0; table.blocks],
            batch: Batch::default(),
            waiting: Vec::new(),
            queue: Vec::new(),
            cells: 0,
        }
    }

    fn spend(&mut self, blocks: usize, budget: &Budget) -> Result<(), Stopped> {
        self.cells += blocks * LANES * self.rows.len();
        if self.cells < CELLS_BETWEEN_CHECKS {
            return Ok(());
        }
        self.cells = 0;
        budget.check()
    }

    /// Counts the parts of every guess, from the table.
    #[inline(always)]
    fn by_parts<S: Simd>(&mut self, simd: S, blocks: &[Legal], gathered: &mut Gathered) {
        for &Legal { block, mask } in blocks {
            if gathered.is_complete() {
                return;
            }
            let (block, candidates) = (block as usize, self.candidates[block as usize]);
            let mask = if gathered.of_others as usize > gathered.count {
                mask & candidates
            } else {
                mask
            };
            if mask == 0 {
                continue;
            }
            let parts = self
                .counter
                .count(simd, &self.table.hints[block..], &self.rows, mask);
            for lane in lanes(mask & gathered.enough(simd, &parts, candidates)) {
                let guess = self.table.words[block * LANES + lane];
                gathered.offer_parts(guess, parts.0[lane].into(), candidates >> lane & 1 == 1);
            }
        }
    }

    /// Counts the parts of only those guesses whose ceilings are high enough. The highest go first,
    /// since what they achieve raises the bar for the rest.
    #[inline(always)]
    fn by_ceilings<S: Simd>(
        &mut self,
        simd: S,
        Sieve { letters, terms, .. }: &Sieve<T>,
        node: &Node,
        budget: &Budget,
        gathered: &mut Gathered,
    ) -> Result<(), Stopped> {
        let counts = letters.count(node.secrets);
        let mut waiting = std::mem::take(&mut self.waiting);
        waiting.clear();
        let mut highest = u8x32::splat(simd, 0);
        for &legal in node.legal.iter() {
            let ceilings = letters.ceilings(simd, &counts, legal.block as usize);
            highest = highest.max(u8x32::from_slice(simd, &ceilings.0));
            waiting.push((ceilings, legal));
        }
        self.batch.prepare(terms, node.secrets);

        let mut tier = u32::from(highest.reduce_max());
        let mut queue = std::mem::take(&mut self.queue);
        queue.clear();
        loop {
            // A candidate may need one part fewer than the others, so this bar serves both.
            let bar = gathered.of_candidates.min(u8::MAX.into());
            tier = if gathered.wanted.most == usize::MAX {
                bar
            } else {
                (tier * 3 / 4).max(bar)
            };
            for (ceilings, legal) in &mut waiting {
                let reached = ceilings.at_least(simd, tier) & legal.mask;
                legal.mask ^= reached;
                for lane in lanes(reached) {
                    queue.push(legal.block * LANES as u32 + lane as u32);
                }
            }
            // Until the last tier, a batch that is not full waits for more.
            let ready = if tier == bar {
                queue.len()
            } else {
                queue.len() / LANES * LANES
            };
            for sources in queue[..ready].chunks(LANES) {
                if gathered.is_complete() {
                    break;
                }
                self.spend(1, budget)?;
                self.batch.score(simd, terms, sources);
                let mask = Mask::MAX >> (LANES - sources.len());
                let parts = self
                    .counter
                    .count(simd, &self.batch.hints, &self.rows, mask);
                for lane in lanes(mask & gathered.enough(simd, &parts, Mask::MAX)) {
                    let source = sources[lane] as usize;
                    let can_win = self.candidates[source / LANES] >> (source % LANES) & 1 == 1;
                    gathered.offer_parts(self.table.words[source], parts.0[lane].into(), can_win);
                }
            }
            queue.drain(..ready);
            if tier == bar || gathered.is_complete() {
                (self.waiting, self.queue) = (waiting, queue);
                return Ok(());
            }
        }
    }

    #[inline(always)]
    fn by_sizes<S: Simd>(&mut self, simd: S, blocks: &[Legal], gathered: &mut Gathered) {
        let count = self.rows.len();
        for &Legal { block, mask } in blocks {
            let (block, candidates) = (block as usize, self.candidates[block as usize]);
            if gathered.of_candidates > 2 && self.counter.is_quick() {
                // The number of parts is cheaper to get than their sizes, and may be enough to say no.
                let parts =
                    self.counter
                        .count(simd, &self.table.hints[block..], &self.rows, Mask::MAX);
                if mask & gathered.enough(simd, &parts, candidates) == 0 {
                    let most = parts
                        .0
                        .iter()
                        .fold(T::default(), |most, &parts| Ord::max(parts, most));
                    gathered.most_parts = gathered.most_parts.max(most.into());
                    continue;
                }
            }
            let mut sums = self
                .tally
                .sums(simd, &self.table.hints[block..], &self.rows);
            for lane in lanes(candidates) {
                sums.parts[lane] += 1;
            }
            let most_parts = sums.parts.iter().fold(0, |most, &parts| parts.max(most));
            gathered.most_parts = gathered.most_parts.max(most_parts.into());
            for lane in lanes(mask & sums.hopeful(count, gathered.wanted.below)) {
                if sums.parts[lane] > 1 {
                    let floor = sums.floor(lane, count, candidates >> lane & 1 == 1);
                    gathered.offer(Choice {
                        floor,
                        guess: self.table.words[block * LANES + lane],
                    });
                }
            }
        }
    }
}
