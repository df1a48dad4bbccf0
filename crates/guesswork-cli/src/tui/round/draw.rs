//! What surrounds a round's board: its title, the panel beside it, the message and the keys.

use std::time::Instant;

use guesswork::{Board, Game, Seat, Status};
use guesswork_app::rules::summary;
use guesswork_app::wording::phrases::{guesses, tries};
use guesswork_app::wording::{captions, coaching, prompts};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::ending::Ending;
use super::{Notice, RoundScreen};
use crate::tui::canvas::{Canvas, after, below, bottom, cells, styled, top, width_of, wrapped};
use crate::tui::input::Input;
use crate::tui::theme::Theme;
use crate::tui::widgets::chrome::{self, Frame, Key, heading};
use crate::tui::widgets::keyboard::Keyboard;
use crate::tui::widgets::tiles::Marking;

/// More tries than this are counted in figures alone.
const MAX_DOTS: usize = 12;
const KEYBOARD_ROWS: u16 = 3;
/// Wide enough for the keyboard with gaps between its keys.
pub(super) const FULL_PANEL: u16 = 39;
/// From this width a panel has headings, and the advice its chance to win.
pub(super) const WIDE_PANEL: u16 = 30;

impl RoundScreen {
    pub(in crate::tui) fn draw(&mut self, canvas: &mut Canvas, frame: &Frame, now: Instant) {
        self.draw_header(canvas, frame);
        frame.draw_keys(canvas, self.keys());

        let shows_board = self.ending.as_ref().is_none_or(Ending::shows_board);
        let (message, style) = self.message(canvas.theme, frame.roomy, now);
        let needed = cells(wrapped(&message, frame.body.width, style).len());
        let least = if shows_board {
            1 + u16::from(frame.roomy)
        } else {
            u16::from(frame.roomy)
        };
        let rows = needed.clamp(least, frame.body.height / 2);
        canvas.centered_text(bottom(frame.body, rows), &message, style);

        let area = top(frame.body, frame.body.height - rows);
        match self.view.board {
            _ if !shows_board => self.draw_page(canvas, area, frame.roomy),
            Board::Numbers { .. } => self.draw_numbers(canvas, area, frame.roomy, self.reveal(now)),
            _ => self.draw_board(canvas, area, frame.roomy, self.reveal(now)),
        }
    }

    fn draw_header(&self, canvas: &mut Canvas, frame: &Frame) {
        let title = self.game().title();
        let seat = crate::tui::catalog::seat_title(self.seat());
        let kind = self
            .round
            .daily()
            .map_or(seat.into(), |day| format!("Daily {day}"));
        let details = [
            format!("{kind} · {}", summary(self.session().rules())),
            kind,
        ];
        let Some(ending) = &self.ending else {
            let room = after(frame.header, width_of(title) + 3);
            let status = canvas.right(room, self.tries_line(canvas.theme, frame.roomy));
            return frame.draw_header(canvas, title, &details, status.width);
        };
        let (names, open) = ending.tabs();
        let room = frame.header.width.saturating_sub(width_of(title) + 3);
        let width = Some(chrome::tabs_width(&names))
            .filter(|all| *all <= room)
            .unwrap_or(width_of(names[open]) + 6);
        chrome::draw_tabs(
            canvas,
            after(frame.header, frame.header.width.saturating_sub(width)),
            &names,
            open,
        );
        frame.draw_header(canvas, title, &details, width);
    }

    fn tries_line(&self, theme: Theme, roomy: bool) -> Line<'static> {
        let used = self.view.turns.len();
        let Some(left) = self.view.tries_left else {
            return styled(format!("{} so far", guesses(used as u128)), theme.muted()).into();
        };
        let style = if left == 1 {
            theme.bad()
        } else {
            theme.accent()
        };
        let mut line = Line::default();
        if roomy && left as usize <= MAX_DOTS.saturating_sub(used) {
            line.extend([
                styled("● ".repeat(left as usize), style),
                styled("○ ".repeat(used) + " ", theme.faint()),
            ]);
        }
        line.push_span(format!("{} left", tries(left.into())));
        line
    }

    fn message(&self, theme: Theme, roomy: bool, now: Instant) -> (String, Style) {
        match (&self.notice, &self.conflict, &self.ending) {
            (Some(Notice::News(news)), ..) => (news.clone(), theme.good()),
            (Some(Notice::Refusal(refusal)), ..) => (refusal.clone(), theme.bad().bold()),
            (Some(Notice::GivingUp), ..) => (
                "Press Ctrl-G again to give up.".into(),
                theme.caution().bold(),
            ),
            (_, Some(conflict), _) => (conflict.to_string(), theme.bad().bold()),
            (.., Some(ending)) if ending.shows_board() && !self.is_moving(now) => {
                let pleasing = (self.view.status == Status::Won) || self.seat() == Seat::Think;
                let style = if pleasing {
                    theme.good()
                } else {
                    theme.caution()
                };
                (
                    captions::outcome(self.session()).unwrap_or_default(),
                    style.bold(),
                )
            }
            (.., Some(_)) => Default::default(),
            _ => match self.coach.as_ref().and_then(|coach| coach.advice.error()) {
                Some(error) if self.seat() == Seat::Think => {
                    (error.to_string(), theme.bad().bold())
                }
                _ => (self.guidance(roomy), theme.muted()),
            },
        }
    }

    /// What the player should know or do now.
    fn guidance(&self, roomy: bool) -> String {
        let first = self.view.turns.is_empty();
        let left = self.coach.as_ref().and_then(|coach| coach.left.answer());
        let news = match left {
            Some(left) if left.widened => coaching::WIDENED.into(),
            _ if first && (self.view.pending.is_none() || self.seat() == Seat::Think) => {
                prompts::opening(self.session().rules(), self.seat())
            }
            _ => String::new(),
        };
        let advises = self
            .coach
            .as_ref()
            .is_some_and(|coach| !coach.guesses().is_empty());
        let task = match (self.seat(), &self.view.pending, &self.view.board) {
            (Seat::Think, None, _) => "Thinking…",
            (_, Some(_), Board::Letters { .. }) if roomy => {
                "Click the tiles, or type g, y or b for each."
            }
            (_, Some(_), Board::Letters { .. }) => "g in place, y elsewhere, b not in it",
            (_, Some(_), Board::Pegs { .. }) => "Type two counts: in place, misplaced.",
            (Seat::Assist, None, _) if advises => "Type a guess, or pick one with ↓.",
            (_, None, _) if advises => "Pick an advised guess with ↓.",
            (_, None, _) if first || self.seat() == Seat::Assist => "Type a guess and press Enter.",
            _ => "",
        };
        if roomy || news.is_empty() {
            format!("{news} {task}")
        } else {
            news
        }
    }

    fn keys(&self) -> Vec<Key> {
        let mut keys = match (&self.ending, &self.view.pending, self.game()) {
            (Some(ending), ..) => ending.keys(self.offers_another, self.can_reopen()),
            (_, Some(_), Game::HiLo) => vec![],
            (_, Some(_), Game::Code) => vec![
                ("Enter", "send", Input::Enter),
                ("c", "correct", Input::Char('c')),
            ],
            (_, Some(_), _) => vec![
                ("g y b", "mark", Input::Up),
                ("Enter", "send", Input::Enter),
                ("c", "correct", Input::Char('c')),
            ],
            _ if self.takes_guess() => vec![("Enter", "guess", Input::Enter)],
            _ => vec![],
        };
        let slow_search =
            self.is_searching() && self.game() != Game::HiLo && self.view.pending.is_none();
        if self.ending.is_none() {
            if self.player_gives_hints() {
                let undo = ("^U", "undo", Input::Ctrl('u'));
                keys.insert(
                    if self.conflict.is_some() {
                        0
                    } else {
                        keys.len()
                    },
                    undo,
                );
            }
            keys.push((
                "Tab",
                if self.shows_coach {
                    "hide coach"
                } else {
                    "coach"
                },
                Input::Tab,
            ));
        }
        if slow_search {
            keys.push(("^X", "stop", Input::Ctrl('x')));
        } else if self.ending.is_none() && !self.player_gives_hints() {
            keys.push(("^G", "give up", Input::Ctrl('g')));
        }
        keys.extend([
            ("?", "help", Input::Char('?')),
            ("Esc", "home", Input::Escape),
        ]);
        keys
    }

    /// Beside the board: the legend or the coach, and under them the keyboard; or the result.
    pub(super) fn draw_panel(
        &self,
        canvas: &mut Canvas,
        mut area: Rect,
        roomy: bool,
        marking: Marking,
    ) {
        if let Some(ending) = &self.ending {
            return ending.draw_panel(canvas, area, self.seat(), self.won_in());
        }
        let has_keyboard = match self.game() {
            Game::HiLo => false,
            Game::Code => true,
            _ => area.height >= KEYBOARD_ROWS,
        };
        if has_keyboard && self.takes_guess() && !self.shows_coach {
            let rows = match (self.game(), roomy) {
                (Game::Code, _) => 1,
                (_, true) => area.height / 2,
                _ => KEYBOARD_ROWS,
            };
            let keyboard = Keyboard::new(&self.alphabet, top(area, rows));
            let known = match &self.view.board {
                Board::Letters { known, .. } => Some(known),
                _ => None,
            };
            let rest = area.height.saturating_sub(keyboard.height() + 1);
            let (keys, others) = if roomy {
                (bottom(area, keyboard.height()), top(area, rest))
            } else {
                (area, bottom(area, rest))
            };
            keyboard.draw(canvas, keys, known);
            // In a small window the example has done its job once there is a real hint.
            area = if roomy || self.view.turns.is_empty() {
                others
            } else {
                top(others, 0)
            };
        }
        match &self.coach {
            Some(coach) if self.shows_coach => {
                if coach.has_answer() && !area.is_empty() {
                    self.saw_advice.set(true);
                }
                coach.draw(canvas, area, self.session(), &self.draft)
            }
            _ => self.draw_legend(canvas, area, roomy, marking),
        }
    }

    fn draw_legend(&self, canvas: &mut Canvas, mut area: Rect, roomy: bool, marking: Marking) {
        if roomy {
            canvas.line(area, heading(canvas.theme, "How hints work", area.width));
            area = below(area, 1);
        } else {
            area = top(area, 5);
        }
        let rest = below(
            canvas.lines(area, self.legend.lines(canvas.theme, area, marking)),
            1,
        );
        // The computer's own view of what is left costs the player nothing.
        if let Some(coach) = self
            .coach
            .as_ref()
            .filter(|_| roomy && self.seat() == Seat::Think)
        {
            coach.draw(canvas, rest, self.session(), "");
        }
    }
}
