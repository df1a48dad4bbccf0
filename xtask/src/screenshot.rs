//! The README's picture: the screen of the real program, cell by cell, as an SVG.

#[path = "../../crates/guesswork-cli/tests/pty/mod.rs"]
pub(crate) mod pty;

use std::fmt::Write;
use std::fs;
use std::time::Duration;

use anyhow::Result;
use vt100::{Cell, Color, Screen};

use crate::project;
use pty::{DARK_BACKGROUND, Pty};

const CELL: (u16, u16) = (10, 20);
const MARGIN: u16 = 20;
const BACKGROUND: &str = "#1c1c1c";
const FOREGROUND: &str = "#dadada";

#[derive(clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_args: &Args) -> Result<()> {
    let home = tempfile::tempdir()?;
    let args = ["play", "word", "--secret", "spare", "--time-limit", "60"];
    let mut game = Pty::spawn(pty::command(project::release_binary()?, &args, home.path()));
    game.wait_for("tries left")
        .send(DARK_BACKGROUND)
        .send("radio\rcrate\r\t")
        .wait_for("Advice");
    game.send("\x1b[B");
    while !game.is_quiet_for(Duration::from_secs(1)) {}
    let path = project::root().join("docs/terminal.svg");
    fs::write(&path, picture(game.screen())?)?;
    println!("wrote {}", path.display());
    Ok(())
}

fn picture(screen: &Screen) -> Result<String> {
    let (rows, columns) = (pty::ROWS, pty::COLUMNS);
    let (width, height) = (columns * CELL.0 + 2 * MARGIN, rows * CELL.1 + 2 * MARGIN);
    let (mut shapes, mut letters) = (String::new(), String::new());
    for row in 0..rows {
        let cells: Vec<&Cell> = (0..columns)
            .filter_map(|column| screen.cell(row, column))
            .collect();
        let (mut x, y) = (MARGIN, MARGIN + row * CELL.1);
        let alike = |a: &&Cell, b: &&Cell| {
            colours(a) == colours(b) && a.bold() == b.bold() && shape(a) == shape(b)
        };
        for run in cells.chunk_by(alike) {
            let ((ink, paper), length) = (colours(run[0]), run.len() as u16 * CELL.0);
            let fills = [
                Some(((0, CELL.1), &paper)).filter(|_| paper != BACKGROUND),
                shape(run[0]).map(|shape| (shape, &ink)),
            ];
            for ((top, tall), fill) in fills.into_iter().flatten() {
                writeln!(
                    shapes,
                    r#"<rect x="{x}" y="{}" width="{length}" height="{tall}" fill="{fill}"/>"#,
                    y + top
                )?;
            }
            // Each letter is placed by itself, since the reader's font may have any width.
            let shown = run
                .iter()
                .zip(0..)
                .filter(|(cell, _)| shape(cell).is_none() && !cell.contents().trim().is_empty());
            let (places, text): (Vec<String>, String) = shown
                .map(|(cell, at): (_, u16)| ((x + at * CELL.0).to_string(), cell.contents()))
                .unzip();
            if !text.is_empty() {
                let (places, text) = (
                    places.join(" "),
                    text.replace('&', "&amp;").replace('<', "&lt;"),
                );
                let weight = if run[0].bold() {
                    r#" font-weight="bold""#
                } else {
                    ""
                };
                writeln!(
                    letters,
                    r#"<text x="{places}" y="{}" fill="{ink}"{weight}>{text}</text>"#,
                    y + 16
                )?;
            }
            x += length;
        }
    }
    Ok(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">
<rect width="{width}" height="{height}" rx="10" fill="{BACKGROUND}"/>
<g shape-rendering="crispEdges">
{shapes}</g>
<g font-family="Menlo, 'DejaVu Sans Mono', Consolas, monospace" font-size="16.5">
{letters}</g>
</svg>
"#
    ))
}

/// The top and the height of a sign that terminals draw edge to edge.
fn shape(cell: &Cell) -> Option<(u16, u16)> {
    match cell.contents() {
        "▆" => Some((CELL.1 / 4, CELL.1 * 3 / 4)),
        "▂" => Some((CELL.1 * 3 / 4, CELL.1 / 4)),
        "─" => Some((CELL.1 / 2, 1)),
        _ => None,
    }
}

/// The colours of a cell's sign and of its background.
fn colours(cell: &Cell) -> (String, String) {
    let (ink, paper) = (
        hex(cell.fgcolor(), FOREGROUND),
        hex(cell.bgcolor(), BACKGROUND),
    );
    if cell.inverse() {
        (paper, ink)
    } else {
        (ink, paper)
    }
}

/// The game uses the colour cube and the greys of the 256 colours, which every terminal shares.
fn hex(colour: Color, default: &str) -> String {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match colour {
        Color::Idx(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Idx(index @ 16..) => [36, 6, 1].map(|unit| level((index - 16) / unit % 6)),
        _ => return default.into(),
    };
    format!("#{red:02x}{green:02x}{blue:02x}")
}
