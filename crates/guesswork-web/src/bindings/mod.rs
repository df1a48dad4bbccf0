//! The page's whole interface to the engine. Its TypeScript types are generated from these.
//!
//! It is built twice: `game` as small as can be, since the first round waits for it, and `search`
//! as fast as can be, for the worker.

// Each build leaves out some of what the two share. Clippy sees them together.
#![cfg_attr(not(all(feature = "game", feature = "search")), allow(dead_code))]

#[cfg(feature = "game")]
pub mod game;
#[cfg(feature = "search")]
pub mod search;
pub mod snapshot;
pub mod view;
mod wording;

use guesswork::{Game, Options, Seat, WordList};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::flags;

/// A value on its way to the page, or an error that is thrown there.
type Crossing<T> = Result<Ts<T>, JsError>;

const SEATS: [(Seat, &str); 4] = [
    (Seat::Play, "play"),
    (Seat::Evil, "evil"),
    (Seat::Think, "think"),
    (Seat::Assist, "assist"),
];

#[derive(Serialize, Deserialize, Tsify)]
pub struct Flags(#[tsify(type = "Record<string, string>")] flags::Flags);

fn refusal(message: String) -> JsError {
    JsError::new(&message)
}

fn read_options(game: Game, seat: Seat, flags: &Ts<Flags>) -> Result<Options, JsError> {
    flags::read(game, seat, &flags.to_rust()?.0).map_err(refusal)
}

fn send<T: Tsify + Serialize>(value: &T) -> Crossing<T> {
    Ok(Ts::from_rust(value)?)
}

fn seat_named(name: &str) -> Result<Seat, JsError> {
    let found = SEATS.iter().find(|(_, known)| *known == name);
    found
        .map(|(seat, _)| *seat)
        .ok_or_else(|| JsError::new("There is no such seat."))
}

#[wasm_bindgen(js_name = supplyWords)]
pub fn supply_words(length: usize, text: &str) -> Result<(), JsError> {
    Ok(WordList::supply(length, text)?)
}
