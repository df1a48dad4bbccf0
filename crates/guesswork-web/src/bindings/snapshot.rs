//! A round on its way to the search worker. Unlike a stored game it may be in any seat and have no
//! move yet, and it is never kept.

use guesswork::{Record, Session};
use guesswork_app::history::{List, Round, Setup};
use serde::{Deserialize, Serialize};
use tsify::Tsify;
use wasm_bindgen::JsError;

use super::seat_named;

#[derive(Serialize, Deserialize, Tsify)]
pub struct Snapshot {
    game: String,
    seat: String,
    rules: String,
    lists: Vec<String>,
    secret: Option<String>,
    turns: Vec<(String, Option<String>)>,
    gave_up: bool,
}

impl Snapshot {
    pub(super) fn of(round: &Round, seat: &str) -> Self {
        let record = round.session.record();
        Self {
            game: round.setup().game.name().into(),
            seat: seat.into(),
            rules: round.setup().json(),
            lists: round.lists().iter().map(List::line).collect(),
            secret: record.secret,
            turns: record.turns,
            gave_up: record.gave_up,
        }
    }

    pub(super) fn replay(self) -> Result<Session, JsError> {
        let lists: Vec<List> = self
            .lists
            .iter()
            .map(|line| List::read(line))
            .collect::<Result<_, _>>()?;
        let find = |id: &str| {
            lists
                .iter()
                .find(|list| list.id() == id)
                .map(|list| list.words().clone())
        };
        let mut record = Record::new(
            Setup::read(&self.game, &self.rules)?.rules(find)?,
            seat_named(&self.seat)?,
        );
        (record.secret, record.turns, record.gave_up) = (self.secret, self.turns, self.gave_up);
        Ok(Session::replay(&record)?)
    }
}
