//! One pass over every legal guess, for those that might be good enough on a set of secrets.

use fearless_simd::{Simd, dispatch};

use super::budget::{Budget, Stopped};
use super::cost::{Cost, floor_by_parts, parts_needed};
use super::kernels::{Counter, LANES, Lane, Mask, Tally, lanes};
use super::node::Node;
use super::position::{Position, Word};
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
    /// Where each secret's row starts.
    rows: Vec<usize>,
    /// For each block, the lanes that are among the secrets.
    candidates: Vec<Mask>,
    /// The cells read since the budget was last checked.
    cells: usize,
}

/// The guesses that a scan has gathered so far.
struct Gathered {
    wanted: Wanted,
    choices: Vec<Choice>,
    most_parts: u32,
}

impl Gathered {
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
        }
    }

    fn is_complete(&self) -> bool {
        self.wanted.below <= self.wanted.lowest
    }
}

const CEILINGS_FROM: usize = 8;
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
        self.rows.extend(
            node.secrets
                .iter()
                .map(|&secret| secret as usize * table.blocks),
        );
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
        } else {
            self.counter.prepare(count, position.winning() as usize + 1);
        }
        let mut gathered = Gathered {
            wanted,
            choices: Vec::new(),
            most_parts: 0,
        };
        for blocks in node
            .legal
            .chunks((CELLS_BETWEEN_CHECKS / LANES).div_ceil(count))
        {
            self.cells += blocks.len() * LANES * count;
            if self.cells >= CELLS_BETWEEN_CHECKS {
                self.cells = 0;
                budget.check()?;
            }
            if by_sizes {
                dispatch!(table.level, simd => self.by_sizes(simd, blocks, &mut gathered));
            } else {
                dispatch!(table.level, simd => self.by_parts(simd, node, blocks, &mut gathered));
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
            cells: 0,
        }
    }

    #[inline(always)]
    fn by_parts<S: Simd>(
        &mut self,
        simd: S,
        node: &Node,
        blocks: &[Legal],
        gathered: &mut Gathered,
    ) {
        let (count, tries) = (self.rows.len(), node.tries);
        let letters = self
            .table
            .letters
            .as_ref()
            .filter(|_| (CEILINGS_FROM..1 << 16).contains(&count) && blocks.len() > 8);
        let counts = match letters {
            Some(letters) => Some((letters, letters.count(node.secrets))),
            None => None,
        };
        let needed =
            |below| [false, true].map(|can_win| parts_needed(count, tries, can_win, below));
        let [mut of_others, mut of_candidates] = needed(gathered.wanted.below);
        for &Legal { block, mask } in blocks {
            if gathered.is_complete() {
                return;
            }
            let (block, candidates) = (block as usize, self.candidates[block as usize]);
            let mask = if of_others as usize > count {
                mask & candidates
            } else {
                mask
            };
            let mut mask = mask;
            if let Some((letters, counts)) = &counts {
                let ceilings = letters.ceilings(simd, counts, block);
                mask &= ceilings.at_least(simd, of_others) | candidates;
            }
            if mask == 0 {
                continue;
            }
            let parts = self
                .counter
                .count(simd, &self.table.hints[block..], &self.rows, mask);
            let enough =
                parts.at_least(simd, of_others) | parts.at_least(simd, of_candidates) & candidates;
            if mask & enough == 0 {
                continue;
            }
            for lane in lanes(mask & enough) {
                let floor = floor_by_parts(
                    count,
                    tries,
                    parts.0[lane].into(),
                    candidates >> lane & 1 == 1,
                );
                gathered.offer(Choice {
                    floor,
                    guess: self.table.words[block * LANES + lane],
                });
            }
            [of_others, of_candidates] = needed(gathered.wanted.below);
        }
    }

    #[inline(always)]
    fn by_sizes<S: Simd>(&mut self, simd: S, blocks: &[Legal], gathered: &mut Gathered) {
        let count = self.rows.len();
        for &Legal { block, mask } in blocks {
            let (block, candidates) = (block as usize, self.candidates[block as usize]);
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
