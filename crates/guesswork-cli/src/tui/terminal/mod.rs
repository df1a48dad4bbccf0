//! All that touches the terminal itself.

mod background;
mod borrowed;
mod console;
mod paint;
mod reader;

pub(super) use borrowed::Terminal;
