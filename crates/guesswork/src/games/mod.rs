//! The games. Each has its own file or folder, and knows nothing of sessions.

mod board;
mod code;
pub(crate) mod description;
mod equation;
mod game;
pub(crate) mod hilo;
pub(crate) mod hint;
pub(crate) mod interval;
pub(crate) mod listing;
pub(crate) mod marks;
pub(crate) mod mode;
pub(crate) mod options;
pub(crate) mod possible;
pub(crate) mod readings;
mod register;
mod rulebook;
pub(crate) mod scoring;
pub(crate) mod weights;
pub(crate) mod word;

pub use board::Board;
pub use game::Game;
pub use hint::{Hint, Verdict};
pub use mode::Mode;
pub use options::{Options, Tries};
pub(crate) use rulebook::{CORRECT, Move, Rulebook, Speaker};
pub use scoring::Mark;
