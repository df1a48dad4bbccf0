//! The built-in dictionary, and users' own lists.

mod dictionary;
pub(crate) mod letters;
mod list;
pub(crate) mod reading;
mod unicode;

pub use list::WordList;
pub use reading::Reading;
