//! Perfect play for words and codes.

mod budget;

pub use budget::Budget;
