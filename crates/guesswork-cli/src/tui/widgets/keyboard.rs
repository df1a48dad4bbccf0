//! The symbols, each with the best mark that it has had. Its keys can be clicked.

use guesswork::Mark;
use guesswork_app::round::Intent;
use guesswork_app::screens::board::Tile;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::tiles::{self, Face, Grid};
use crate::tui::canvas::{Canvas, below, cells, middle, padded, styled, width_of};
use crate::tui::theme::Theme;

pub(in crate::tui) struct Keyboard<'a> {
    rows: Vec<&'a [Tile]>,
    grid: Grid,
}

impl<'a> Keyboard<'a> {
    /// The roomiest keyboard that fits `room`, or else the smallest.
    pub(in crate::tui) fn new(keys: &'a [Vec<Tile>], room: Rect) -> Self {
        let widths = keys.iter().flatten().map(|key| width_of(&key.symbol));
        let letter_width = widths.max().unwrap_or(1);
        let on = |grid: Grid| Self::on(grid.for_letters(letter_width), keys, room.width);
        let fits = |keyboard: &Self| keyboard.height() <= room.height;
        let tight = Grid {
            row_step: 2,
            ..Grid::TIGHT
        };
        let keyboards = [Grid::AIRY, tight, Grid::TIGHT, Grid::NARROW].map(on);
        // Smaller keys are better than rows that are broken.
        (keyboards.into_iter().filter(fits))
            .min_by_key(|keyboard| keyboard.rows.len())
            .unwrap_or_else(|| on(Grid::NARROW))
    }

    fn on(grid: Grid, keys: &'a [Vec<Tile>], width: u16) -> Self {
        let per_row = ((width + grid.gap) / (grid.width + grid.gap)).max(1);
        let rows = keys.iter().flat_map(|row| row.chunks(per_row.into()));
        Self {
            rows: rows.collect(),
            grid,
        }
    }

    pub(in crate::tui) fn height(&self) -> u16 {
        cells(self.rows.len().saturating_sub(1) * usize::from(self.grid.row_step) + 1)
    }

    pub(in crate::tui) fn draw(&self, canvas: &mut Canvas, mut area: Rect, are_pegs: bool) {
        for keys in &self.rows {
            let row = middle(area, self.grid.row_width(cells(keys.len())));
            for (Tile { symbol, mark }, index) in keys.iter().zip(0..) {
                let place = self.grid.place(row, index);
                let cap = match are_pegs {
                    true => tiles::chip(canvas.theme, symbol, Face::Peg, self.grid.width, false),
                    false => self.cap(canvas.theme, symbol, *mark),
                };
                canvas.line(place, cap);
                canvas.on_click(place, Intent::Type(symbol.clone()));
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
