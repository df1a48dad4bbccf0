//! The pictures that the screens are made of.

pub(super) mod bars;
pub(super) mod chrome;
pub(super) mod digits;
pub(super) mod keyboard;
pub(super) mod legend;
pub(super) mod number_line;
pub(super) mod tiles;
