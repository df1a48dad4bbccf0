//! All that the page asks without waiting: nothing here searches or decodes a file.

pub mod archive;
pub mod catalog;
pub mod lessons;
mod platform;
pub mod round;
pub mod statistics;
pub mod table;
mod words;
