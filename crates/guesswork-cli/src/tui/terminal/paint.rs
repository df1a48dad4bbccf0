//! Turns frames into escape sequences.
//!
//! Ratatui's own backend writes even the 16 basic colours in the 256-colour form, which the
//! terminals that need them cannot read, and it writes something for a frame that changed nothing.

use std::fmt::Write;

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

/// Remembers what the terminal shows.
#[derive(Default)]
pub(super) struct Painter {
    shown: Buffer,
}

impl Painter {
    /// What turns the last frame into `frame`: nothing, if they are the same.
    pub(super) fn changes(&mut self, frame: Buffer) -> String {
        let mut output = String::new();
        if self.shown.area != frame.area {
            output += "\x1b[0m\x1b[2J";
            self.shown = Buffer::empty(frame.area);
        }
        let (mut cursor, mut pen) = (None, String::new());
        for (x, y, cell) in self.shown.diff(&frame) {
            if cursor != Some((x, y)) {
                let _ = write!(output, "\x1b[{};{}H", y + 1, x + 1);
            }
            let wanted = pen_for(cell);
            if wanted != pen {
                pen = wanted;
                output += &pen;
            }
            output += cell.symbol();
            // Terminals disagree on the width of emoji and clusters, so the next cell is addressed anew.
            let mut signs = cell.symbol().chars();
            let narrow = signs
                .next()
                .and_then(unicode_width::UnicodeWidthChar::width)
                == Some(1);
            cursor = (narrow && signs.next().is_none()).then_some((x + 1, y));
        }
        if !output.is_empty() {
            output += "\x1b[0m";
        }
        self.shown = frame;
        output
    }
}

fn pen_for(cell: &Cell) -> String {
    const ATTRIBUTES: [(Modifier, &str); 4] = [
        (Modifier::BOLD, ";1"),
        (Modifier::DIM, ";2"),
        (Modifier::UNDERLINED, ";4"),
        (Modifier::REVERSED, ";7"),
    ];
    let mut pen = String::from("\x1b[0");
    // On a 16-colour terminal bold brightens black into a grey that is hard to read.
    let modifier = if cell.fg == Color::Black {
        cell.modifier - Modifier::BOLD
    } else {
        cell.modifier
    };
    pen.extend(
        ATTRIBUTES
            .iter()
            .filter(|(attribute, _)| modifier.contains(*attribute))
            .map(|(_, code)| *code),
    );
    for (color, base) in [(cell.fg, 30), (cell.bg, 40)] {
        if let Color::Indexed(index) = color {
            let _ = write!(pen, ";{};5;{index}", base + 8);
        } else if let Some(index) = basic_index(color) {
            let _ = write!(pen, ";{}", base + index % 8 + index / 8 * 60);
        }
    }
    pen + "m"
}

fn basic_index(color: Color) -> Option<usize> {
    use Color::*;
    let dark = [Black, Red, Green, Yellow, Blue, Magenta, Cyan, Gray];
    let bright = [
        DarkGray,
        LightRed,
        LightGreen,
        LightYellow,
        LightBlue,
        LightMagenta,
        LightCyan,
        White,
    ];
    dark.iter().chain(&bright).position(|basic| *basic == color)
}
