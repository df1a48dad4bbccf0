//! What wakes the thread that draws.

use std::time::Instant;

use super::input::Input;
use super::theme::Shade;

#[derive(Debug, PartialEq)]
pub(super) enum Message {
    /// With the time at which it arrived, which a slow disk must not move.
    Input(Input, Instant),
    InputClosed,
    Resized,
    Background(Shade),
    /// A search has news.
    Found,
    #[cfg(unix)]
    Continued,
    #[cfg(unix)]
    Killed(i32),
}
