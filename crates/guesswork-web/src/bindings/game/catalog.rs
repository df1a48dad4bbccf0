//! The games and the seats, for menus and help.

use guesswork::{Game, Mark, Record, Rules, Seat, Session};
use guesswork_app::captions::mark_meaning;
use guesswork_app::catalog::{DIFFICULTIES, SEATS};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::view::{self, TurnView};
use super::{Crossing, Flags, seat_name, send, wording};
use crate::flags;

#[derive(Serialize, Tsify)]
pub struct Catalog {
    games: Vec<GameIntro>,
    seats: Vec<SeatIntro>,
    /// The named ranges of `hilo`, each from 1 to its number.
    difficulties: Vec<(&'static str, String)>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct GameIntro {
    name: &'static str,
    title: &'static str,
    tagline: &'static str,
    explanation: &'static str,
    meanings: Meanings,
    usual: Flags,
    example_secret: &'static str,
    example: Vec<TurnView>,
    /// A short round, for the game's card.
    showcase: Vec<TurnView>,
}

/// What each mark says in one game.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Meanings {
    in_place: &'static str,
    elsewhere: &'static str,
    absent: &'static str,
}

#[derive(Serialize, Tsify)]
pub struct SeatIntro {
    name: &'static str,
    title: &'static str,
    tagline: &'static str,
}

/// A replay consults no word list, so the menu needs none.
fn played(game: Game, secret: &str, guesses: &[&str]) -> Result<Vec<TurnView>, JsError> {
    let mut record = Record::new(Rules::usual(game), Seat::Play);
    record.secret = Some(secret.into());
    record.turns = guesses.iter().map(|&guess| (guess.into(), None)).collect();
    Ok(view::turns(&Session::replay(&record)?))
}

fn intro(game: Game) -> Result<GameIntro, JsError> {
    let (secret, guess) = game.example();
    let showcase = match game {
        Game::HiLo => ["50", "25", "42"],
        Game::Hidden => ["AEIOU", "LLHHS", "HELLO"],
        Game::Word => ["STARE", "BLUES", "GUESS"],
        _ => ["1122", "3241", "4231"],
    };
    Ok(GameIntro {
        name: game.name(),
        title: game.title(),
        tagline: game.tagline(),
        explanation: wording::explanation(game),
        meanings: Meanings {
            in_place: mark_meaning(game, Mark::InPlace),
            elsewhere: mark_meaning(game, Mark::Elsewhere),
            absent: mark_meaning(game, Mark::Absent),
        },
        usual: Flags(flags::write(&Rules::usual(game))),
        example_secret: secret,
        example: played(game, secret, &[guess])?,
        showcase: played(game, showcase[2], &showcase)?,
    })
}

#[wasm_bindgen]
pub fn catalog() -> Crossing<Catalog> {
    send(&Catalog {
        games: Game::ALL
            .iter()
            .map(|&game| intro(game))
            .collect::<Result<_, _>>()?,
        seats: SEATS
            .map(|(seat, title, tagline)| SeatIntro {
                name: seat_name(seat),
                title,
                tagline,
            })
            .into(),
        difficulties: DIFFICULTIES
            .map(|(name, max)| (name, max.to_string()))
            .into(),
    })
}
