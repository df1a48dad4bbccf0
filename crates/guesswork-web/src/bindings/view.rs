//! A round as the page draws it. Numbers of the game cross as text, or as places on a line.

use std::collections::BTreeMap;

use guesswork::{Board, Hint, Mark, Rules, Session, Status, Verdict};
use serde::Serialize;
use tsify::Tsify;

use super::wording;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RoundView {
    status: StatusView,
    /// What the player should do now, or how the round ended.
    prompt: String,
    board: BoardView,
    turns: Vec<TurnView>,
    /// The guess that waits for its hint.
    pending: Option<Vec<String>>,
    tries_left: Option<u32>,
    /// Only where the round is over without the board showing it.
    missed_secret: Option<Vec<String>>,
}

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum StatusView {
    Playing,
    Won,
    Lost,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum BoardView {
    Numbers {
        min: String,
        max: String,
        left: String,
        span: Span,
    },
    Letters {
        length: usize,
        #[tsify(type = "Partial<Record<string, MarkView>>")]
        known: BTreeMap<String, MarkView>,
    },
    Pegs {
        length: usize,
    },
}

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum MarkView {
    Absent,
    Elsewhere,
    InPlace,
}

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum VerdictView {
    High,
    Low,
    Correct,
}

#[derive(Serialize, Tsify)]
pub struct TurnView {
    symbols: Vec<String>,
    hint: HintView,
    /// The guess and its hint, for a screen reader.
    spoken: String,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum HintView {
    /// `at` is the guess's place on the line, and `span` what the hint left of it.
    Number {
        verdict: VerdictView,
        label: String,
        at: f64,
        span: Span,
    },
    Word {
        marks: Vec<MarkView>,
    },
    Code {
        exact: usize,
        misplaced: usize,
    },
}

/// A part of the number line, which runs from 0 to 1.
#[derive(Clone, Copy, Serialize, Tsify)]
pub struct Span {
    from: f64,
    to: f64,
}

/// Places numbers on a line, each in a cell of the same width.
#[derive(Clone, Copy)]
pub(super) struct Scale {
    pub min: i64,
    pub max: i64,
}

impl Scale {
    fn span(self, low: i64, high: i64) -> Span {
        let cells = self.max.abs_diff(self.min) as f64 + 1.0;
        Span {
            from: low.abs_diff(self.min) as f64 / cells,
            to: (high.abs_diff(self.min) as f64 + 1.0) / cells,
        }
    }

    pub(super) fn place(self, number: i64) -> f64 {
        let Span { from, to } = self.span(number, number);
        from.midpoint(to)
    }
}

impl From<Status> for StatusView {
    fn from(status: Status) -> Self {
        match status {
            Status::Playing => Self::Playing,
            Status::Won => Self::Won,
            Status::Lost => Self::Lost,
        }
    }
}

impl From<Mark> for MarkView {
    fn from(mark: Mark) -> Self {
        match mark {
            Mark::Absent => Self::Absent,
            Mark::Elsewhere => Self::Elsewhere,
            Mark::InPlace => Self::InPlace,
        }
    }
}

pub(super) fn round(session: &Session) -> RoundView {
    let (view, rules) = (session.view(), session.rules());
    let board = match &view.board {
        &Board::Numbers {
            min,
            max,
            low,
            high,
            ..
        } => BoardView::Numbers {
            min: min.to_string(),
            max: max.to_string(),
            left: if low == high {
                low.to_string()
            } else {
                format!("{low} to {high}")
            },
            span: Scale { min, max }.span(low, high),
        },
        Board::Letters { length, known, .. } => BoardView::Letters {
            length: *length,
            known: known
                .iter()
                .map(|(letter, mark)| (letter.clone(), (*mark).into()))
                .collect(),
        },
        _ => BoardView::Pegs {
            length: rules.options().pegs,
        },
    };
    RoundView {
        status: view.status.into(),
        prompt: wording::prompt(session, &view),
        board,
        turns: turns(session),
        pending: view.pending.as_deref().map(|guess| rules.symbols(guess)),
        tries_left: view.tries_left,
        missed_secret: view
            .secret
            .filter(|_| view.status == Status::Lost)
            .map(|secret| rules.symbols(&secret)),
    }
}

pub(super) fn turns(session: &Session) -> Vec<TurnView> {
    let rules = session.rules();
    // Fed the same turns, this tells what each hint left of a range.
    let mut follower = (rules.game() == guesswork::Game::HiLo)
        .then(|| Session::assist(rules).ok())
        .flatten();
    let turns = session
        .view()
        .turns
        .into_iter()
        .zip(1..)
        .map(|(turn, number)| {
            let hint = match &turn.hint {
                Hint::Number(verdict) => {
                    let span = follower
                        .as_mut()
                        .and_then(|follower| follow(follower, &turn.guess, *verdict));
                    number_hint(rules, session.seat(), &turn.guess, *verdict, span)
                }
                Hint::Word(letters) => HintView::Word {
                    marks: letters.iter().map(|(_, mark)| (*mark).into()).collect(),
                },
                other => {
                    let (exact, misplaced) = if let &Hint::Code { exact, misplaced } = other {
                        (exact, misplaced)
                    } else {
                        (0, 0)
                    };
                    HintView::Code { exact, misplaced }
                }
            };
            TurnView {
                symbols: rules.symbols(&turn.guess),
                hint,
                spoken: wording::spoken(number, &turn, session),
            }
        });
    turns.collect()
}

fn follow(follower: &mut Session, guess: &str, verdict: Verdict) -> Option<Span> {
    follower.propose(guess).ok()?;
    follower.answer(&verdict.to_string()).ok()?;
    match follower.view().board {
        Board::Numbers {
            min,
            max,
            low,
            high,
            ..
        } => Some(Scale { min, max }.span(low, high)),
        _ => None,
    }
}

fn number_hint(
    rules: &Rules,
    seat: guesswork::Seat,
    guess: &str,
    verdict: Verdict,
    span: Option<Span>,
) -> HintView {
    let scale = Scale {
        min: rules.options().min,
        max: rules.options().max,
    };
    HintView::Number {
        verdict: match verdict {
            Verdict::High => VerdictView::High,
            Verdict::Low => VerdictView::Low,
            Verdict::Correct => VerdictView::Correct,
        },
        label: wording::verdict(verdict, seat),
        at: guess.parse().map_or(0.0, |number| scale.place(number)),
        span: span.unwrap_or(Span { from: 0.0, to: 1.0 }),
    }
}
