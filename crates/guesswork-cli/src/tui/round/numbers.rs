//! A number game: the guess in large type, the number line, and each turn as it narrowed the line.

use crate::tui::catalog::DIFFICULTIES;
use guesswork::{Board, Hint, Seat, Status, Verdict};
use guesswork_app::wording::captions;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::draw::FULL_PANEL;
use super::{RoundScreen, hint_draft};
use crate::tui::canvas::{Canvas, after, below, cells, left, middle, styled, top, waist, width_of};
use crate::tui::input::Input;
use crate::tui::theme::Theme;
use crate::tui::widgets::chrome::{self, heading};
use crate::tui::widgets::number_line::{Ends, NumberLine, Scale};
use crate::tui::widgets::tiles::Marking;
use crate::tui::widgets::{digits, tiles};

const PANEL_ROWS: u16 = 7;
const BUTTON_GAP: u16 = 2;

type Button = (char, Line<'static>);

fn buttons_width(buttons: &[Button]) -> u16 {
    let widths = buttons
        .iter()
        .map(|(_, button)| cells(button.width()) + BUTTON_GAP);
    widths.sum::<u16>() - BUTTON_GAP
}

/// Returns what is left of `area`. A row may spill into the margin on its right.
fn draw_buttons(canvas: &mut Canvas, mut area: Rect, rows: Vec<Vec<Button>>) -> Rect {
    for buttons in rows {
        let width = buttons_width(&buttons);
        let mut row = Rect {
            width,
            ..middle(area, width)
        };
        for (key, button) in buttons {
            let place = canvas.line(row, button);
            canvas.on_click(place, Input::Char(key));
            row = after(row, place.width + BUTTON_GAP);
        }
        area = below(area, 1);
    }
    area
}

/// The whole range, and the part of it that is still possible.
fn ends(board: &Board) -> (Ends, Ends) {
    match *board {
        Board::Numbers {
            min,
            max,
            low,
            high,
            ..
        } => ((min, max), (low, high)),
        _ => Default::default(),
    }
}

impl RoundScreen {
    pub(super) fn draw_numbers(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        roomy: bool,
        reveal: f32,
    ) {
        if roomy {
            let band = top(area, PANEL_ROWS);
            let prompt = band.width.saturating_sub(FULL_PANEL);
            self.draw_large_prompt(canvas, left(band, prompt.saturating_sub(2)));
            if self.seat() == Seat::Think && self.ending.is_none() && !self.shows_coach {
                self.draw_thinking(canvas, after(band, prompt));
            } else {
                self.draw_panel(canvas, after(band, prompt), true, Marking::ColorAlone);
            }
            self.draw_line_and_turns(canvas, below(area, PANEL_ROWS + 1), true, reveal);
            return;
        }
        let (label, number, style) = self.prompt(canvas);
        let cursor = styled(
            if self.takes_guess() { "_" } else { "" },
            canvas.theme.accent(),
        );
        canvas.centered(
            area,
            vec![
                styled(format!("{label} "), Style::new()),
                styled(number, style.bold()),
                cursor,
            ],
        );
        let mut rest = below(area, 1);
        if self.view.pending.is_some() {
            rest = draw_buttons(canvas, rest, self.reply_rows(canvas.theme, rest.width));
        }
        let under_line = below(rest, NumberLine::HEIGHT);
        if self.offers_difficulty() {
            self.draw_difficulties(canvas, below(under_line, 1));
        } else if self.ending.is_none()
            && (self.shows_coach || self.view.turns.is_empty() && self.takes_guess())
        {
            self.draw_panel(canvas, under_line, false, Marking::ColorAlone);
            rest = top(rest, NumberLine::HEIGHT);
        }
        self.draw_line_and_turns(canvas, rest, false, reveal);
    }

    /// A label, and the number that matters now.
    fn prompt(&self, canvas: &Canvas) -> (&'static str, String, Style) {
        let theme = canvas.theme;
        match (&self.view.pending, &self.view.secret) {
            (Some(guess), _) if self.seat() == Seat::Think => {
                ("My guess is", guess.clone(), theme.accent())
            }
            (Some(guess), _) => ("The hint for", guess.clone(), theme.accent()),
            (_, Some(secret)) if self.view.status == Status::Won => {
                ("The number is", secret.clone(), theme.good())
            }
            (_, Some(secret)) => ("The number was", secret.clone(), theme.caution()),
            _ if self.ending.is_some() => ("The number is", "?".into(), theme.caution()),
            _ => ("Your guess", self.draft.clone(), Style::new()),
        }
    }

    fn draw_large_prompt(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let (label, number, style) = self.prompt(canvas);
        let (number, style) = if number.is_empty() {
            ("?".into(), theme.faint())
        } else {
            (number, style)
        };
        canvas.centered(area, styled(label, theme.muted()));
        let place = top(below(area, 2), 3);
        match digits::large(&number, area.width) {
            Some(rows) => {
                canvas.lines(
                    middle(place, width_of(&rows[0])),
                    rows.map(|row| styled(row, style).into()),
                );
            }
            None => {
                canvas.centered(waist(place, 1), styled(number, style.bold()));
            }
        }
        let foot = below(area, PANEL_ROWS - 1);
        match self.view.turns.last() {
            _ if self.view.pending.is_some() => {
                // A second row takes the blank one under the band.
                let foot = Rect { height: 2, ..foot };
                draw_buttons(canvas, foot, self.reply_rows(theme, foot.width));
            }
            Some(turn) if self.ending.is_none() => {
                if let Hint::Number(verdict) = turn.hint {
                    let said = format!("{} is {}", turn.guess, captions::verdict_meaning(verdict));
                    canvas.centered(
                        foot,
                        styled(said, tiles::verdict_style(theme, verdict).bold()),
                    );
                }
            }
            _ => {}
        }
    }

    /// Each reply's key and button: in one row if that fits `width`, or else in two.
    fn reply_rows(&self, theme: Theme, width: u16) -> Vec<Vec<Button>> {
        let [lower, correct, higher] = hint_draft::REPLIES.map(|reply| {
            let label = if self.seat() == Seat::Assist && reply.verdict != Verdict::Correct {
                format!(" {} ({})", reply.label, reply.verdict)
            } else {
                format!(" {}", reply.label)
            };
            let button = vec![
                styled(format!(" {} ", reply.key), theme.selected()),
                styled(label, tiles::verdict_style(theme, reply.verdict).bold()),
            ];
            (reply.key, Line::from(button))
        });
        let mut row = vec![lower, correct, higher];
        if buttons_width(&row) <= width {
            return vec![row];
        }
        let correct = row.remove(1);
        vec![row, vec![correct]]
    }

    /// In `think` the player speaks of the secret, so the legend of HI and LO would mislead.
    fn draw_thinking(&self, canvas: &mut Canvas, area: Rect) {
        let rest = canvas.lines(area, [heading(canvas.theme, "How hints work", area.width)]);
        let how = "If your number is 42 and I guess 50, answer lower. I guess the middle, so \
                   each answer halves the line.";
        canvas.text(rest, how, Style::new());
        if self.offers_difficulty() {
            self.draw_difficulties(canvas, below(area, PANEL_ROWS - 1));
        }
    }

    fn draw_difficulties(&self, canvas: &mut Canvas, row: Rect) {
        let names: Vec<String> = DIFFICULTIES
            .iter()
            .zip(1..)
            .map(|((name, _), key)| format!("{key} {name}"))
            .collect();
        let names: Vec<&str> = names.iter().map(String::as_str).collect();
        let chosen = DIFFICULTIES
            .iter()
            .position(|(_, max)| *max == self.session().rules().options().max);
        chrome::draw_tabs(
            canvas,
            middle(row, chrome::tabs_width(&names)),
            &names,
            chosen.unwrap_or(0),
        );
    }

    fn draw_line_and_turns(&mut self, canvas: &mut Canvas, area: Rect, roomy: bool, reveal: f32) {
        let theme = canvas.theme;
        let (whole, possible) = ends(&self.view.board);
        let number_width = width_of(&whole.0.to_string()).max(width_of(&whole.1.to_string()));
        // The line spans the same columns as the tracks under it, where there is room for those.
        let indent = if roomy { number_width + 19 } else { 0 };
        let scale = Scale {
            whole,
            width: area.width - indent,
        };
        let typed = self
            .session()
            .rules()
            .read_guess(self.view.pending.as_ref().unwrap_or(&self.draft));
        let line = NumberLine {
            scale,
            possible,
            shrinking: (
                self.earlier_boards
                    .last()
                    .map_or(whole, |board| ends(board).1),
                reveal,
            ),
            pointer: typed.ok().and_then(|guess| guess.parse().ok()),
            style: if self.view.status == Status::Won {
                theme.good()
            } else {
                theme.accent()
            },
        };
        line.draw(canvas, after(area, indent));
        canvas.line(
            left(below(area, 1), indent),
            styled("    still possible", theme.muted()),
        );

        let list = below(area, NumberLine::HEIGHT + u16::from(roomy));
        let hidden = self.view.turns.len().saturating_sub(list.height.into());
        self.scrolled = self.scrolled.min(hidden);
        let list = if roomy {
            list
        } else {
            middle(list, number_width + 13)
        };
        for (index, row) in (hidden - self.scrolled..self.view.turns.len()).zip(list.rows()) {
            self.draw_turn(canvas, row, index, number_width, roomy.then_some(scale));
        }
        let open = self
            .view
            .tries_left
            .filter(|_| self.ending.is_none() && roomy)
            .unwrap_or(0) as usize;
        let unplayed = below(list, cells(self.view.turns.len())).rows().take(open);
        for (row, number) in unplayed.zip(self.view.turns.len() + 1..) {
            canvas.line(
                row,
                styled(
                    format!("{number:>2}  {:>1$}", "·", number_width.into()),
                    theme.faint(),
                ),
            );
        }
    }

    fn draw_turn(
        &self,
        canvas: &mut Canvas,
        row: Rect,
        index: usize,
        number_width: u16,
        track: Option<Scale>,
    ) {
        let (theme, turn) = (canvas.theme, &self.view.turns[index]);
        let Hint::Number(verdict) = turn.hint else {
            return;
        };
        let style = tiles::verdict_style(theme, verdict);
        let at_odds = self
            .conflict
            .as_ref()
            .is_some_and(|conflict| conflict.turns().contains(&(index + 1)));
        let said = match hint_draft::REPLIES
            .into_iter()
            .find(|reply| reply.verdict == verdict)
        {
            Some(reply) if self.seat() == Seat::Think => reply.label.into(),
            _ if track.is_some() && verdict != Verdict::Correct => {
                format!("{verdict} {}", captions::verdict_meaning(verdict))
            }
            _ => verdict.to_string(),
        };
        let label = vec![
            styled(
                format!("{:>2}", index + 1),
                if at_odds {
                    theme.bad().bold().reversed()
                } else {
                    theme.muted()
                },
            ),
            styled(
                format!("  {:>1$}  ", turn.guess, number_width.into()),
                Style::new().bold(),
            ),
            styled(said, style),
        ];
        canvas.line(row, label);
        let possible =
            |turn: usize| ends(self.earlier_boards.get(turn).unwrap_or(&self.view.board)).1;
        if let (Ok(guess), Some(scale)) = (turn.guess.parse(), track) {
            let track = scale.track(theme, possible(index), possible(index + 1), (guess, style));
            canvas.line(after(row, row.width - scale.width), track);
        }
    }
}
