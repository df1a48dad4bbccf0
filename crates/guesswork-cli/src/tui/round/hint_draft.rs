//! The hint that the player is setting for a guess, in `think` and `assist`.

use guesswork::{Board, Mark, Verdict};

use crate::tui::input::{Input, cycled};

const MARKS: [Mark; 3] = [Mark::Absent, Mark::Elsewhere, Mark::InPlace];

/// A row of dials: one for each letter's mark, or one for each of a code's two counts.
pub(super) struct HintDraft {
    pub dials: Vec<usize>,
    pub cursor: usize,
    settings: usize,
    counts_pegs: bool,
}

impl HintDraft {
    pub(super) fn blank(board: &Board) -> Self {
        let (dials, settings) = match *board {
            Board::Letters { length, .. } => (length, MARKS.len()),
            Board::Pegs { pegs, .. } => (2, pegs + 1),
            _ => (1, 1),
        };
        Self {
            dials: vec![0; dials],
            cursor: 0,
            settings,
            counts_pegs: matches!(board, Board::Pegs { .. }),
        }
    }

    pub(super) fn mark(&self, index: usize) -> Mark {
        MARKS[self.dials[index]]
    }

    /// The hint in digits, which every game with dials reads.
    pub(super) fn text(&self) -> String {
        self.dials.iter().map(usize::to_string).collect()
    }

    pub(super) fn handle(&mut self, input: &Input) {
        match *input {
            Input::Left => self.cursor = cycled(self.cursor, -1, self.dials.len()),
            Input::Right => self.cursor = cycled(self.cursor, 1, self.dials.len()),
            // Typing "1,2" or "1 2" must set both counts, and nothing else.
            Input::Char(' ') if self.counts_pegs => {}
            Input::Up | Input::Char(' ') => self.turn(1),
            Input::Down => self.turn(-1),
            Input::Column(index) if index < self.dials.len() => {
                self.cursor = index;
                self.turn(1);
            }
            Input::Backspace => {
                self.cursor = cycled(self.cursor, -1, self.dials.len());
                self.dials[self.cursor] = 0;
            }
            Input::Char('c') => self.set_correct(),
            Input::Char(key) => {
                if let Some(setting) = self.setting_for(key) {
                    self.dials[self.cursor] = setting;
                    self.cursor = cycled(self.cursor, 1, self.dials.len());
                }
            }
            _ => {}
        }
    }

    fn set_correct(&mut self) {
        self.dials.fill(self.settings - 1);
        if self.counts_pegs {
            self.dials[1] = 0;
        }
        self.cursor = 0;
    }

    fn turn(&mut self, step: isize) {
        self.dials[self.cursor] = cycled(self.dials[self.cursor], step, self.settings);
    }

    fn setting_for(&self, key: char) -> Option<usize> {
        let setting = match key {
            '0'..='9' => key.to_digit(10)? as usize,
            _ if self.counts_pegs => return None,
            'b' | 'x' | '-' | '.' | '*' => 0,
            'y' | '+' => 1,
            'g' => 2,
            _ => return None,
        };
        (setting < self.settings).then_some(setting)
    }
}

/// One of the three hints for a number.
pub(super) struct Reply {
    pub key: char,
    pub label: &'static str,
    pub verdict: Verdict,
    /// As the session reads it in either seat.
    pub text: &'static str,
}

/// In the order of the number line. Keys and labels speak of the secret, as in line mode.
pub(super) const REPLIES: [Reply; 3] = [
    Reply {
        key: 'l',
        label: "lower",
        verdict: Verdict::High,
        text: "too high",
    },
    Reply {
        key: 'c',
        label: "correct",
        verdict: Verdict::Correct,
        text: "correct",
    },
    Reply {
        key: 'h',
        label: "higher",
        verdict: Verdict::Low,
        text: "too low",
    },
];
