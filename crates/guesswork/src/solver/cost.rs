//! One integer that orders strategies, and the bounds on it that need only counts.

/// The guesses over all secrets, plus [`MISS`] for each secret that is not found.
pub(super) type Cost = u64;

/// More than any total, so that finding a secret always comes before saving guesses.
pub(super) const MISS: Cost = 1 << 40;

/// More than any cost, with room to add to it.
pub(super) const UNKNOWN: Cost = 1 << 62;

/// The tries of a game without a limit.
pub(super) const UNLIMITED: u32 = u32::MAX;

/// The tries left for `count` secrets. Every useful guess rules out a secret, so a limit of at
/// least `count` never binds, and positions that differ only in such limits are the same.
pub(super) fn binding(tries: u32, count: usize) -> u32 {
    if tries as usize >= count {
        UNLIMITED
    } else {
        tries
    }
}

/// The cost of a set that leaves nothing to choose: guessing its secrets in turn is best.
pub(super) fn forced(count: usize, tries: u32) -> Option<Cost> {
    let count = count as Cost;
    match (count, tries) {
        (0, _) => Some(0),
        (_, 0) => Some(count * MISS),
        (_, 1) => Some(count + (count - 1) * MISS),
        (1 | 2, _) => Some(2 * count - 1),
        _ => None,
    }
}

/// The most secrets that 0, 1, 2, ... guesses can find, if no guess makes more than `parts` parts.
///
/// One guess finds one secret. With more, each part yields at most what one guess fewer can find;
/// a guess that wins at once spends one of its parts on that.
pub(super) fn reach(parts: u32) -> impl Iterator<Item = Cost> {
    let grow = move |&found: &Cost| Some(found.saturating_mul(parts.max(2).into()).max(1));
    std::iter::successors(Some(0), grow)
}

/// A lower bound for any `count` secrets that no guess splits into more than `parts` parts.
///
/// Each try is paid for by every secret that the tries before it did not find.
#[inline]
pub(super) fn floor_by_size(count: usize, tries: u32, parts: u32) -> Cost {
    if tries >= 2 && count <= parts as usize {
        return 2 * count as Cost - 1;
    }
    let mut total = 0;
    for (used, found) in (0..).zip(reach(parts)) {
        let left = (count as Cost).saturating_sub(found);
        if left == 0 || used == tries {
            return total + left * MISS;
        }
        total += left;
    }
    total
}

/// A lower bound for a guess that splits `count` secrets into `parts` parts, with two tries or more.
///
/// The second guess finds at most one secret of each part, so the others need a third. With two
/// tries they are missed instead, and the bound is exact.
pub(super) fn floor_by_parts(count: usize, tries: u32, parts: u32, can_win: bool) -> Cost {
    let beyond_second = count as Cost - Cost::from(parts);
    2 * count as Cost - Cost::from(can_win) + beyond_second * third_guess(tries)
}

/// The fewest parts for which [`floor_by_parts`] is under `below`. It may exceed `count`.
pub(super) fn parts_needed(count: usize, tries: u32, can_win: bool, below: Cost) -> u32 {
    let count = count as Cost;
    match below.checked_sub(2 * count - Cost::from(can_win) + 1) {
        // A guess that does not split is never of use.
        Some(slack) => count.saturating_sub(slack / third_guess(tries)).max(2) as u32,
        None => count as u32 + 1,
    }
}

fn third_guess(tries: u32) -> Cost {
    if tries == 2 { MISS } else { 1 }
}

/// About how many guesses a set takes in practice. It only orders the search.
pub(super) fn estimate(count: usize) -> f32 {
    let count = count as f32;
    count * (1.0 + 0.36 * count.ln()) + (count - 1.0).min(1.0) * 0.5
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn parts_needed_inverts_the_floor() {
        for (count, tries, can_win) in [(9, 2, true), (9, 2, false), (9, 3, true), (9, 5, false)] {
            let floors = (2..=9).map(|parts| floor_by_parts(count, tries, parts, can_win));
            for below in floors.flat_map(|floor| [floor - 1, floor, floor + 1]) {
                let fewest =
                    (2..=9).find(|&parts| floor_by_parts(count, tries, parts, can_win) < below);
                assert_eq!(
                    parts_needed(count, tries, can_win, below),
                    fewest.unwrap_or(10)
                );
            }
        }
    }

    #[test]
    fn a_full_tree_bounds_a_set() {
        // Three parts reach 1, 3 and 9 secrets.
        assert_eq!(floor_by_size(10, UNLIMITED, 3), 10 + 9 + 7 + 1);
        assert_eq!(floor_by_size(10, 2, 3), 10 + 9 + 7 * MISS);
        assert_eq!(floor_by_size(3, 2, 3), 5);
        for tries in [0, 1] {
            assert_eq!(Some(floor_by_size(4, tries, 9)), forced(4, tries));
        }
    }
}
