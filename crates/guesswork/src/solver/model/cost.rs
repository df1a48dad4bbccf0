//! One integer that orders strategies: the lower, the better.

/// The guesses over all secrets, plus [`MISS`] for each secret that is not found.
pub(crate) type Cost = u64;

/// More than any total, so that finding a secret always comes before saving guesses.
pub(crate) const MISS: Cost = 1 << 40;

/// More than any cost, with room to add to it.
pub(crate) const UNKNOWN: Cost = 1 << 62;

/// The tries of a game without a limit.
pub(crate) const UNLIMITED: u32 = u32::MAX;

/// The tries left for `count` secrets. Every useful guess rules out a secret, so a limit of at
/// least `count` never binds, and positions that differ only in such limits are the same.
pub(crate) fn binding(tries: u32, count: usize) -> u32 {
    if tries as usize >= count {
        UNLIMITED
    } else {
        tries
    }
}

/// The secrets found, out of `count`, and the total guesses that a cost stands for.
pub(crate) fn found_and_total(count: usize, cost: Cost) -> (u64, u64) {
    (count as u64 - cost / MISS, cost % MISS)
}

/// The exact cost of a set that leaves nothing to choose: guessing its secrets in turn is best.
pub(crate) fn forced(count: usize, tries: u32) -> Option<Cost> {
    let count = count as Cost;
    match (count, tries) {
        (0, _) => Some(0),
        (_, 0) => Some(count * MISS),
        (_, 1) => Some(count + (count - 1) * MISS),
        (1 | 2, _) => Some(2 * count - 1),
        _ => None,
    }
}

/// About how many guesses a set takes in practice. It is no bound, and only orders the search.
pub(crate) fn estimate(count: usize) -> f32 {
    let count = count as f32;
    count * (1.0 + 0.36 * count.ln()) + (count - 1.0).min(1.0) * 0.5
}
