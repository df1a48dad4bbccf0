//! The number before a row, on any board.

use guesswork_app::round::Intent;
use ratatui::layout::Rect;

use super::view::RoundView;
use crate::tui::canvas::{Canvas, styled, waist};

impl RoundView {
    /// Marks a row that is at odds, and lets a click anywhere in `area` open it for a change.
    pub(super) fn draw_row_number(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        index: usize,
        has_room: bool,
    ) {
        let (theme, row, number) = (canvas.theme, self.screen.rows.get(index), index + 1);
        let is_active = self.active_index() == Some(index);
        if row.is_some() && self.screen.offers.change_row && !is_active {
            canvas.on_click(area, Intent::Open(number));
        }
        let label = match row {
            Some(row) if row.at_odds => styled(format!("!{number}"), theme.bad().bold().reversed()),
            _ if is_active => styled(format!("{number:>2}"), theme.accent().bold()),
            _ => styled(format!("{number:>2}"), theme.muted()),
        };
        if has_room {
            canvas.line(waist(area, 1), label);
        }
    }
}
