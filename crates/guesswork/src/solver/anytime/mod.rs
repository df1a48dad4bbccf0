//! A search that has an answer whenever it is stopped. Start reading at `search.rs`.

mod contest;
mod lists;
mod memory;
mod openers;
mod planner;
mod quick;
mod search;
mod standings;
mod trials;
mod value;

pub(super) use lists::Lists;
pub(crate) use search::Search;
pub(crate) use value::Value;
