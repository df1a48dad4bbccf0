//! For a class: a teacher's list and its link, a pupil's way through it, and the lesson on halving.

mod attempt;
mod halving;
mod lesson;

pub use attempt::{Attempt, LessonWord, Progress, Stage};
pub use halving::{Halving, Level, Trace, TreeNode};
pub use lesson::{Lesson, all_words};
