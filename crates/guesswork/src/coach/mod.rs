//! Advice and review: two thin layers over perfect play.

mod advice;
mod appraiser;
mod book;
mod dodging;
mod findings;
mod par;
mod review;
mod split;
mod worth;

pub use advice::{Advice, Recommendation};
pub use dodging::ShortestWin;
pub use review::{Grade, Review};
pub use split::{Group, Split};
