//! How the home screen looks.

use crate::tui::catalog::SEATS;
use guesswork::{Mark, Rules, Status};
use guesswork_app::history::Round;
use guesswork_app::rules::summary;
use guesswork_app::wording::phrases::guesses;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::{Entry, Home};
use crate::tui::canvas::{
    Canvas, after, below, bottom, cells, filled, left, middle, padded, styled, top, waist,
};
use crate::tui::input::Input;
use crate::tui::theme::Depth;
use crate::tui::widgets::chrome::{self, Frame, Key, heading};
use crate::tui::widgets::tiles::{self, Face, Grid, Marking};

const NAME: &str = "GUESSWORK";
const MENU_WIDTH: u16 = 21;
const CARD_WIDTH: u16 = 45;
const GAP: u16 = 4;
const CARD_ROWS: u16 = 14;
const LOGO_ROWS: u16 = 6;

impl Home {
    pub(in crate::tui) fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        frame.draw_keys(canvas, self.keys(canvas.theme.color_blind));
        let page = frame.header.union(frame.body);
        if !frame.roomy {
            return self.draw_compact(canvas, page);
        }
        let page = waist(page, LOGO_ROWS + CARD_ROWS);
        draw_logo(canvas, page, Grid::BIG);
        let motto = "Guessing games with a perfect opponent and an honest coach";
        canvas.centered(below(page, 3), styled(motto, canvas.theme.muted()));
        let columns = middle(below(page, LOGO_ROWS), MENU_WIDTH + GAP + CARD_WIDTH);
        self.draw_menu(canvas, left(columns, MENU_WIDTH), true);
        self.draw_card(canvas, after(columns, MENU_WIDTH + GAP));
    }

    fn keys(&self, color_blind: bool) -> Vec<Key> {
        if self.option.is_some() {
            return vec![
                ("←→", "change", Input::Right),
                ("Enter", "start", Input::Enter),
                ("Esc", "back", Input::Escape),
            ];
        }
        let mut keys = vec![("Enter", "open", Input::Enter)];
        match self.chosen {
            Entry::Daily => {
                keys = vec![
                    ("Enter", "play", Input::Enter),
                    ("←→", "game", Input::Right),
                ]
            }
            Entry::Game(_) => {
                keys = vec![
                    ("Enter", "play", Input::Enter),
                    ("o", "options", Input::Char('o')),
                    ("←→", "seat", Input::Right),
                ];
            }
            _ => {}
        }
        let palette = if color_blind {
            "usual colours"
        } else {
            "colour-blind"
        };
        keys.extend([
            ("^P", palette, Input::Ctrl('p')),
            ("q", "quit", Input::Char('q')),
        ]);
        keys
    }

    fn title(&self, entry: Entry) -> &'static str {
        match entry {
            Entry::Daily => "Today's puzzle",
            Entry::Resume => "Resume",
            Entry::Game(game) => self.games[game].game.title(),
            Entry::Statistics => "Statistics",
            Entry::Help => "Help",
        }
    }

    /// What the chosen entry is, in a line.
    fn gist(&self) -> String {
        match (self.chosen, &self.resumable) {
            (Entry::Daily, _) => match self.games[self.daily_game].today {
                None => "The same puzzle for everyone".into(),
                Some((Status::Playing, used)) => {
                    format!("Under way, with {} made", guesses(used as u128))
                }
                Some((Status::Won, used)) => {
                    format!("Found in {}. Come back tomorrow", guesses(used as u128))
                }
                Some((Status::Lost, _)) => "Not found. Come back tomorrow".into(),
            },
            (Entry::Resume, Some(round)) => {
                let rules = round.session.rules();
                format!("{}: {}", rules.game().title(), summary(rules))
            }
            (Entry::Game(game), _) => self.games[game].game.tagline().into(),
            (Entry::Statistics, _) => "Wins, streaks and averages".into(),
            _ => "The hints, the seats and every key".into(),
        }
    }

    /// The names that the left and right keys move among, and the chosen one.
    fn tabs(&self) -> Option<(Vec<&'static str>, usize)> {
        match self.chosen {
            Entry::Daily => Some((
                (0..self.games.len())
                    .map(|game| self.title(Entry::Game(game)))
                    .collect(),
                self.daily_game,
            )),
            Entry::Game(_) => Some((
                SEATS.iter().map(|(_, title, _)| *title).collect(),
                self.seat,
            )),
            _ => None,
        }
    }

    /// Returns the row of the chosen entry.
    fn draw_menu(&self, canvas: &mut Canvas, mut area: Rect, airy: bool) -> Rect {
        let (theme, entries) = (canvas.theme, self.entries());
        let at = entries
            .iter()
            .position(|entry| *entry == self.chosen)
            .unwrap_or(0);
        let mut chosen = top(area, 1);
        for (index, &entry) in entries
            .iter()
            .enumerate()
            .skip((at + 1).saturating_sub(area.height.into()))
        {
            if airy && matches!(entry, Entry::Game(0) | Entry::Statistics) {
                area = below(area, 1);
            }
            let row = top(left(area, MENU_WIDTH), 1);
            let (key, title) = (
                format!(" {}  ", Self::key(entry)),
                filled(self.title(entry), MENU_WIDTH),
            );
            if index == at {
                canvas.line(row, styled(key + &title, theme.selected()));
                chosen = top(area, 1);
            } else {
                canvas.line(
                    row,
                    vec![styled(key, theme.accent()), styled(title, Style::new())],
                );
            }
            if self.option.is_none() {
                canvas.on_click(row, Input::Row(index));
            }
            area = below(area, 1);
        }
        chosen
    }

    fn draw_compact(&self, canvas: &mut Canvas, page: Rect) {
        let page = waist(middle(page, 44), 13);
        draw_logo(canvas, page, Grid::TIGHT);
        let body = below(
            page,
            1 + u16::from(page.height > cells(self.entries().len()) + 3),
        );
        if let (Entry::Game(game), Some(option)) = (self.chosen, self.option) {
            let title = format!("{} · {}", self.title(self.chosen), SEATS[self.seat].1);
            let rest = canvas.lines(body, [heading(canvas.theme, &title, body.width)]);
            return self.draw_options(canvas, rest, game, option);
        }
        let chosen = self.draw_menu(canvas, top(body, body.height.saturating_sub(2)), false);
        if let Some((names, index)) = self.tabs() {
            chrome::draw_tabs(canvas, after(chosen, MENU_WIDTH + 1), &names, index);
        }
        canvas.centered_text(bottom(body, 2), &self.gist(), canvas.theme.muted());
    }

    fn draw_card(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let title = match self.chosen {
            Entry::Daily => format!("{} · {}", self.title(Entry::Daily), self.today),
            entry => self.title(entry).into(),
        };
        let rest = canvas.lines(area, [heading(theme, &title, area.width)]);
        let rest = below(canvas.text(rest, &self.gist(), Style::new()), 1);
        if let (Entry::Game(game), Some(option)) = (self.chosen, self.option) {
            return self.draw_options(canvas, rest, game, option);
        }
        if let Some((names, index)) = self.tabs() {
            chrome::draw_tabs(canvas, rest, &names, index);
        }
        let (game, about) = match (self.chosen, &self.resumable) {
            (Entry::Daily, _) => (self.daily_game, self.games[self.daily_game].game.tagline()),
            (Entry::Game(game), _) => {
                let (rules, style) = self.rules_text(canvas, game);
                let place = canvas.line(
                    bottom(area, 1),
                    vec![styled(" o  ", theme.accent()), styled(rules, style)],
                );
                canvas.on_click(place, Input::Char('o'));
                (game, SEATS[self.seat].2)
            }
            (Entry::Resume, Some(round)) => return draw_turns(canvas, rest, round),
            _ => return,
        };
        canvas.text(below(rest, 1), about, theme.muted());
        let legend = below(rest, 4);
        canvas.lines(
            legend,
            self.games[game]
                .legend
                .lines(theme, legend, Marking::usual(theme)),
        );
    }

    /// The rules that the options make, or why they make none.
    fn rules_text(&self, canvas: &Canvas, game: usize) -> (String, Style) {
        match Rules::new(self.options(game)) {
            Ok(rules) => (summary(&rules), canvas.theme.muted()),
            Err(error) => (error.to_string(), canvas.theme.bad()),
        }
    }

    fn draw_options(&self, canvas: &mut Canvas, mut area: Rect, game: usize, focus: usize) {
        let theme = canvas.theme;
        let step = if area.height >= 10 { 2 } else { 1 };
        for (index, choice) in self.games[game].choices.iter().enumerate() {
            let (row, value) = (top(area, 1), padded(choice.value(), 14));
            canvas.on_click(row, Input::Row(index));
            let name = canvas.line(row, filled(choice.name, 10));
            let row = after(row, name.width);
            if index == focus {
                let place = canvas.line(
                    row,
                    vec![
                        styled("‹ ", theme.accent()),
                        styled(value, theme.selected()),
                        styled(" ›", theme.accent()),
                    ],
                );
                canvas.on_click(place, Input::Right);
                canvas.on_click(left(place, 2), Input::Left);
            } else {
                canvas.line(after(row, 2), styled(value, Style::new().bold()));
            }
            area = below(area, step);
        }
        let (text, style) = self.rules_text(canvas, game);
        canvas.text(below(area, 2 - step), &text, style);
    }
}

/// The last turns of a round that can be resumed.
fn draw_turns(canvas: &mut Canvas, area: Rect, round: &Round) {
    let (theme, turns) = (canvas.theme, round.session.view().turns);
    let recent = &turns[turns.len().saturating_sub(area.height.div_ceil(2).into())..];
    for (turn, row) in recent.iter().zip(area.rows().step_by(2)) {
        canvas.line(row, tiles::turn_line(theme, &turn.guess, &turn.hint, 3));
    }
}

/// The name, as a row that is half found.
fn draw_logo(canvas: &mut Canvas, area: Rect, grid: Grid) {
    let row = middle(area, grid.row_width(cells(NAME.len())));
    for (letter, index) in NAME.chars().zip(0..) {
        let mark = if index < 5 {
            Mark::InPlace
        } else {
            Mark::Elsewhere
        };
        // Without colour, two kinds of tile would only look untidy.
        let face = if canvas.theme.depth == Depth::Mono {
            Face::Peg
        } else {
            Face::Marked(mark)
        };
        tiles::draw(
            canvas,
            grid.place(row, index),
            &letter.to_string(),
            face,
            false,
        );
    }
}
