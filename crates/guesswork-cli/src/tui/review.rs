//! A review's turns, with their cost and luck as bars.

use guesswork_app::screens::board::{Row, RowHint};
use guesswork_app::screens::review::{GradeScreen, ReviewScreen};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::{cells, filled, styled, width_of, wrapped};
use super::theme::Theme;
use super::widgets::{bars, tiles};

const INDENT: &str = "   ";
const COST_BAR: u16 = 8;
const LUCK_SIDE: u16 = 5;
/// A figure with its sign, and a space.
const FIGURE: u16 = 6;
const COST_WIDTH: u16 = FIGURE + COST_BAR + 1;
const LUCK_WIDTH: u16 = FIGURE + 2 * LUCK_SIDE + 1;

/// The parts of one turn.
struct Turn {
    played: Line<'static>,
    /// Goes under letters that need brackets and have no room for them.
    signs: Option<String>,
    left: String,
    best: String,
    cost: Vec<Span<'static>>,
    luck: Vec<Span<'static>>,
}

impl Turn {
    /// A full bar stands for `scale` guesses.
    fn of(theme: Theme, row: &Row, grade: &GradeScreen, scale: f64, width: u16) -> Self {
        let played = |tile_width| tiles::turn_line(theme, row, tile_width);
        let style = if grade.proven {
            Style::new()
        } else {
            theme.muted()
        };
        let figure = |text: &str| styled(format!("{text:>5} "), style);
        let cost = bars::gauge(
            theme,
            visible(grade.cost.value) / scale,
            COST_BAR,
            theme.caution(),
        );
        let luck_style = if grade.luck.value > 0.0 {
            theme.good()
        } else {
            theme.bad()
        };
        let luck = bars::balance(
            theme,
            visible(grade.luck.value) / scale,
            LUCK_SIDE,
            luck_style,
        );
        let narrow = played(3).width() + INDENT.len() > width.into();
        let signs = (row.hint == RowHint::Marks && narrow && theme.needs_shapes()).then(|| {
            (row.tiles.iter().zip(tiles::signs(&row.written)))
                .map(|(tile, sign)| filled(sign, width_of(&tile.symbol)))
                .collect()
        });
        Self {
            played: played(if narrow { 1 } else { 3 }),
            signs,
            left: format!("{} → {}", grade.before, grade.after),
            best: grade.best.clone(),
            cost: [figure(&grade.cost.text)].into_iter().chain(cost).collect(),
            luck: [figure(&grade.luck.text)].into_iter().chain(luck).collect(),
        }
    }
}

/// An amount that shows as 0.00 gets no bar.
fn visible(amount: f64) -> f64 {
    (amount * 100.0).round() / 100.0
}

/// A table where `width` allows one, and otherwise a few lines for each turn.
pub(super) fn lines(
    theme: Theme,
    review: &ReviewScreen,
    rows: &[Row],
    width: u16,
) -> Vec<Line<'static>> {
    let scale = review
        .grades
        .iter()
        .map(|grade| grade.cost.value.abs().max(grade.luck.value.abs()))
        .fold(1.0, f64::max);
    let turns: Vec<Turn> = review
        .grades
        .iter()
        .zip(rows)
        .map(|(grade, row)| Turn::of(theme, row, grade, scale, width))
        .collect();
    let widest = |width: fn(&Turn) -> u16| turns.iter().map(width).max().unwrap_or(0).max(5) + 2;
    let columns = [
        widest(|turn| cells(turn.played.width())),
        widest(|turn| width_of(&turn.left)),
        widest(|turn| width_of(&turn.best)),
    ];
    let tabular = width_of(INDENT) + columns.iter().sum::<u16>() + COST_WIDTH + LUCK_WIDTH <= width;
    let luck = &review.luck_label;

    let mut lines = Vec::new();
    if tabular && !turns.is_empty() {
        let names: String = ["guess", "left", "best"]
            .into_iter()
            .zip(columns)
            .map(|(name, width)| filled(name, width))
            .collect();
        lines.push(
            styled(
                format!("{INDENT}{names}{} {luck}", filled(" cost", COST_WIDTH)),
                theme.muted(),
            )
            .into(),
        );
    }
    for ((turn, grade), number) in turns.into_iter().zip(&review.grades).zip(1..) {
        lines.extend((!lines.is_empty()).then(Line::default));
        let about = if grade.proven { "" } else { "~" };
        let mut line = Line::from(styled(
            filled(&format!("{number}{about}"), width_of(INDENT)),
            theme.muted(),
        ));
        let gap = filled("", columns[0] - cells(turn.played.width()));
        line.extend(turn.played.spans);
        let signs = turn
            .signs
            .map(|signs| Line::from(styled(format!("{INDENT}{signs}"), theme.muted())));
        if tabular {
            line.extend([gap, filled(&turn.left, columns[1])].map(Span::raw));
            line.push_span(styled(filled(&turn.best, columns[2]), theme.accent()));
            line.extend(
                turn.cost
                    .into_iter()
                    .chain([Span::raw(" ")])
                    .chain(turn.luck),
            );
            lines.push(line);
            lines.extend(signs);
        } else {
            let labelled = |label: &str, spans: Vec<Span<'static>>| {
                [styled(format!("{INDENT}{label} "), theme.muted())]
                    .into_iter()
                    .chain(spans)
                    .collect::<Line>()
            };
            let best = vec![styled(turn.best, theme.accent())];
            lines.push(line);
            lines.extend(signs);
            let room = width.saturating_sub(width_of(INDENT) + width_of("left "));
            for (part, row) in wrapped(&turn.left, room, Style::new()).into_iter().zip(0..) {
                lines.push(labelled(if row == 0 { "left" } else { "    " }, part.spans));
            }
            lines.push(labelled("best", best));
            lines.extend([labelled("cost", turn.cost), labelled(luck, turn.luck)]);
        }
        let remarks = wrapped(
            &grade.remarks.join(" "),
            width.saturating_sub(width_of(INDENT)),
            theme.muted(),
        );
        lines.extend(remarks.into_iter().map(|remark| {
            [Span::raw(INDENT)]
                .into_iter()
                .chain(remark.spans)
                .collect::<Line>()
        }));
    }
    lines
}

/// What the columns mean, and which figures are not exact.
pub(super) fn footnote(theme: Theme, review: &ReviewScreen, width: u16) -> Vec<Line<'static>> {
    let estimates = if review.grades.iter().all(|grade| grade.proven) {
        ""
    } else {
        " Turns marked ~ are estimates."
    };
    wrapped(
        &format!("{}{estimates}", review.terms),
        width,
        theme.muted(),
    )
}
