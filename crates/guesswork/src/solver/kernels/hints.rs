//! Scoring a block of guesses, and testing it against a hard mode. A block's spellings come as one
//! [`Block`] for each position.

use arrayvec::ArrayVec;
use fearless_simd::prelude::*;

use super::vector::{load, pieces, splat, store};
use super::{Block, Lane, Mask};
use crate::games::mode::Mode;
use crate::games::scoring::{MAX_LENGTH, Mark, Pattern, Row, Scoring, pack_pegs, unpack_marks};
use crate::solver::position::Symbol;

/// One secret, prepared for scoring. A pattern is a sum over the secret's distinct symbols.
pub(in crate::solver) struct Scorer {
    /// Each distinct symbol, and its positions as bits.
    symbols: Row<(Symbol, u32)>,
    /// What a mark at each position adds to the pattern: in place, and elsewhere.
    weights: Row<(Pattern, Pattern)>,
    repeats_count: bool,
}

impl Scorer {
    pub(in crate::solver) fn new(scoring: Scoring, secret: &[Symbol]) -> Self {
        let length = secret.len();
        let places =
            |symbol| (0..length).fold(0, |bits, at| bits | u32::from(secret[at] == symbol) << at);
        let firsts = (0..length).filter(|&at| !secret[..at].contains(&secret[at]));
        let weight = |at: usize| match scoring {
            Scoring::Pegs => (pack_pegs(1, 0, length), pack_pegs(0, 1, length)),
            _ => (2 * 3u32.pow(at as u32), 3u32.pow(at as u32)),
        };
        Self {
            symbols: firsts.map(|at| (secret[at], places(secret[at]))).collect(),
            weights: (0..length).map(weight).collect(),
            repeats_count: scoring != Scoring::Anywhere,
        }
    }

    /// Writes the hints for `blocks` of guesses. `columns` holds all blocks of the first position,
    /// then all of the second, and so on.
    #[inline(always)]
    pub(in crate::solver) fn score<S: Simd, T: Lane>(
        &self,
        simd: S,
        columns: &[Block<T>],
        hints: &mut [Block<T>],
    ) {
        /// Blocks at a time: few enough to stay in the fastest cache.
        const RUN: usize = 32;
        let blocks = hints.len();
        let (zero, one) = (splat::<S, T>(simd, 0), splat::<S, T>(simd, 1));
        let mut unused = [Block::<T>::default(); RUN];
        for (run, hints) in hints.chunks_mut(RUN).enumerate() {
            hints.fill(Block::default());
            for &(symbol, places) in &self.symbols {
                let symbol = splat::<S, T>(simd, symbol);
                let copies = if self.repeats_count {
                    places.count_ones()
                } else {
                    MAX_LENGTH as u32
                };
                unused.fill(Block([T::wrap(copies); super::LANES]));
                // Symbols in place use up their copies first, and the others then from the left.
                for in_place in [true, false] {
                    for (at, &(exact, elsewhere)) in self.weights.iter().enumerate() {
                        if (places >> at & 1 == 1) != in_place {
                            continue;
                        }
                        let weight = splat::<S, T>(simd, if in_place { exact } else { elsewhere });
                        let column = &columns[at * blocks + run * RUN..];
                        for ((hint, unused), guesses) in
                            hints.iter_mut().zip(&mut unused).zip(column)
                        {
                            for piece in pieces::<S, T>() {
                                let left = load(simd, unused, piece);
                                let played = load(simd, guesses, piece).simd_eq(symbol);
                                let marked =
                                    left.simd_eq(zero).select(zero, played.select(weight, zero));
                                store::<S, T>(load(simd, hint, piece) + marked, hint, piece);
                                store::<S, T>(
                                    left.saturating_sub(played.select(one, zero)),
                                    unused,
                                    piece,
                                );
                            }
                        }
                    }
                }
            }
        }
    }
}

/// What one turn demands of later guesses in a hard mode.
pub(in crate::solver) struct Clues {
    /// A position, a symbol, and whether it must be there or must not.
    places: Row<(usize, Symbol, bool)>,
    /// A symbol, with its fewest and its most copies.
    copies: Row<(Symbol, u32, u32)>,
    length: usize,
}

impl Clues {
    pub(in crate::solver) fn new(
        mode: Mode,
        scoring: Scoring,
        guess: &[Symbol],
        hint: Pattern,
    ) -> Self {
        let length = guess.len();
        let marks = unpack_marks(hint, length);
        let mut clues = Self {
            places: ArrayVec::new(),
            copies: ArrayVec::new(),
            length,
        };
        for (at, (&symbol, &mark)) in guess.iter().zip(&marks).enumerate() {
            if mark == Mark::InPlace || mode == Mode::Ultra {
                clues.places.push((at, symbol, mark == Mark::InPlace));
            }
            if guess[..at].contains(&symbol) {
                continue;
            }
            let its_marks = || {
                (at..length)
                    .filter(|&i| guess[i] == symbol)
                    .map(|i| marks[i])
            };
            let shown = its_marks().filter(|&mark| mark != Mark::Absent).count() as u32;
            let fewest = if scoring == Scoring::Counted {
                shown
            } else {
                shown.min(1)
            };
            let capped = mode == Mode::Ultra && its_marks().any(|mark| mark == Mark::Absent);
            if capped || its_marks().any(|mark| mark == Mark::Elsewhere) {
                clues
                    .copies
                    .push((symbol, fewest, if capped { fewest } else { length as u32 }));
            }
        }
        clues
    }

    /// The lanes of one block that obey the clues. `columns` is as for [`Scorer::score`].
    #[inline(always)]
    pub(in crate::solver) fn allow<S: Simd, T: Lane>(
        &self,
        simd: S,
        columns: &[Block<T>],
        blocks: usize,
        block: usize,
    ) -> Mask {
        let (zero, one) = (splat::<S, T>(simd, 0), splat::<S, T>(simd, 1));
        let mut mask = 0;
        for piece in pieces::<S, T>() {
            let mut allowed = zero.simd_eq(zero);
            for &(at, symbol, wanted) in &self.places {
                let column = load(simd, &columns[at * blocks + block], piece);
                let there = column.simd_eq(splat::<S, T>(simd, symbol));
                allowed &= if wanted { there } else { !there };
            }
            for &(symbol, fewest, most) in &self.copies {
                let mut copies = zero;
                for at in 0..self.length {
                    let column = load(simd, &columns[at * blocks + block], piece);
                    copies += column
                        .simd_eq(splat::<S, T>(simd, symbol))
                        .select(one, zero);
                }
                allowed &= copies.simd_ge(splat::<S, T>(simd, fewest));
                allowed &= copies.simd_le(splat::<S, T>(simd, most));
            }
            mask |= (allowed.to_bitmask() as Mask) << piece;
        }
        mask
    }
}
