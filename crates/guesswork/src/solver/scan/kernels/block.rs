//! Blocks of guesses, and moving them in and out of vectors.

use fearless_simd::prelude::*;
use fearless_simd::{SimdInt, SimdIntElement, u8x32, u16x16, u32x8};

/// The guesses in a block.
pub(crate) const LANES: usize = 32;

/// The longest words that are scored without a table. Longer ones tell nearly all secrets apart,
/// so a ceiling would rule nothing out.
pub(crate) const LONGEST: usize = 8;

/// One bit for each lane of a block.
pub(crate) type Mask = u32;

/// One value for each guess of a block.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(32))]
pub(crate) struct Block<T>(pub [T; LANES]);

/// An integer wide enough for every pattern and symbol of a position.
pub(crate) trait Lane:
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
pub(crate) fn lanes(mut mask: Mask) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(lane)
    })
}

/// A block of wide integers fills several vectors. This gives the first lane of each such piece.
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

impl<T: Lane> Block<T> {
    /// The lanes that hold `least` or more. The type's largest value counts as more than any.
    #[inline(always)]
    pub(crate) fn at_least<S: Simd>(&self, simd: S, least: u32) -> Mask {
        let least = splat::<S, T>(simd, least.min(T::MAX));
        let mut mask = 0;
        for piece in pieces::<S, T>() {
            mask |= (load(simd, self, piece).simd_ge(least).to_bitmask() as Mask) << piece;
        }
        mask
    }
}
