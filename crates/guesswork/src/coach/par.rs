//! What perfect play averages, where that takes no search.

use super::book;
use crate::rules::Rules;
use crate::solver::all_numbers;

impl Rules {
    /// The guesses that perfect play averages, where that is proven and needs no search: in
    /// `hilo`, and for the rules in the opening book. A secret not found counts all its tries.
    pub fn par(&self) -> Option<f64> {
        let Some(numbers) = all_numbers(self) else {
            return book::par(self);
        };
        let tally = numbers.tally(numbers.middle(), self.tries());
        Some(tally.total as f64 / numbers.count() as f64)
    }
}
