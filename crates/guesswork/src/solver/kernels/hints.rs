//! Scoring a block of guesses, and testing it against a hard mode. A block's spellings come as one
//! [`Block`] for each position.

use arrayvec::ArrayVec;
use fearless_simd::prelude::*;

use super::vector::{load, pieces, splat, store};
use super::{Block, Lane, Mask};
use crate::games::mode::Mode;
use crate::games::scoring::{MAX_LENGTH, Mark, Pattern, Row, Scoring, pack_pegs, unpack_marks};
use crate::solver::position::Symbol;

/// A secret's distinct symbols, each with its positions as bits. A hint is a sum of one term for each.
pub(in crate::solver) fn terms(secret: &[Symbol]) -> impl Iterator<Item = (Symbol, u32)> {
    let bits = |symbol| {
        (secret.iter().rev()).fold(0, |bits, &other| bits << 1 | u32::from(other == symbol))
    };
    let firsts = (0..secret.len()).filter(|&at| !secret[..at].contains(&secret[at]));
    firsts.map(move |at| (secret[at], bits(secret[at])))
}

/// What a mark at each position adds to a pattern.
pub(in crate::solver) struct Weights {
    in_place: [Pattern; MAX_LENGTH],
    elsewhere: [Pattern; MAX_LENGTH],
    repeats_count: bool,
}

impl Weights {
    pub(in crate::solver) fn new(scoring: Scoring, length: usize) -> Self {
        let weights = |mark: Mark, pegs: Pattern| {
            std::array::from_fn(|at| match scoring {
                Scoring::Pegs => pegs,
                _ => mark as Pattern * 3u32.pow(at as u32),
            })
        };
        Self {
            in_place: weights(Mark::InPlace, pack_pegs(1, 0, length)),
            elsewhere: weights(Mark::Elsewhere, pack_pegs(0, 1, length)),
            repeats_count: scoring != Scoring::Anywhere,
        }
    }

    /// Writes the hints that `secret` gives to blocks of guesses. `columns` holds all blocks of the
    /// first position, then all of the second, and so on.
    #[inline(always)]
    pub(in crate::solver) fn score<S: Simd, T: Lane>(
        &self,
        simd: S,
        secret: &[Symbol],
        columns: &[Block<T>],
        hints: &mut [Block<T>],
    ) {
        let terms: Row<(Symbol, u32)> = terms(secret).collect();
        // The commonest lengths are worth loops of a fixed size.
        match secret.len() {
            4 => self.score_up_to::<S, T, 4>(simd, &terms, 4, columns, hints),
            5 => self.score_up_to::<S, T, 5>(simd, &terms, 5, columns, hints),
            length => self.score_up_to::<S, T, MAX_LENGTH>(simd, &terms, length, columns, hints),
        }
    }

    #[inline(always)]
    fn score_up_to<S: Simd, T: Lane, const MOST: usize>(
        &self,
        simd: S,
        terms: &[(Symbol, u32)],
        length: usize,
        columns: &[Block<T>],
        hints: &mut [Block<T>],
    ) {
        let (blocks, zero) = (hints.len(), splat::<S, T>(simd, 0));
        let mut guesses = [zero; MOST];
        for (block, hints) in hints.iter_mut().enumerate() {
            for piece in pieces::<S, T>() {
                for at in 0..length {
                    guesses[at] = load(simd, &columns[at * blocks + block], piece);
                }
                let mut sum = zero;
                for &term in terms {
                    sum += self.term::<S, T>(simd, &guesses[..length], term);
                }
                store::<S, T>(sum, hints, piece);
            }
        }
    }

    /// What one symbol of a secret adds to the hints. `guesses` has a vector for each position.
    #[inline(always)]
    pub(super) fn term<S: Simd, T: Lane>(
        &self,
        simd: S,
        guesses: &[T::Vector<S>],
        (symbol, bits): (Symbol, u32),
    ) -> T::Vector<S> {
        let (zero, one) = (splat::<S, T>(simd, 0), splat::<S, T>(simd, 1));
        let symbol = splat::<S, T>(simd, symbol);
        let copies = if self.repeats_count {
            bits.count_ones()
        } else {
            MAX_LENGTH as u32
        };
        let (mut sum, mut unused) = (zero, splat::<S, T>(simd, copies));
        // Symbols in place use up their copies first, and the others then from the left.
        for at in 0..guesses.len() {
            if bits >> at & 1 == 1 {
                let played = guesses[at].simd_eq(symbol);
                sum += played.select(splat::<S, T>(simd, self.in_place[at]), zero);
                unused -= played.select(one, zero);
            }
        }
        for at in 0..guesses.len() {
            if bits >> at & 1 == 0 {
                let marked = guesses[at].simd_eq(symbol) & !unused.simd_eq(zero);
                sum += marked.select(splat::<S, T>(simd, self.elsewhere[at]), zero);
                unused -= marked.select(one, zero);
            }
        }
        sum
    }

    /// [`Weights::term`] for an only copy of `symbol` at each position in turn, which share most
    /// of the work.
    #[inline(always)]
    pub(super) fn single_terms<S: Simd, T: Lane>(
        &self,
        simd: S,
        guesses: &[T::Vector<S>],
        symbol: Symbol,
        terms: &mut [Block<T>],
        piece: usize,
    ) {
        let (zero, symbol) = (splat::<S, T>(simd, 0), splat::<S, T>(simd, symbol));
        // The term if the guess has no copy in place: its first copy is marked, or else all are.
        let mut misplaced = zero;
        for at in (0..guesses.len()).rev() {
            let others = if self.repeats_count { zero } else { misplaced };
            let marked = others + splat::<S, T>(simd, self.elsewhere[at]);
            misplaced = guesses[at].simd_eq(symbol).select(marked, misplaced);
        }
        for at in 0..guesses.len() {
            let in_place = splat::<S, T>(simd, self.in_place[at]);
            let others = misplaced - splat::<S, T>(simd, self.elsewhere[at]);
            let placed = if self.repeats_count {
                in_place
            } else {
                in_place + others
            };
            store::<S, T>(
                guesses[at].simd_eq(symbol).select(placed, misplaced),
                &mut terms[at],
                piece,
            );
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

    /// The lanes of one block that obey the clues. `columns` is as for [`Weights::score`].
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
