//! One round in play.

use guesswork::{Error, ErrorKind, Rules, Seat, Session, WordList};
use guesswork_app::history::{Day, Round, Setup, Squares, puzzle, share_text};
use guesswork_app::{catalog, deal};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::view::{self, RoundView};
use super::{Crossing, Flags, platform, read_options, seat_name, seat_named, send, words};
use crate::bindings::snapshot::Snapshot;
use crate::flags;

#[wasm_bindgen]
pub struct Table {
    pub(super) round: Round,
}

/// What stays the same throughout a round.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TableInfo {
    game: &'static str,
    #[tsify(type = "\"play\" | \"evil\" | \"think\" | \"assist\"")]
    seat: &'static str,
    summary: String,
    /// Every rule, for a form.
    rules: Flags,
    /// The rules that differ from the seat's usual ones, for a link.
    unusual: Flags,
    /// Whether those flags say it all, which they cannot for a list of the player's own.
    repeatable: bool,
    alphabet: Vec<String>,
    /// A puzzle code carries no alphabet, so its secret may need letters that have no key.
    lacks_keys: bool,
    /// Whether advice and a review can be had.
    coached: bool,
    daily: Option<String>,
}

/// Why a move was not made. It cost no try.
#[derive(Serialize, Tsify)]
pub struct Refusal {
    message: String,
    /// In a conflict, the turns at odds, from 1.
    turns: Vec<usize>,
}

type Moved = Result<Option<Ts<Refusal>>, JsError>;

fn moved<T>(result: Result<T, Error>) -> Moved {
    let refusal = |error: Error| {
        send(&Refusal {
            message: error.to_string(),
            turns: error.turns().into(),
        })
    };
    result.err().map(refusal).transpose()
}

impl Table {
    pub(super) fn of(session: Session, entropy: u64) -> Result<Self, JsError> {
        Self::resume(Round::new(session, platform::now(), entropy))
    }

    pub(super) fn resume(mut round: Round) -> Result<Self, JsError> {
        round.session = words::made_playable(round.session)?;
        Ok(Self { round })
    }

    fn rules(&self) -> &Rules {
        self.round.session.rules()
    }
}

#[wasm_bindgen]
impl Table {
    pub fn deal(game: &str, seat: &str, flags: Ts<Flags>) -> Result<Table, JsError> {
        let seat = seat_named(seat)?;
        let session = deal::start(
            &read_options(game.parse()?, seat, &flags)?,
            seat,
            platform::random,
        )?;
        Self::of(session, platform::random())
    }

    /// Without a date, today's.
    pub fn daily(game: &str, date: Option<String>, flags: Ts<Flags>) -> Result<Table, JsError> {
        let (options, now) = (
            read_options(game.parse()?, Seat::Play, &flags)?,
            platform::now(),
        );
        let day: Day = date.map_or(Ok(now.day), |date| date.parse())?;
        Ok(Self {
            round: Round::new_daily(&options, day, now, platform::random())?,
        })
    }

    pub fn puzzle(code: &str) -> Result<Table, JsError> {
        Self::of(puzzle::session(code)?, platform::random())
    }

    pub fn replay(snapshot: Ts<Snapshot>) -> Result<Table, JsError> {
        Self::of(snapshot.to_rust()?.replay()?, platform::random())
    }

    pub fn snapshot(&self) -> Crossing<Snapshot> {
        send(&Snapshot::of(
            &self.round,
            seat_name(self.round.session.seat()),
        ))
    }

    #[wasm_bindgen(js_name = wordsNeeded)]
    pub fn words_needed(&self) -> Option<usize> {
        words::needed(self.rules())
    }

    pub fn id(&self) -> String {
        self.round.id().into()
    }

    pub fn info(&self) -> Crossing<TableInfo> {
        let (rules, seat) = (self.rules(), self.round.session.seat());
        let alphabet = rules.alphabet();
        let secret = rules.symbols(&self.round.session.record().secret.unwrap_or_default());
        let mut unusual = flags::unusual(rules, seat);
        // A chosen secret may have a length at which there is none to deal.
        if WordList::common()
            .of_length(rules.options().length.unwrap_or_default())
            .is_empty()
        {
            unusual.remove("length");
        }
        let linked = flags::read(rules.game(), seat, &unusual).ok();
        let linked = linked.and_then(|options| Rules::new(options).ok());
        let too_large = Session::assist(rules).is_err_and(|it| it.kind() == ErrorKind::TooLarge);
        send(&TableInfo {
            game: rules.game().name(),
            seat: seat_name(seat),
            summary: catalog::summary(rules),
            rules: Flags(flags::write(rules)),
            unusual: Flags(unusual),
            repeatable: linked.is_some_and(|linked| Setup::of(&linked).0 == *self.round.setup()),
            lacks_keys: secret.iter().any(|symbol| !alphabet.contains(symbol)),
            alphabet,
            coached: words::suffice_for_coach(rules) && !too_large,
            daily: self.round.daily().map(|day| day.to_string()),
        })
    }

    pub fn view(&self) -> Crossing<RoundView> {
        send(&view::round(&self.round.session))
    }

    pub fn symbols(&self, text: &str) -> Vec<String> {
        self.rules().symbols(text)
    }

    pub fn guess(&mut self, text: &str) -> Moved {
        moved(self.round.session.guess(text))
    }

    pub fn propose(&mut self, text: &str) -> Moved {
        moved(self.round.session.propose(text))
    }

    pub fn answer(&mut self, hint: &str) -> Moved {
        moved(self.round.session.answer(hint))
    }

    pub fn undo(&mut self) -> Moved {
        moved(self.round.session.undo())
    }

    #[wasm_bindgen(js_name = giveUp)]
    pub fn give_up(&mut self) -> Moved {
        moved(self.round.session.give_up())
    }

    #[wasm_bindgen(js_name = markAdvised)]
    pub fn mark_advised(&mut self) {
        self.round.advised = true;
    }

    /// The text ends in `address`, with the puzzle's code after it.
    pub fn share(&self, address: &str, colour_blind: bool) -> Option<String> {
        let squares = if colour_blind {
            Squares::ColorBlind
        } else {
            Squares::Usual
        };
        share_text(&self.round, squares, |code| format!("{address}{code}"))
    }
}
