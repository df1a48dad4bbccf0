//! One pass over every legal guess, for those that might be good enough on a set of secrets.

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u8x32};

use super::kernels::{Batch, Block, LANES, Lane, Mask, PartCounter, SizeCounter, Terms, lanes};
use super::layout::Legal;
use super::shortlist::{Gathered, Prospect, Query, Shortlist, Wanted};
use super::sieve::Sieve;
use super::table::Table;
use crate::games::scoring::Scoring;
use crate::solver::budget::{Budget, Stopped};
use crate::solver::model::{Position, parts_needed};

/// A scanner with lanes of any integer type.
pub(crate) trait Scan {
    fn shortlist(
        &mut self,
        query: &Query,
        wanted: Wanted,
        budget: &Budget,
    ) -> Result<Shortlist, Stopped>;
}

pub(super) struct Scanner<'a, T> {
    position: &'a Position,
    table: &'a Table<T>,
    part_counter: PartCounter<T>,
    size_counter: SizeCounter,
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

/// About a tenth of a millisecond of scanning.
const CELLS_BETWEEN_CHECKS: usize = 1 << 20;

impl<T: Lane> Scan for Scanner<'_, T> {
    fn shortlist(
        &mut self,
        query: &Query,
        wanted: Wanted,
        budget: &Budget,
    ) -> Result<Shortlist, Stopped> {
        let (position, table, count) = (self.position, self.table, query.secrets.len());
        self.rows.clear();
        match table.sieve {
            Some(_) => self.rows.extend(0..count),
            None => self.rows.extend(
                query
                    .secrets
                    .iter()
                    .map(|&secret| secret as usize * table.blocks),
            ),
        }
        let own_lanes = query
            .secrets
            .iter()
            .map(|&secret| table.lanes[position.secrets[secret as usize] as usize] as usize);
        self.candidates.fill(0);
        for lane in own_lanes {
            self.candidates[lane / LANES] |= 1 << (lane % LANES);
        }

        // Up to this size no part can be too large for two guesses, so sizes would add nothing.
        let sizes_matter = query.tries > 2 && count > query.most_parts as usize + 1;
        let by_sizes =
            position.scoring == Scoring::Pegs && sizes_matter && count <= u16::MAX.into();
        if by_sizes {
            self.size_counter
                .prepare(position.length, count, query.tries, query.most_parts);
        }
        self.part_counter
            .prepare(count, position.winning() as usize + 1);
        let mut gathered = Gathered::new(query, wanted);

        if let Some(sieve) = &table.sieve {
            dispatch!(table.level, simd => self.by_ceilings(simd, sieve, query, budget, &mut gathered))?;
        } else {
            for blocks in query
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
            mut prospects,
            most_parts,
            ..
        } = gathered;
        prospects.sort_unstable();
        prospects.truncate(wanted.most);
        let most_parts = if by_sizes {
            most_parts
        } else {
            // A guess with any more parts would have had a floor under the lowest.
            let lowest = prospects.first().map_or(wanted.bar, |best| best.floor);
            parts_needed(count, query.tries, false, lowest) - 1
        };
        Ok(Shortlist {
            prospects,
            most_parts: most_parts.min(query.most_parts),
        })
    }
}

impl<'a, T: Lane> Scanner<'a, T> {
    /// The most memory that its working space takes. A vector may double as it grows.
    pub(super) fn bytes(position: &Position) -> u64 {
        let (secrets, block) = (position.secrets.len(), size_of::<Block<T>>() as u64);
        let counter = PartCounter::<T>::bytes(secrets, u64::from(position.winning()) + 1);
        // With a sieve: each secret's terms and hints, each term's value, and the queue of guesses.
        let batch = Sieve::<T>::bytes(position).map_or(0, |_| {
            2 * secrets as u64 * (16 + block)
                + Terms::<T>::most(position) as u64 * (block + 16)
                + position.guess_count as u64 * 12
        });
        counter + batch + 16 * secrets as u64
    }

    pub(super) fn new(position: &'a Position, table: &'a Table<T>) -> Self {
        Self {
            position,
            table,
            part_counter: PartCounter::default(),
            size_counter: SizeCounter::default(),
            rows: Vec::new(),
            candidates: vec![0; table.blocks],
            batch: Batch::default(),
            waiting: Vec::new(),
            queue: Vec::new(),
            cells: 0,
        }
    }

    /// Checks the budget now and then, since asking the clock takes longer than a block does.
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
            let mask = if gathered.wants_only_candidates() {
                mask & candidates
            } else {
                mask
            };
            if mask == 0 {
                continue;
            }
            let parts = self
                .part_counter
                .count(simd, &self.table.hints[block..], &self.rows, mask);
            for lane in lanes(mask & gathered.enough(simd, &parts, candidates)) {
                let guess = self.table.words[block * LANES + lane];
                gathered.offer_parts(guess, parts.0[lane].into(), candidates >> lane & 1 == 1);
            }
        }
    }

    /// Counts the parts of only those guesses whose ceilings are high enough. The highest go first,
    /// since what they achieve leaves fewer of the rest.
    #[inline(always)]
    fn by_ceilings<S: Simd>(
        &mut self,
        simd: S,
        Sieve { letters, terms, .. }: &Sieve<T>,
        query: &Query,
        budget: &Budget,
        gathered: &mut Gathered,
    ) -> Result<(), Stopped> {
        let counts = letters.count(query.secrets);
        let mut waiting = std::mem::take(&mut self.waiting);
        waiting.clear();
        let mut highest = u8x32::splat(simd, 0);
        for &legal in query.legal {
            let ceilings = letters.ceilings(simd, &counts, legal.block as usize);
            highest = highest.max(u8x32::from_slice(simd, &ceilings.0));
            waiting.push((ceilings, legal));
        }
        self.batch.prepare(terms, query.secrets);

        let mut tier = u32::from(highest.reduce_max());
        let mut queue = std::mem::take(&mut self.queue);
        queue.clear();
        loop {
            // A candidate may need one part fewer than the others, so its need serves both.
            let last_tier = gathered.candidates_need.min(u8::MAX.into());
            tier = if gathered.wanted.most == usize::MAX {
                last_tier
            } else {
                (tier * 3 / 4).max(last_tier)
            };
            for (ceilings, legal) in &mut waiting {
                let reached = ceilings.at_least(simd, tier) & legal.mask;
                legal.mask ^= reached;
                for lane in lanes(reached) {
                    queue.push(legal.block * LANES as u32 + lane as u32);
                }
            }
            // Until the last tier, a batch that is not full waits for more.
            let ready = if tier == last_tier {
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
                    .part_counter
                    .count(simd, &self.batch.hints, &self.rows, mask);
                for lane in lanes(mask & gathered.enough(simd, &parts, Mask::MAX)) {
                    let source = sources[lane] as usize;
                    let can_win = self.candidates[source / LANES] >> (source % LANES) & 1 == 1;
                    gathered.offer_parts(self.table.words[source], parts.0[lane].into(), can_win);
                }
            }
            queue.drain(..ready);
            if tier == last_tier || gathered.is_complete() {
                (self.waiting, self.queue) = (waiting, queue);
                return Ok(());
            }
        }
    }

    /// Gives each guess a floor from the sizes of its parts, which is higher than one from their
    /// number. Only codes have few enough hints for that to pay.
    #[inline(always)]
    fn by_sizes<S: Simd>(&mut self, simd: S, blocks: &[Legal], gathered: &mut Gathered) {
        let count = self.rows.len();
        for &Legal { block, mask } in blocks {
            let (block, candidates) = (block as usize, self.candidates[block as usize]);
            if gathered.candidates_need > 2 && self.part_counter.has_few_hints() {
                // The number of parts is cheaper to get than their sizes, and may be enough to say no.
                let parts = self.part_counter.count(
                    simd,
                    &self.table.hints[block..],
                    &self.rows,
                    Mask::MAX,
                );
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
                .size_counter
                .sums(simd, &self.table.hints[block..], &self.rows);
            for lane in lanes(candidates) {
                sums.parts[lane] += 1;
            }
            let most_parts = sums.parts.iter().fold(0, |most, &parts| parts.max(most));
            gathered.most_parts = gathered.most_parts.max(most_parts.into());
            for lane in lanes(mask & sums.hopeful(count, gathered.wanted.bar)) {
                if sums.parts[lane] > 1 {
                    let floor = sums.floor(lane, count, candidates >> lane & 1 == 1);
                    gathered.offer(Prospect {
                        floor,
                        guess: self.table.words[block * LANES + lane],
                    });
                }
            }
        }
    }
}
