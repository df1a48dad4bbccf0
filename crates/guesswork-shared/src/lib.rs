//! What the terminal and the page share. This crate is internal: depend on `guesswork` instead.

pub mod captions;
pub mod catalog;
pub mod coaching;
pub mod deal;
pub mod history;
pub mod phrases;
pub mod text;
