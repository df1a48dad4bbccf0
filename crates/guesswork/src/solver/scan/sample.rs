//! Splitting a few secrets by a few guesses, where there is no table.

use fearless_simd::Level;

use super::kernels::{Block, LANES, Lane};
use super::layout::{columns, score_row, suits};
use crate::solver::model::{Position, Splitter, Word};

/// Counts the parts that each guess in turn makes of `secrets`, and shows them to `visit`.
pub(crate) fn split_by_each(
    position: &Position,
    guesses: &[Word],
    secrets: &[Word],
    splitter: &mut Splitter,
    visit: impl FnMut(&Splitter),
) {
    if suits::<u8>(position) {
        in_lanes::<u8>(position, guesses, secrets, splitter, visit);
    } else if suits::<u16>(position) {
        in_lanes::<u16>(position, guesses, secrets, splitter, visit);
    } else {
        in_lanes::<u32>(position, guesses, secrets, splitter, visit);
    }
}

fn in_lanes<T: Lane>(
    position: &Position,
    guesses: &[Word],
    secrets: &[Word],
    splitter: &mut Splitter,
    mut visit: impl FnMut(&Splitter),
) {
    let blocks = guesses.len().div_ceil(LANES);
    let columns = columns::<T>(position, guesses, blocks);
    let mut rows = vec![Block::default(); secrets.len() * blocks];
    for (&secret, row) in secrets.iter().zip(rows.chunks_mut(blocks)) {
        score_row(Level::new(), position, secret, &columns, row);
    }
    for lane in 0..guesses.len() {
        let hints = rows
            .chunks(blocks)
            .map(|row| row[lane / LANES].0[lane % LANES].into());
        splitter.hints.clear();
        splitter.hints.extend(hints);
        position.divide(splitter, secrets.iter().copied());
        visit(splitter);
    }
}
