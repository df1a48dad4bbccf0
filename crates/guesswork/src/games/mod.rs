//! The rules of each game.

pub(crate) mod listing;
pub(crate) mod mode;
pub(crate) mod scoring;

pub use mode::Mode;
