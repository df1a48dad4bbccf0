//! The statistics of each kind of game played, with their histogram.

use guesswork_app::history::Group;
use guesswork_app::wording::phrases::grouped;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::app::Action;
use super::canvas::{
    Canvas, after, below, filled, left, padded, styled, top, waist, width_of, wrapped,
};
use super::input::{Input, cycled};
use super::theme::Theme;
use super::widgets::chrome::{Frame, Scroll, heading};
use super::widgets::{bars, digits};

/// A longer histogram gathers its tail into the last row.
const MAX_ROWS: usize = 10;
const LIST_WIDTH: u16 = 25;

pub(super) struct StatisticsScreen {
    groups: Vec<Group>,
    chosen: usize,
    scroll: Scroll,
}

impl StatisticsScreen {
    pub(super) fn new(groups: Vec<Group>) -> Self {
        Self {
            groups,
            chosen: 0,
            scroll: Scroll::default(),
        }
    }

    pub(super) fn handle(&mut self, input: &Input) -> Action {
        let chosen = match *input {
            Input::Escape | Input::Enter => return Action::Home,
            Input::Char('q') => return Action::Quit,
            Input::Right | Input::Down | Input::Tab => cycled(self.chosen, 1, self.groups.len()),
            Input::Left | Input::Up | Input::BackTab => cycled(self.chosen, -1, self.groups.len()),
            Input::Row(index) => index,
            _ => self.chosen,
        };
        if chosen == self.chosen {
            self.scroll.handle(input);
        } else {
            (self.chosen, self.scroll) = (chosen, Scroll::default());
        }
        Action::Stay
    }

    pub(super) fn draw(&mut self, canvas: &mut Canvas, frame: &Frame) {
        let theme = canvas.theme;
        let Some(group) = self.groups.get(self.chosen) else {
            frame.draw_header(canvas, "Statistics", &[], 0);
            frame.draw_keys(canvas, vec![("Esc", "home", Input::Escape)]);
            return canvas.centered_text(
                waist(frame.body, 2),
                "Finish a game, and it shows up here.",
                theme.muted(),
            );
        };
        frame.draw_header(
            canvas,
            "Statistics",
            &[format!("{} of {}", self.chosen + 1, self.groups.len())],
            0,
        );
        let keys = vec![
            ("↑↓", "game", Input::Down),
            ("PgDn", "scroll", Input::Scroll(5)),
            ("Esc", "home", Input::Escape),
        ];
        frame.draw_keys(canvas, keys);
        let mut page = frame.body;
        if frame.roomy {
            self.draw_list(canvas, frame);
            page = after(page, LIST_WIDTH + 3);
        }
        self.scroll.draw(
            canvas,
            page,
            lines(
                theme,
                group,
                page.width.saturating_sub(2),
                frame.roomy,
                None,
            ),
        );
    }

    fn draw_list(&self, canvas: &mut Canvas, frame: &Frame) {
        let theme = canvas.theme;
        let shown = usize::from(frame.body.height / 3);
        let first = (self.chosen + 1).saturating_sub(shown);
        let mut rest = left(frame.body, LIST_WIDTH);
        for (index, group) in self.groups.iter().enumerate().skip(first).take(shown) {
            let style = if index == self.chosen {
                theme.selected()
            } else {
                Style::new().bold()
            };
            let mut rules = wrapped(&group.rules, LIST_WIDTH - 2, theme.muted());
            let more = if rules.len() > 1 { "…" } else { "" };
            let rules = styled(format!(" {}{more}", rules.swap_remove(0)), theme.muted());
            canvas.on_click(top(rest, 2), Input::Row(index));
            rest = below(
                canvas.lines(
                    rest,
                    [
                        styled(filled(&format!(" {}", title(group)), LIST_WIDTH), style).into(),
                        rules.into(),
                    ],
                ),
                1,
            );
        }
    }
}

fn title(group: &Group) -> String {
    let seat = crate::tui::catalog::seat_title(group.seat);
    format!("{} · {seat}", group.game.title())
}

/// Everything about `group`. `won_in` picks out the row of the round just played.
pub(super) fn lines(
    theme: Theme,
    group: &Group,
    width: u16,
    roomy: bool,
    won_in: Option<usize>,
) -> Vec<Line<'static>> {
    let mut lines = vec![heading(theme, &title(group), width)];
    lines.extend(wrapped(&group.rules, width, theme.muted()));
    match large_counts(theme, group, width).filter(|_| roomy) {
        Some(large) => {
            lines.extend(
                [Line::default()]
                    .into_iter()
                    .chain(large)
                    .chain([Line::default()]),
            );
            lines.extend(histogram(theme, group, width, won_in));
            lines.push(Line::default());
            lines.extend(averages(theme, group, width));
        }
        None => lines.extend(brief(theme, group, width, won_in).concat()),
    }
    lines
}

/// The counts, the histogram and the averages, each in as few lines as may be.
pub(super) fn brief(
    theme: Theme,
    group: &Group,
    width: u16,
    won_in: Option<usize>,
) -> [Vec<Line<'static>>; 3] {
    let counts = [
        ("played", grouped(group.played.into())),
        ("won", grouped(group.won.into())),
        (
            "streak",
            format!("{} (best {})", group.streak, group.best_streak),
        ),
    ];
    [
        figures(theme, &counts, width),
        histogram(theme, group, width, won_in),
        averages(theme, group, width),
    ]
}

fn averages(theme: Theme, group: &Group, width: u16) -> Vec<Line<'static>> {
    let known = [
        (
            "average",
            group.average().map(|average| format!("{average:.2}")),
        ),
        ("perfect play", group.par.map(|par| format!("{par:.2}"))),
        ("best", group.best().map(|best| best.to_string())),
        ("worst", group.worst().map(|worst| worst.to_string())),
    ];
    let known: Vec<_> = known
        .into_iter()
        .filter_map(|(name, figure)| Some((name, figure?)))
        .collect();
    figures(theme, &known, width)
}

/// Named figures side by side, on as many lines as they need.
fn figures(theme: Theme, figures: &[(&str, String)], width: u16) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = Vec::new();
    for (name, figure) in figures {
        let spans = [
            styled(format!("{name} "), theme.muted()),
            styled(format!("{figure}  "), Style::new().bold()),
        ];
        match lines.last_mut() {
            Some(line) if line.width() + name.len() + figure.len() < width.into() => {
                line.extend(spans)
            }
            _ => lines.push(spans.into_iter().collect()),
        }
    }
    lines
}

fn large_counts(theme: Theme, group: &Group, width: u16) -> Option<[Line<'static>; 4]> {
    let column = width / 4;
    let mut lines: [Line; 4] = Default::default();
    let counts = [
        (group.played, "played"),
        (group.won, "won"),
        (group.streak, "streak"),
        (group.best_streak, "best streak"),
    ];
    for (count, name) in counts {
        for (line, row) in lines
            .iter_mut()
            .zip(digits::large(&count.to_string(), column)?)
        {
            line.push_span(styled(padded(&row, column), theme.accent()));
        }
        lines[3].push_span(styled(padded(name, column), theme.muted()));
    }
    Some(lines)
}

fn histogram(theme: Theme, group: &Group, width: u16, won_in: Option<usize>) -> Vec<Line<'static>> {
    let mut rows = group.histogram.clone();
    let gathers = rows.len() > MAX_ROWS;
    if gathers {
        let tail = rows.split_off(MAX_ROWS - 1).iter().sum();
        rows.push(tail);
    }
    let most = rows.iter().copied().max().unwrap_or(0);
    let room = width.saturating_sub(5 + width_of(&grouped(most.into())));
    let row = |(&games, guesses): (&u64, usize)| {
        let latest = won_in.map(|guesses| guesses.min(MAX_ROWS)) == Some(guesses);
        let (bar, text) = if latest {
            (theme.good(), theme.good().bold())
        } else {
            (theme.muted(), theme.muted())
        };
        let plus = if gathers && guesses == MAX_ROWS {
            "+"
        } else {
            " "
        };
        let gap = if games > 0 { " " } else { "" };
        Line::from(vec![
            Span::raw(format!("{guesses:>2}{plus} ")),
            bars::bar(
                games as f64 / most as f64,
                room,
                if won_in.is_some() {
                    bar
                } else {
                    theme.accent()
                },
            ),
            styled(format!("{gap}{}", grouped(games.into())), text),
        ])
    };
    rows.iter().zip(1..).map(row).collect()
}
