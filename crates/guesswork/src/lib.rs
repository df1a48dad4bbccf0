//! Guessing games with a perfect opponent and an honest coach.

mod error;
mod games;
mod solver;
mod words;

pub use error::{Error, ErrorKind};
pub use games::Mode;
pub use solver::*;
pub use words::*;
