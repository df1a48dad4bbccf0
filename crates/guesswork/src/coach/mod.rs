//! Advice and review: two thin layers over perfect play.

mod advice;
mod appraiser;
mod book;
mod par;
mod review;
mod worth;

pub use advice::Advice;
pub use review::{Grade, Review};
