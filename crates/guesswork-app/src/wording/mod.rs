//! Sentences, in the player's words.

pub mod captions;
pub mod coaching;
pub mod grading;
pub mod phrases;
pub mod prompts;
pub mod reasons;
