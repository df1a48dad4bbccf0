//! All that the page asks without waiting: nothing here searches.

pub mod archive;
pub mod catalog;
pub mod lessons;
mod platform;
pub mod statistics;
pub mod table;
pub mod words;

use guesswork::{Rules, Seat, Session};
use guesswork_app::history::puzzle;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{Crossing, Flags, SEATS, read_options, refusal, seat_named, send, view, wording};

fn seat_name(seat: Seat) -> &'static str {
    SEATS
        .iter()
        .find(|(known, _)| *known == seat)
        .map_or("", |(_, name)| name)
}

/// The code of a puzzle with a secret of the person's choosing.
#[wasm_bindgen(js_name = puzzleCode)]
pub fn puzzle_code(game: &str, flags: Ts<Flags>, secret: &str) -> Result<String, JsError> {
    let mut options = read_options(game.parse()?, Seat::Play, &flags)?;
    options.take_length_from(secret)?;
    let session = Session::play(&Rules::new(options)?, secret)?;
    puzzle::code(&session).ok_or_else(|| JsError::new("This puzzle has no code."))
}
