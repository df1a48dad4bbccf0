//! How the hints work, and every key.

use crate::tui::catalog;
use guesswork::Game;
use ratatui::style::Style;
use ratatui::text::Line;

use super::canvas::{Canvas, filled, middle, styled, wrapped};
use super::input::Input;
use super::theme::Theme;
use super::widgets::chrome::{Frame, Scroll, heading};
use super::widgets::legend::Legend;
use super::widgets::tiles::Marking;

const KEY_WIDTH: u16 = 9;
const KEYS: [(&str, &[(&str, &str)]); 4] = [
    (
        "In a round",
        &[
            ("Enter", "Send the guess or the hint"),
            ("Tab", "Show or hide what is left, and the advice"),
            ("↑ ↓", "Pick an advised guess; without the coach, scroll"),
            ("Ctrl-X", "Stop a search, and keep its best so far"),
            ("Ctrl-U", "Clear the row; in Think and Assist, undo"),
            ("Ctrl-G", "Give up, when pressed twice"),
            ("Esc", "Leave for now, which is no loss"),
        ],
    ),
    (
        "Giving hints",
        &[
            ("g y b", "Mark a letter: in place, elsewhere, absent"),
            ("0 to 8", "Count a code's digits: in place, then misplaced"),
            (
                "arrows",
                "Choose a tile or a count, and change it; so does a click",
            ),
            ("h l", "The number is higher (LO) or lower (HI)"),
            ("c", "The guess is correct; for words and codes, then Enter"),
        ],
    ),
    (
        "After a round",
        &[
            ("Tab", "Board, review, statistics, share text"),
            ("c", "Copy the share text"),
            ("Enter", "Play again"),
            ("Ctrl-U", "In Think and Assist, undo the last hint"),
        ],
    ),
    (
        "Anywhere",
        &[
            ("Ctrl-P", "Colour-blind palette on or off; it is remembered"),
            ("PgUp PgDn", "Scroll; so does the wheel"),
            ("Ctrl-C", "Quit"),
        ],
    ),
];

pub(super) struct Help {
    legends: Vec<(Game, Legend)>,
    scroll: Scroll,
}

impl Help {
    pub(super) fn on(games: &[Game]) -> Self {
        Self {
            legends: games.iter().map(|&game| (game, Legend::of(game))).collect(),
            scroll: Scroll::default(),
        }
    }

    /// Returns whether the help stays open.
    pub(super) fn handle(&mut self, input: &Input) -> bool {
        self.scroll.handle(input);
        !matches!(input, Input::Escape | Input::Enter | Input::Char('?' | 'q'))
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas, frame: &Frame) {
        frame.draw_header(canvas, "Help", &[], 0);
        frame.draw_keys(
            canvas,
            vec![
                ("↑↓", "scroll", Input::Scroll(5)),
                ("Esc", "back", Input::Escape),
            ],
        );
        let page = middle(frame.body, 72);
        let lines = self.lines(canvas.theme, page.width.saturating_sub(2));
        self.scroll.draw(canvas, page, lines);
    }

    fn lines(&self, theme: Theme, width: u16) -> Vec<Line<'static>> {
        let mut lines = Vec::new();
        for (game, legend) in &self.legends {
            lines.push(heading(theme, game.title(), width));
            lines.extend(wrapped(
                &format!("{}. {}", game.tagline(), game.legend()),
                width,
                Style::new(),
            ));
            lines.extend(legend.example_lines(theme, width, Marking::usual(theme)));
            lines.push(Line::default());
        }
        let seats = catalog::SEATS.map(|(_, title, tagline)| (title, tagline));
        for (title, entries) in KEYS.into_iter().chain([("Seats", &seats[..])]) {
            lines.push(heading(theme, title, width));
            for (key, meaning) in entries {
                let names = [*key].into_iter().chain(std::iter::repeat(""));
                for (mut line, name) in
                    wrapped(meaning, width.saturating_sub(KEY_WIDTH + 1), Style::new())
                        .into_iter()
                        .zip(names)
                {
                    line.spans.insert(
                        0,
                        styled(filled(name, KEY_WIDTH + 1), theme.accent().bold()),
                    );
                    lines.push(line);
                }
            }
            lines.push(Line::default());
        }
        lines.pop();
        lines
    }
}
