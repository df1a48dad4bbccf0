//! The sizes of the parts that each guess of a block makes. Codes have so few hints that the sizes
//! say far more than the number of parts does, and can be counted hint by hint.

use fearless_simd::prelude::*;

use super::block::{Block, LANES, Lane, Mask, load, pieces, splat, store};
use crate::games::scoring::{Pattern, pack_pegs};
use crate::solver::model::{Cost, MISS, reach};

/// Hints are counted several at a time, each in a register of its own.
const AT_ONCE: usize = 7;

/// A hint that no code gets, to fill the last array.
const NO_HINT: Pattern = 255;

/// The working space for bounding guesses by the sizes of their parts.
#[derive(Default)]
pub(crate) struct SizeCounter {
    /// Every hint but the winning one.
    hints: Vec<[Pattern; AT_ONCE]>,
    /// The most secrets of a part that 1, 2, ... further guesses find, while tries are left.
    reach: Vec<u16>,
    /// The most that all the tries find.
    limit: u16,
}

/// For each lane, sums over the parts that do not win. They saturate, so a floor stays a floor.
#[derive(Default)]
pub(crate) struct SizeSums {
    pub parts: [u16; LANES],
    /// The guesses after the second.
    later: [u16; LANES],
    missed: [u16; LANES],
}

impl SizeSums {
    /// A floor for the guess: the count, plus [`floor_by_size`](crate::solver::model::floor_by_size) for each part.
    pub(crate) fn floor(&self, lane: usize, count: usize, can_win: bool) -> Cost {
        let sure = 2 * count as Cost - Cost::from(can_win);
        sure + Cost::from(self.later[lane]) + Cost::from(self.missed[lane]) * MISS
    }

    /// Every lane whose floor is under `bar`, and perhaps others: it leaves out misses, and
    /// takes each guess as one that could win.
    #[inline(always)]
    pub(crate) fn hopeful(&self, count: usize, bar: Cost) -> Mask {
        let slack = (bar + 1).saturating_sub(2 * count as Cost);
        let mut mask = 0;
        for lane in 0..LANES {
            mask |= u32::from(u32::from(self.later[lane]) < slack.min(1 << 16) as u32) << lane;
        }
        mask
    }
}

impl SizeCounter {
    /// Prepares for `count` secrets and at least two tries, where no guess makes over `most_parts`.
    pub(crate) fn prepare(&mut self, pegs: usize, count: usize, tries: u32, most_parts: u32) {
        if self.hints.is_empty() {
            // With all pegs but one in place, that one cannot be misplaced.
            let most_misplaced = |exact| if exact + 1 == pegs { 0 } else { pegs - exact };
            let hints: Vec<Pattern> = (0..pegs)
                .flat_map(|exact| {
                    (0..=most_misplaced(exact)).map(move |it| pack_pegs(exact, it, pegs))
                })
                .collect();
            let fill =
                |hints: &[Pattern]| std::array::from_fn(|at| *hints.get(at).unwrap_or(&NO_HINT));
            self.hints = hints.chunks(AT_ONCE).map(fill).collect();
        }
        self.reach.clear();
        self.limit = u16::MAX;
        for (further, found) in (0..tries).zip(reach(most_parts)).skip(1) {
            if found >= count.min(u16::MAX.into()) as Cost {
                break;
            } else if further == tries - 1 {
                self.limit = found as u16;
            } else {
                self.reach.push(found as u16);
            }
        }
    }

    /// The sums for the lanes of `table[row]`, over fewer than 65,536 `rows`.
    #[inline(always)]
    pub(crate) fn sums<S: Simd, T: Lane>(
        &self,
        simd: S,
        table: &[Block<T>],
        rows: &[usize],
    ) -> SizeSums {
        let (zero, one) = (splat::<S, T>(simd, 0), splat::<S, T>(simd, 1));
        let mut sums = SizeSums::default();
        for hints in &self.hints {
            let mut sizes = [[0u16; LANES]; AT_ONCE];
            for rows in rows.chunks(u8::MAX.into()) {
                let mut counted = [Block::<T>::default(); AT_ONCE];
                for piece in pieces::<S, T>() {
                    let mut counts = [zero; AT_ONCE];
                    for &row in rows {
                        let row = load(simd, &table[row], piece);
                        for at in 0..AT_ONCE {
                            counts[at] += row
                                .simd_eq(splat::<S, T>(simd, hints[at]))
                                .select(one, zero);
                        }
                    }
                    for at in 0..AT_ONCE {
                        store::<S, T>(counts[at], &mut counted[at], piece);
                    }
                }
                for (sizes, counted) in sizes.iter_mut().zip(&counted) {
                    for (size, &count) in sizes.iter_mut().zip(&counted.0) {
                        *size += count.into() as u16;
                    }
                }
            }
            for sizes in &sizes {
                for (parts, &size) in sums.parts.iter_mut().zip(sizes) {
                    *parts += size.min(1);
                }
                add_beyond(&mut sums.missed, sizes, self.limit);
            }
            for &found in &self.reach {
                for sizes in &sizes {
                    add_beyond(&mut sums.later, sizes, found);
                }
            }
        }
        sums
    }
}

/// Adds the secrets of each part that are left once `found` of them are.
#[inline(always)]
fn add_beyond(sums: &mut [u16; LANES], sizes: &[u16; LANES], found: u16) {
    for (sum, size) in sums.iter_mut().zip(sizes) {
        *sum = sum.saturating_add(size.saturating_sub(found));
    }
}
