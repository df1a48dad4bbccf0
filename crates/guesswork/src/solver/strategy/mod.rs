//! Strategies: how they are held, measured, written to a file and checked. Nothing here searches.

mod file;
mod halving;
mod replay;
mod solution;
mod tree;
mod verify;

pub(crate) use halving::all_numbers;
pub(super) use solution::Strategy;
pub use solution::{Opener, Solution};
pub(super) use tree::{Step, Tree};
