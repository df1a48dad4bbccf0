//! What perfect play averages, where that takes no search.

use super::book;
use crate::rules::Rules;
use crate::solver::all_numbers;

/// `KEY TOTAL WEIGHT` for each proven page of the book. It stands apart, so that the page's
/// statistics need not load the book.
const PARS: &str = include_str!("../../data/par.txt");

impl Rules {
    /// The guesses that perfect play averages, where that is proven and needs no search: in
    /// `hilo`, and for the rules in the opening book. A secret not found counts all its tries.
    pub fn par(&self) -> Option<f64> {
        let Some(numbers) = all_numbers(self) else {
            let key = book::key(self)?;
            let mut lines = PARS.lines();
            let figures = lines.find_map(|it| it.strip_prefix(&key)?.strip_prefix(' '))?;
            let (total, weight) = figures.split_once(' ')?;
            let figure = |text: &str| text.parse::<u32>().ok().map(f64::from);
            return Some(figure(total)? / figure(weight)?);
        };
        let tally = numbers.tally(numbers.middle(), self.tries());
        Some(tally.total as f64 / numbers.count() as f64)
    }
}
