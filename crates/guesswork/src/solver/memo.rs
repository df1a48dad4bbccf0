//! What is known about the positions met so far, shared by all threads.

use std::sync::{Mutex, MutexGuard, PoisonError};

use super::cost::{Cost, UNKNOWN};
use super::position::Word;

/// A 128-bit hash of the secrets, the tries where they bind, and in hard modes the legal guesses.
pub(super) type Key = u128;

/// A well-mixed key for a number (two rounds of SplitMix64).
pub(super) fn scramble(number: u64) -> Key {
    let mix = |mut bits: u64| {
        bits = (bits ^ bits >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        bits = (bits ^ bits >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
        Key::from(bits ^ bits >> 31)
    };
    mix(number.wrapping_add(0x9E37_79B9_7F4A_7C15)) << 64 | mix(number ^ 0xD1B5_4A32_D192_ED03)
}

/// The facts about one position. Each stays true, so two of them merge by taking the stronger.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Known {
    /// No strategy costs less.
    pub lower: Cost,
    /// A strategy that starts with `guess` costs no more.
    pub upper: Cost,
    /// While `upper` is unknown, merely the most promising guess.
    pub guess: Word,
    /// No guess makes more parts.
    pub parts: u32,
    /// A search of `width` guesses at each position found nothing cheaper. It proves nothing.
    pub tried: Cost,
    pub width: u32,
}

impl Known {
    pub(super) fn new(lower: Cost, guess: Word, parts: u32) -> Self {
        Self {
            lower,
            upper: UNKNOWN,
            guess,
            parts,
            tried: 0,
            width: 0,
        }
    }

    /// The least that a search of this width can still hope for.
    pub(super) fn floor(&self, width: u32) -> Cost {
        let tried = if width <= self.width { self.tried } else { 0 };
        self.lower.max(tried).min(self.upper)
    }

    fn merge(&mut self, other: &Known) {
        self.lower = self.lower.max(other.lower);
        self.parts = self.parts.min(other.parts);
        if other.upper < self.upper {
            (self.upper, self.guess) = (other.upper, other.guess);
        }
        (self.width, self.tried) = (self.width, self.tried).max((other.width, other.tried));
    }
}

#[derive(Clone, Copy)]
struct Slot {
    key: Key,
    known: Known,
    /// The number of secrets, as a measure of the work that losing the slot would waste. 0 if free.
    size: u32,
}

/// Many small tables, so that threads seldom wait and growing one is quick.
const SHARDS: usize = 256;

/// A key lives within this many slots of its home.
const WINDOW: usize = 8;

#[derive(Default)]
#[repr(align(64))]
struct Shard(Mutex<Vec<Slot>>);

pub(super) struct Memo {
    shards: Vec<Shard>,
    most_slots: usize,
}

impl Memo {
    /// A memo that grows up to `bytes`, and then forgets small positions first.
    pub(super) fn new(bytes: usize) -> Self {
        Self {
            shards: (0..SHARDS).map(|_| Shard::default()).collect(),
            most_slots: (bytes / SHARDS / size_of::<Slot>()).max(2 * WINDOW),
        }
    }

    pub(super) fn get(&self, key: Key) -> Option<Known> {
        let slots = self.shard(key);
        let mut used = slots[window(key, slots.len())]
            .iter()
            .take_while(|slot| slot.size > 0);
        used.find(|slot| slot.key == key).map(|slot| slot.known)
    }

    pub(super) fn record(&self, key: Key, size: usize, known: Known) {
        let new = Slot {
            key,
            known,
            size: size as u32,
        };
        let mut slots = self.shard(key);
        while !place(&mut slots, new, false) {
            if slots.len() >= self.most_slots {
                place(&mut slots, new, true);
                return;
            }
            let length = (2 * slots.len()).clamp(2 * WINDOW, self.most_slots);
            let old = std::mem::replace(&mut *slots, vec![Slot { size: 0, ..new }; length]);
            for slot in old.into_iter().filter(|slot| slot.size > 0) {
                place(&mut slots, slot, true);
            }
        }
    }

    fn shard(&self, key: Key) -> MutexGuard<'_, Vec<Slot>> {
        let shard = &self.shards[(key >> 64) as usize % SHARDS];
        shard.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn window(key: Key, length: usize) -> std::ops::Range<usize> {
    let homes = length.saturating_sub(WINDOW) as u64;
    let home = ((u64::from(key as u32) * homes) >> 32) as usize;
    home..length.min(home + WINDOW)
}

/// Stores the slot, unless its window is full and nothing may be evicted.
fn place(slots: &mut [Slot], new: Slot, evict: bool) -> bool {
    let window = window(new.key, slots.len());
    let slots = &mut slots[window];
    match slots
        .iter_mut()
        .find(|slot| slot.size == 0 || slot.key == new.key)
    {
        Some(slot) if slot.size > 0 => slot.known.merge(&new.known),
        Some(slot) => *slot = new,
        None => match slots.iter_mut().min_by_key(|slot| slot.size) {
            Some(smallest) if evict => *smallest = new,
            _ => return false,
        },
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_full_memo_keeps_to_its_size_and_keeps_large_positions() {
        let bytes = 1 << 20;
        let memo = Memo::new(bytes);
        for number in 0..200_000 {
            let size = if number < 100 { 50 } else { 3 };
            memo.record(scramble(number), size, Known::new(number, 0, 9));
        }
        let slots: usize = memo
            .shards
            .iter()
            .map(|shard| shard.0.lock().unwrap().len())
            .sum();
        assert!(slots * size_of::<Slot>() <= bytes);
        for number in 0..100 {
            assert_eq!(
                memo.get(scramble(number)).map(|known| known.lower),
                Some(number)
            );
        }
    }
}
