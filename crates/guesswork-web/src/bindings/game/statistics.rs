//! The archive's figures and its list of games.

use guesswork::{Game, Seat, Status};
use guesswork_app::history::{Entry, Group};
use guesswork_app::{captions, phrases};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::archive::Archive;
use super::table::Table;
use super::view::StatusView;
use super::{Crossing, platform, send};

/// A histogram with more bars than this leaves out the empty ones.
const MOST_BARS: usize = 12;

#[derive(Serialize, Tsify)]
pub struct GroupView {
    title: String,
    rules: String,
    figures: Vec<(&'static str, String)>,
    histogram: Vec<Bar>,
    note: String,
}

#[derive(Serialize, Tsify)]
pub struct Bar {
    guesses: usize,
    games: u64,
}

#[derive(Serialize, Tsify)]
pub struct GameView {
    key: String,
    title: String,
    rules: String,
    status: StatusView,
    result: String,
    millis: i64,
}

fn title(game: Game, seat: Seat) -> String {
    format!("{}{}", game.title(), captions::guesser(seat))
}

impl From<&Group> for GroupView {
    fn from(group: &Group) -> Self {
        let bars = group
            .histogram
            .iter()
            .zip(1..)
            .map(|(&games, guesses)| Bar { guesses, games });
        let range = group
            .best()
            .zip(group.worst())
            .map(|(best, worst)| format!("Best game: {best}. Worst game: {worst}."));
        let par = group.par.map(captions::par);
        Self {
            title: title(group.game, group.seat),
            rules: group.rules.clone(),
            figures: vec![
                ("Played", phrases::grouped(group.played.into())),
                ("Won", phrases::grouped(group.won.into())),
                (
                    "Average",
                    group
                        .average()
                        .map_or("–".into(), |average| format!("{average:.2}")),
                ),
                ("Streak", group.streak.to_string()),
                ("Best streak", group.best_streak.to_string()),
            ],
            histogram: bars
                .filter(|bar| bar.games > 0 || group.histogram.len() <= MOST_BARS)
                .collect(),
            note: [range, par]
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join(" "),
        }
    }
}

impl From<&Entry> for GameView {
    fn from(entry: &Entry) -> Self {
        let used = entry.turns.len();
        let evil = if entry.seat == Seat::Evil {
            ", evil"
        } else {
            ""
        };
        let secret = entry
            .secret
            .as_ref()
            .map_or(String::new(), |secret| format!("{secret}: "));
        let advised = if entry.advised { ", with advice" } else { "" };
        Self {
            key: entry.key(),
            title: title(entry.setup.game, entry.seat),
            rules: entry.daily.map_or_else(
                || entry.setup.summary() + evil,
                |day| format!("daily {day}"),
            ),
            status: entry.status.into(),
            result: match entry.status {
                Status::Won => format!("{secret}found in {used}{advised}"),
                Status::Lost => format!("{secret}not found"),
                Status::Playing => format!("{} so far", phrases::guesses(used as u128)),
            },
            millis: entry.updated,
        }
    }
}

#[wasm_bindgen]
impl Archive {
    pub fn groups(&self) -> Result<Vec<Ts<GroupView>>, JsError> {
        self.history
            .statistics(platform::now().day)
            .iter()
            .map(|group| send(&group.into()))
            .collect()
    }

    #[wasm_bindgen(js_name = groupOf)]
    pub fn group_of(&self, table: &Table) -> Result<Option<Ts<GroupView>>, JsError> {
        let groups = self.history.statistics(platform::now().day);
        groups
            .iter()
            .find(|group| group.holds(&table.round))
            .map(|group| send(&group.into()))
            .transpose()
    }

    /// The newest first.
    pub fn games(&self, most: usize) -> Result<Vec<Ts<GameView>>, JsError> {
        self.history
            .entries()
            .into_iter()
            .rev()
            .take(most)
            .map(game)
            .collect()
    }

    #[wasm_bindgen(js_name = lastUnfinished)]
    pub fn last_unfinished(&self) -> Result<Option<Ts<GameView>>, JsError> {
        self.history.last_unfinished().map(game).transpose()
    }

    #[wasm_bindgen(js_name = todaysDaily)]
    pub fn todays_daily(&self, name: &str) -> Result<Option<Ts<GameView>>, JsError> {
        self.history
            .daily(name.parse()?, platform::now().day)
            .map(game)
            .transpose()
    }
}

fn game(entry: &Entry) -> Crossing<GameView> {
    send(&entry.into())
}
