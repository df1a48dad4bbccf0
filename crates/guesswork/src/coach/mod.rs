//! Advice and review: two thin layers over perfect play.

mod advice;
mod book;
mod position;
mod review;

pub use advice::Advice;
pub use review::{Grade, Review};
