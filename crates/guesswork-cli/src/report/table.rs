//! Columns that line up, wide letters included.

use unicode_width::UnicodeWidthStr;

/// `layout` has a `<` or a `>` for each column, to align it left or right.
pub(crate) fn lines(layout: &str, rows: &[Vec<String>]) -> Vec<String> {
    let width = |column: usize| {
        rows.iter()
            .map(|row| row[column].width())
            .max()
            .unwrap_or(0)
    };
    let columns: Vec<(char, usize)> = layout
        .chars()
        .enumerate()
        .map(|(at, side)| (side, width(at)))
        .collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&columns).map(|(cell, &(side, width))| {
            let gap = " ".repeat(width - cell.width());
            if side == '<' {
                format!("{cell}{gap}")
            } else {
                format!("{gap}{cell}")
            }
        });
        cells.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}

pub(crate) fn header(titles: &[&str]) -> Vec<String> {
    titles.iter().map(|&title| title.to_owned()).collect()
}
