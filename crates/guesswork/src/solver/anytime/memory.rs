//! Dividing the memory limit.

use crate::error::{Error, ErrorKind};
use crate::solver::budget::Budget;
use crate::solver::model::Position;
use crate::solver::proof::{Memo, Shared};
use crate::solver::scan::{Fitted, fit};

/// The bytes that a search of so many words has for its table and its memo.
pub(crate) fn room(words: usize, length: usize, budget: &Budget) -> Result<usize, Error> {
    /// The program itself, which no limit can shrink.
    const PROGRAM: usize = 12 << 20;
    /// Enough for a tiny list, however low the limit.
    const LEAST: usize = 1 << 19;
    // Each word is held as text and as symbols, and may have a step in two strategies.
    let lists = words.saturating_mul(200 + 8 * length);
    let room = budget.memory_bytes().checked_sub(lists).ok_or_else(|| {
        let needed = (lists + PROGRAM).div_ceil(1 << 20);
        let message =
            format!("So long a list is past the memory limit. Allow at least {needed} MiB.");
        Error::new(ErrorKind::TooLarge, message)
    })?;
    Ok(room.saturating_sub(PROGRAM).max(LEAST))
}

/// An empty table and a memo within `room` bytes, if the table fits; and whether it is slow to start.
pub(super) fn allot(position: &Position, room: usize) -> Option<(Shared, bool)> {
    let Fitted {
        table,
        bytes,
        is_slow,
    } = fit(position, room)?;
    // The rest is slack for the allocator, and for each shard's old slots while it grows.
    let memo = Memo::new((room - bytes) / 3 * 2);
    Some((Shared::new(position, table, memo), is_slow))
}
