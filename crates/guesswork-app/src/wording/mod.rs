//! Sentences, in the player's words.

pub mod captions;
pub mod coaching;
pub mod phrases;
pub mod prompts;
