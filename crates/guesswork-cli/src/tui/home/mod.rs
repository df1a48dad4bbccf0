//! The home screen: a menu, and beside it what the chosen entry offers.

mod draw;
mod form;
mod menu;

pub(super) use menu::Home;
