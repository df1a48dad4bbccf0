//! Teachers' lists: the link that carries one, and a pupil's way through it.

mod lesson;

pub use lesson::{Lesson, all_words};
