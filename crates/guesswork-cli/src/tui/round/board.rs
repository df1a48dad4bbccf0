//! The rows of tiles or pegs, at the largest size that leaves room for the panel.

use guesswork::{Board, Hint, Mark, Status};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::RoundScreen;
use super::draw::{FULL_PANEL, WIDE_PANEL};
use crate::tui::canvas::{Canvas, after, below, cells, left, middle, styled, top, waist, width_of};
use crate::tui::input::Input;
use crate::tui::theme::Theme;
use crate::tui::widgets::tiles::{self, Face, Grid, Marking};

/// The rows that a board with no limit on tries starts with.
const OPEN_ROWS: usize = 6;

/// The columns of a board: numbers, tiles, the hint in signs, and the panel.
#[derive(Clone, Copy)]
struct Layout {
    grid: Grid,
    tiles: u16,
    trailer: u16,
    panel: u16,
    fits_brackets: bool,
}

impl Layout {
    fn marking(self, theme: Theme) -> Marking {
        match (self.fits_brackets, theme.needs_shapes()) {
            (true, _) if self.trailer == 0 => Marking::Brackets,
            (true, _) => Marking::usual(theme),
            (false, true) => Marking::Signs,
            (false, false) => Marking::ColorAlone,
        }
    }

    fn gutter(self) -> u16 {
        match self.grid {
            Grid { height: 3.., .. } => 1,
            Grid {
                width: ..3, gap: 0, ..
            } => 0,
            _ => 3,
        }
    }

    fn board_width(self) -> u16 {
        self.gutter() + self.grid.row_width(self.tiles) + self.trailer
    }

    fn height(self, rows: usize) -> u16 {
        cells(rows.saturating_sub(1) * usize::from(self.grid.row_step))
            .saturating_add(self.grid.height)
    }

    fn rows_in(self, height: u16) -> usize {
        usize::from(height.saturating_sub(self.grid.height) / self.grid.row_step) + 1
    }
}

impl RoundScreen {
    fn is_code(&self) -> bool {
        matches!(self.view.board, Board::Pegs { .. })
    }

    fn layout(&self, theme: Theme, area: Rect, roomy: bool) -> Layout {
        let tiles = match self.view.board {
            Board::Letters { length: tiles, .. } | Board::Pegs { pegs: tiles, .. } => cells(tiles),
            _ => 0,
        };
        let guesses = self
            .view
            .turns
            .iter()
            .map(|turn| &turn.guess)
            .chain(&self.view.pending)
            .chain([&self.draft]);
        let on_board = guesses.flat_map(|guess| self.session().rules().symbols(guess));
        let letter = on_board
            .chain(self.alphabet.iter().cloned())
            .map(|letter| width_of(&letter))
            .max()
            .unwrap_or(1);
        let (full, least) = if self.is_code() {
            (2 * tiles + 7, 9)
        } else {
            (tiles * letter + 1, 0)
        };
        // A tile's cursor stands in the gaps beside it, and takes the keyboard's place.
        let marks_tiles = self.player_gives_hints() && !self.is_code();
        let grids = [
            Grid::BIG,
            Grid::AIRY,
            Grid::SMALL,
            Grid::TIGHT,
            Grid::NARROW,
            Grid::BARE,
        ];
        let grids = grids
            .into_iter()
            .skip(if roomy { self.is_code().into() } else { 2 });
        let grids = grids
            .filter(|grid| !marks_tiles || *grid != Grid::TIGHT)
            .map(|grid| grid.for_letters(letter));
        let narrow_panel = match (self.is_code(), marks_tiles) {
            (true, _) => 16,
            (_, true) => 17,
            _ => 19,
        };
        // The panel is worth narrow letters, but not narrow pegs, nor letters that touch.
        let is_code = self.is_code();
        let suits = move |grid: &Grid, panel| {
            panel == 0 || grid.width >= 3 || panel < WIDE_PANEL && grid.gap > 0 && !is_code
        };

        let panels = [WIDE_PANEL, narrow_panel, 0]
            .into_iter()
            .skip((!roomy).into());
        let choices = panels.flat_map(|panel| {
            let grids = grids.clone().filter(move |grid| suits(grid, panel));
            grids.flat_map(move |grid| {
                [full, least].map(|trailer| Layout {
                    grid,
                    tiles,
                    trailer,
                    panel,
                    fits_brackets: grid.width >= letter + 2,
                })
            })
        });
        let gap = |layout: &Layout| match layout.panel {
            0 => 0,
            _ if roomy => 3,
            // A code's hint ends in a space.
            _ => u16::from(!is_code),
        };
        let needs_shapes = theme.needs_shapes() && !is_code;
        // Brackets are worth more than the panel.
        let fitting = choices
            .filter(|layout| layout.board_width() + gap(layout) + layout.panel <= area.width)
            .min_by_key(|layout| needs_shapes && !layout.fits_brackets);
        let bare = Layout {
            grid: Grid::BARE.for_letters(letter),
            tiles,
            trailer: least,
            panel: 0,
            fits_brackets: false,
        };
        let mut layout = fitting.unwrap_or(bare);
        if needs_shapes && !layout.fits_brackets && layout.trailer == 0 {
            layout.grid = layout.grid.with_signs();
        }
        let spare = area
            .width
            .saturating_sub(layout.board_width() + gap(&layout));
        Layout {
            panel: if layout.panel == 0 {
                0
            } else {
                spare.min(FULL_PANEL)
            },
            ..layout
        }
    }

    pub(super) fn draw_board(&mut self, canvas: &mut Canvas, area: Rect, roomy: bool, reveal: f32) {
        let layout = self.layout(canvas.theme, area, roomy);
        let marking = layout.marking(canvas.theme);
        let used = self.view.turns.len() + usize::from(self.view.status == Status::Playing);
        let rows = self
            .session()
            .rules()
            .tries()
            .map_or(used.max(OPEN_ROWS), |tries| tries as usize);
        let shown = layout.rows_in(area.height).min(rows);
        let hidden = used.saturating_sub(shown);
        self.scrolled = self.scrolled.min(hidden);
        let first = hidden - self.scrolled;

        let spare = area
            .width
            .saturating_sub(layout.board_width() + layout.panel);
        let gap = if layout.panel == 0 {
            0
        } else {
            spare.min(3 + spare / 4)
        };
        let stage = middle(area, layout.board_width() + gap + layout.panel);
        let stage = if roomy {
            waist(stage, layout.height(shown).max(18))
        } else {
            stage
        };
        let board = left(stage, layout.board_width());
        if layout.panel > 0 {
            self.draw_panel(
                canvas,
                after(stage, layout.board_width() + gap),
                roomy && layout.panel >= WIDE_PANEL,
                marking,
            );
        } else if self.shows_coach && self.draft.is_empty() && self.takes_guess() {
            return self.draw_panel(canvas, area, false, marking);
        } else {
            self.draw_panel(canvas, below(area, layout.height(shown)), false, marking);
        }
        for (index, step) in (first..first + shown).zip(0..) {
            let row = top(
                below(board, step * layout.grid.row_step),
                layout.grid.height,
            );
            self.draw_row(canvas, row, layout, index, reveal);
        }
        if layout.gutter() == 1 && (first > 0 || self.scrolled > 0) {
            let above = Rect {
                y: board.y.saturating_sub(1),
                ..board
            };
            let place = format!("rows {} to {} of {used}", first + 1, first + shown);
            canvas.centered(
                left(above, board.width - layout.trailer),
                styled(place, canvas.theme.muted()),
            );
        }
    }

    /// The symbols of row `index`, with their faces.
    fn faces(&self, index: usize, reveal: f32) -> Vec<(String, Face)> {
        let (turns, rules) = (&self.view.turns, self.session().rules());
        let current = index == turns.len() && self.view.status == Status::Playing;
        let guess = match turns.get(index) {
            Some(turn) => &turn.guess,
            None if current => self.view.pending.as_ref().unwrap_or(&self.draft),
            None => "",
        };
        let symbols = rules.symbols(guess);
        // The tiles that have finished turning, and with a half the one that is edge on.
        let turned = if index + 1 == turns.len() {
            reveal * symbols.len() as f32
        } else {
            f32::MAX
        };
        let face = |at: usize| match turns.get(index).map(|turn| &turn.hint) {
            _ if self.is_code() => Face::Peg,
            Some(Hint::Word(marks)) if turned >= (at + 1) as f32 => Face::Marked(marks[at].1),
            Some(_) if turned >= at as f32 => Face::Turning,
            None if self.view.pending.is_some() => Face::Marked(self.hint.mark(at)),
            _ => Face::Typed,
        };
        let mut faces: Vec<_> = symbols
            .iter()
            .enumerate()
            .map(|(at, symbol)| (symbol.clone(), face(at)))
            .collect();
        faces.extend((current && self.takes_guess()).then(|| (String::new(), Face::Next)));
        faces
    }

    fn draw_row(&self, canvas: &mut Canvas, row: Rect, layout: Layout, index: usize, reveal: f32) {
        let theme = canvas.theme;
        let at_odds = self
            .conflict
            .as_ref()
            .is_some_and(|conflict| conflict.turns().contains(&(index + 1)));
        let current = index == self.view.turns.len() && self.view.status == Status::Playing;
        let hinting = current && self.view.pending.is_some();
        let gutter = left(row, layout.gutter());
        if layout.gutter() > 1 {
            let style = match (at_odds, current) {
                (true, _) => theme.bad().bold().reversed(),
                (_, true) => theme.accent().bold(),
                _ => theme.muted(),
            };
            canvas.line(gutter, styled(format!("{:>2}", index + 1), style));
        } else if at_odds {
            let margin = Rect {
                x: gutter.x.saturating_sub(1),
                ..gutter
            };
            canvas.lines(
                margin,
                ["▄", "█", "▀"].map(|bar| styled(bar, theme.bad().bold()).into()),
            );
        }

        let tiles = after(row, layout.gutter());
        let faces = self.faces(index, reveal);
        for at in 0..layout.tiles {
            let (symbol, face) = faces
                .get(usize::from(at))
                .map_or(("", Face::Empty), |(symbol, face)| (symbol, *face));
            let place = layout.grid.place(tiles, at);
            tiles::draw(
                canvas,
                place,
                symbol,
                face,
                layout.marking(theme) == Marking::Brackets,
            );
            if hinting && !self.is_code() {
                canvas.on_click(place, Input::Column(at.into()));
            }
        }

        let trailer = after(waist(tiles, 1), layout.grid.row_width(layout.tiles) + 1);
        let trailer = left(trailer, layout.trailer.saturating_sub(1));
        let signs_style = if at_odds {
            theme.bad().bold()
        } else {
            theme.muted()
        };
        let reveal = if index + 1 == self.view.turns.len() {
            reveal
        } else {
            1.0
        };
        match self.view.turns.get(index).map(|turn| &turn.hint) {
            Some(&Hint::Code { exact, misplaced }) => {
                canvas.line(
                    trailer,
                    code_hint(canvas, layout, [exact, misplaced], reveal),
                );
            }
            Some(hint) if reveal >= 1.0 => {
                canvas.line(trailer, styled(hint.to_string(), signs_style));
            }
            None if hinting && self.is_code() => self.draw_counts(canvas, trailer),
            None if hinting => {
                let marks = faces
                    .into_iter()
                    .enumerate()
                    .map(|(at, (letter, _))| (letter, self.hint.mark(at)));
                canvas.line(
                    trailer,
                    styled(Hint::Word(marks.collect()).to_string(), signs_style),
                );
                tiles::draw_cursor(
                    canvas,
                    layout.grid.place(tiles, cells(self.hint.cursor)),
                    layout.grid,
                );
            }
            _ => {}
        }
    }

    /// The two counts of a code's hint, as dials.
    fn draw_counts(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let gap = u16::from(area.width >= 12);
        let mut area = after(area, gap);
        for (index, mark) in [Mark::InPlace, Mark::Elsewhere].into_iter().enumerate() {
            let style = if index == self.hint.cursor {
                theme.selected()
            } else {
                Style::new().bold()
            };
            let dial = vec![
                tiles::pin(theme, mark),
                Span::raw(" ".repeat(gap.into())),
                styled(format!(" {} ", self.hint.dials[index]), style),
            ];
            let place = canvas.line(area, dial);
            canvas.on_click(place, Input::Column(index));
            area = after(area, place.width + gap);
        }
    }
}

/// One pin for each peg where they fit, and the two counts.
fn code_hint(
    canvas: &Canvas,
    layout: Layout,
    [exact, misplaced]: [usize; 2],
    reveal: f32,
) -> Line<'static> {
    let theme = canvas.theme;
    if layout.trailer < 2 * layout.tiles + 7 {
        let count = |mark, count| [tiles::pin(theme, mark), Span::raw(format!(" {count} "))];
        return [
            count(Mark::InPlace, exact),
            count(Mark::Elsewhere, misplaced),
        ]
        .concat()
        .into();
    }
    let mut pins = tiles::pins(theme, exact, misplaced, layout.tiles.into());
    pins.truncate((reveal * pins.len() as f32) as usize);
    pins.extend((reveal >= 1.0).then(|| styled(format!(" {exact},{misplaced}"), theme.muted())));
    [Span::raw(" ")].into_iter().chain(pins).collect()
}
