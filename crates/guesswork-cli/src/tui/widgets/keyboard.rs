//! The letters, each with the best mark that it has had. Its keys can be clicked.

use std::collections::BTreeMap;

use guesswork::Mark;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::tiles::{self, Face, Grid};
use crate::tui::canvas::{Canvas, below, cells, middle, padded, styled, width_of};
use crate::tui::input::Input;
use crate::tui::theme::Theme;

const QWERTY: [&str; 3] = ["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"];

pub(in crate::tui) struct Keyboard {
    rows: Vec<Vec<String>>,
    grid: Grid,
}

impl Keyboard {
    /// The roomiest keyboard that fits `room`, or else the smallest.
    pub(in crate::tui) fn new(alphabet: &[String], room: Rect) -> Self {
        let letter_width = alphabet
            .iter()
            .map(|letter| width_of(letter))
            .max()
            .unwrap_or(1);
        let on = |grid: Grid| Self::on(grid.for_letters(letter_width), alphabet, room.width);
        let fits =
            |keyboard: &Self| keyboard.width() <= room.width && keyboard.height() <= room.height;
        let tight = Grid {
            row_step: 2,
            ..Grid::TIGHT
        };
        [Grid::AIRY, tight, Grid::TIGHT]
            .map(on)
            .into_iter()
            .find(fits)
            .unwrap_or_else(|| on(Grid::NARROW))
    }

    fn on(grid: Grid, alphabet: &[String], width: u16) -> Self {
        let mut rows: Vec<Vec<String>> = QWERTY
            .map(|row| row.chars().map(String::from).collect())
            .into();
        if !rows.iter().flatten().all(|key| alphabet.contains(key)) {
            rows.clear();
        }
        let others: Vec<String> = alphabet
            .iter()
            .filter(|letter| !rows.iter().flatten().any(|key| key == *letter))
            .cloned()
            .collect();
        let per_row = ((width + grid.gap) / (grid.width + grid.gap)).clamp(1, 12);
        rows.extend(others.chunks(per_row.into()).map(<[String]>::to_vec));
        Self { rows, grid }
    }

    fn width(&self) -> u16 {
        self.grid
            .row_width(cells(self.rows.iter().map(Vec::len).max().unwrap_or(0)))
    }

    pub(in crate::tui) fn height(&self) -> u16 {
        cells(self.rows.len().saturating_sub(1) * usize::from(self.grid.row_step) + 1)
    }

    /// `known` is `None` for the pegs of a code, about which no hint is certain.
    pub(in crate::tui) fn draw(
        &self,
        canvas: &mut Canvas,
        mut area: Rect,
        known: Option<&BTreeMap<String, Mark>>,
    ) {
        for keys in &self.rows {
            let row = middle(area, self.grid.row_width(cells(keys.len())));
            for (key, index) in keys.iter().zip(0..) {
                let place = self.grid.place(row, index);
                let cap = match known {
                    Some(known) => self.cap(canvas.theme, key, known.get(key).copied()),
                    None => tiles::chip(canvas.theme, key, Face::Peg, self.grid.width, false),
                };
                canvas.line(place, cap);
                canvas.on_click(place, Input::Paste(key.clone()));
            }
            area = below(area, self.grid.row_step);
        }
    }

    fn cap(&self, theme: Theme, key: &str, mark: Option<Mark>) -> Span<'static> {
        let width = self.grid.width;
        match mark {
            None if self.grid == Grid::AIRY => styled(padded(key, width), theme.key()),
            None => styled(padded(key, width), Style::new()),
            Some(Mark::Absent) if theme.needs_shapes() || self.grid != Grid::AIRY => {
                styled(padded("·", width), theme.faint())
            }
            Some(Mark::Absent) => styled(padded(key, width), theme.faint()),
            Some(mark) => tiles::chip(theme, key, Face::Marked(mark), width, theme.needs_shapes()),
        }
    }
}
