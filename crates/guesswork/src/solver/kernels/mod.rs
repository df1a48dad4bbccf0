//! The vector code. Each kernel works on a block of guesses at once, one guess to a lane, and is
//! compiled for every instruction set; the caller picks one at run time.

#![allow(
    clippy::needless_range_loop,
    reason = "loops over fixed ranges unroll, which keeps arrays of vectors in registers"
)]

mod batch;
mod ceilings;
mod hints;
mod parts;
mod tally;
#[cfg(test)]
mod tests;

use fearless_simd::{Simd, SimdInt, SimdIntElement, u8x32, u16x16, u32x8};

pub(super) use batch::{Batch, Terms};
pub(super) use ceilings::{LONGEST, Letters};
pub(super) use hints::{Clues, Weights, terms};
pub(super) use parts::Counter;
pub(super) use tally::Tally;

/// The guesses in a block.
pub(super) const LANES: usize = 32;

/// One bit for each lane of a block.
pub(super) type Mask = u32;

/// One value for each guess of a block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub(super) struct Block<T>(pub [T; LANES]);

/// An integer wide enough for every pattern and symbol of a position.
pub(super) trait Lane:
    SimdIntElement + Copy + Default + Ord + Into<u32> + Send + Sync + 'static
{
    type Vector<S: Simd>: SimdInt<S, Element = Self>;
    const MAX: u32;

    /// The low bits of `value`.
    fn wrap(value: u32) -> Self;
}

macro_rules! lane {
    ($integer:ty, $vector:ident) => {
        impl Lane for $integer {
            type Vector<S: Simd> = $vector<S>;
            const MAX: u32 = <$integer>::MAX as u32;

            #[inline(always)]
            fn wrap(value: u32) -> Self {
                value as Self
            }
        }
    };
}

lane!(u8, u8x32);
lane!(u16, u16x16);
lane!(u32, u32x8);

/// The lanes of a mask, in ascending order.
pub(super) fn lanes(mut mask: Mask) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(lane)
    })
}

/// Loading and storing the piece of a block that fits one vector.
mod vector {
    use fearless_simd::prelude::*;

    use super::{Block, LANES, Lane};

    /// The first lane of each piece.
    #[inline(always)]
    pub(super) fn pieces<S: Simd, T: Lane>() -> impl Iterator<Item = usize> {
        (0..LANES / T::Vector::<S>::LEN).map(|piece| piece * T::Vector::<S>::LEN)
    }

    #[inline(always)]
    pub(super) fn load<S: Simd, T: Lane>(simd: S, block: &Block<T>, at: usize) -> T::Vector<S> {
        T::Vector::from_slice(simd, &block.0[at..at + T::Vector::<S>::LEN])
    }

    #[inline(always)]
    pub(super) fn store<S: Simd, T: Lane>(vector: T::Vector<S>, block: &mut Block<T>, at: usize) {
        vector.store_slice(&mut block.0[at..at + T::Vector::<S>::LEN]);
    }

    #[inline(always)]
    pub(super) fn splat<S: Simd, T: Lane>(simd: S, value: u32) -> T::Vector<S> {
        T::Vector::splat(simd, T::wrap(value))
    }
}
