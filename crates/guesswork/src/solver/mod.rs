//! Perfect play for words and codes. `docs/solver.md` explains the method and its bounds.

mod budget;
mod contest;
mod cost;
mod kernels;
mod memo;
mod node;
mod plan;
mod position;
mod rough;
mod scan;
mod search;
mod sieve;
mod solution;
mod split;
mod standings;
mod strategy_file;
mod symmetry;
mod table;
#[cfg(test)]
mod tests;
mod threads;
mod tree;
mod verify;
mod worker;

pub use budget::{Budget, Progress};
pub(crate) use search::{Search, Value};
pub use solution::{Goal, Opener, Solution};
