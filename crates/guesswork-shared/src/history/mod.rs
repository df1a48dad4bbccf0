//! What is kept of rounds, and what is passed between players: stored games, statistics, daily
//! puzzles, puzzle codes and the share text. `docs/formats.md` specifies the formats.
//!
//! Nothing here reads a clock, a file or a source of entropy; front ends pass those in.

pub mod armor;
mod calendar;
mod collection;
pub mod daily;
mod entry;
mod list;
pub mod puzzle;
mod reading;
mod round;
mod settings;
mod setup;
mod share;
mod statistics;

use std::fmt;

pub use calendar::{Day, Moment};
pub use collection::{History, Imported};
pub use entry::{Entry, Merge, seat_name, seat_named};
pub use list::List;
pub use reading::MAX_IMPORT_BYTES;
pub use round::Round;
pub use setup::Setup;
pub use share::{Squares, share_text};
pub use statistics::{Group, Outcome, Statistics};

/// The version that every stored line carries.
const VERSION: u32 = 1;

/// Why a date, a code or a stored game was refused, in words for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault(String);

impl Fault {
    fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }

    /// `what` is unknown to this release.
    fn too_new(what: &str) -> Self {
        Self(format!(
            "This needs a newer release of Guesswork: {what} is not known here."
        ))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Fault {}

impl From<guesswork::Error> for Fault {
    fn from(error: guesswork::Error) -> Self {
        Self(error.to_string())
    }
}

/// Text from outside, made safe and short enough to repeat in a message.
fn tamed(text: &str) -> String {
    const SHOWN: usize = 80;
    let shown = text
        .chars()
        .take(SHOWN)
        .map(|c| if c.is_control() { '?' } else { c });
    let cut = if text.chars().nth(SHOWN).is_some() {
        "..."
    } else {
        ""
    };
    shown.chain(cut.chars()).collect()
}

/// SplitMix64's step. Dates and codes depend on it, so it can never change.
fn mix(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}

/// 64-bit FNV-1a of the texts, each followed by a line feed, as 16 hexadecimal digits.
fn fingerprint<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    let bytes = texts
        .into_iter()
        .flat_map(|text| text.bytes().chain([b'\n']));
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    format!("{:016x}", bytes.fold(0xcbf2_9ce4_8422_2325, step))
}
