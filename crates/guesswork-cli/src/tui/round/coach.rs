//! What is left and what to guess, for the position on the board.

use guesswork::{Advice, Board, Candidates, Seat, Session};
use guesswork_app::wording::coaching::{self, ADVICE_COUNT, ADVICE_SECONDS, SAMPLE_COUNT};
use guesswork_app::wording::phrases::percent;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::draw::WIDE_PANEL;
use crate::tui::canvas::{Canvas, below, filled, styled, top, width_of, wrapped};
use crate::tui::input::Input;
use crate::tui::search::{Search, Searcher};
use crate::tui::theme::Theme;
use crate::tui::widgets::chrome::heading;

pub(super) struct Coach {
    pub left: Search<Candidates>,
    /// In `think`, the computer's next guess.
    pub advice: Search<Vec<Advice>>,
}

impl Coach {
    pub(super) fn ask(searcher: &Searcher, session: &Session) -> Self {
        let (counted, advised) = (session.clone(), session.clone());
        let advice = if session.seat() == Seat::Think {
            let wanted = usize::from(session.view().pending.is_none());
            searcher.once(ADVICE_SECONDS, move |budget| advised.advise(wanted, budget))
        } else {
            let proven = |advice: &Vec<Advice>| advice.iter().all(|advice| advice.proven);
            searcher.sharpening(
                ADVICE_SECONDS,
                move |budget| advised.advise(ADVICE_COUNT, budget),
                proven,
            )
        };
        Self {
            left: searcher.once(ADVICE_SECONDS, move |_| counted.candidates(SAMPLE_COUNT)),
            advice,
        }
    }

    pub(super) fn guesses(&self) -> &[Advice] {
        self.advice.answer().map_or(&[], Vec::as_slice)
    }

    /// Whether there is more to show than a refusal or a search under way.
    pub(super) fn has_answer(&self) -> bool {
        self.left.answer().is_some() || !self.guesses().is_empty()
    }

    /// The guess that equals `draft` is shown as chosen.
    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect, session: &Session, draft: &str) {
        let theme = canvas.theme;
        let numbers = matches!(session.view().board, Board::Numbers { .. });
        let mut left: Vec<Line> = Vec::new();
        left.extend(
            (area.width >= WIDE_PANEL && area.height >= 6)
                .then(|| heading(theme, "Still possible", area.width)),
        );
        if let Some(candidates) = self.left.answer() {
            left.extend(wrapped(
                &coaching::left(session, candidates),
                area.width,
                theme.accent().bold(),
            ));
        }
        let advises = session.seat() != Seat::Think;
        let notes = if advises {
            self.notes(theme, area.width)
        } else {
            Vec::new()
        };
        let advice_rows = match (advises, numbers) {
            (false, _) => 0,
            (_, true) => 2,
            _ => 1 + ADVICE_COUNT,
        };
        let spare =
            usize::from(area.height).saturating_sub(left.len() + advice_rows + notes.len() + 1);
        if let Some(candidates) = self.left.answer().filter(|_| !numbers) {
            // In a small window a row of secrets is worth more than the notes.
            left.extend(sample(theme, candidates, area.width, spare.max(1)));
        }
        left.extend((left.len() + advice_rows < area.height.into()).then(Line::default));
        let rest = canvas.lines(area, left);
        if advises {
            let rest = self.draw_ranking(canvas, rest, draft);
            canvas.lines(rest, notes);
        }
    }

    fn draw_ranking(&self, canvas: &mut Canvas, area: Rect, draft: &str) -> Rect {
        let theme = canvas.theme;
        let wide = area.width >= WIDE_PANEL;
        let columns = if wide { " expect    to win" } else { " expect" };
        let title = if self.advice.is_running() {
            "Searching"
        } else {
            "Advice"
        };
        let name_width = area.width.saturating_sub(width_of(columns));
        let mut head = heading(theme, title, name_width);
        head.push_span(styled(columns, theme.muted()));
        let mut rest = canvas.lines(area, [head]);
        for (index, advice) in self.guesses().iter().enumerate() {
            let about = if advice.proven { "" } else { "~" };
            let mut figures = format!("{:>7}", format!("{about}{:.2}", advice.expected));
            if wide {
                figures += &format!(
                    "{:>10}",
                    percent(advice.win_chance)
                        .replace("over ", ">")
                        .replace("under ", "<")
                );
            }
            let style = if advice.guess == draft {
                theme.selected()
            } else {
                Style::new().bold()
            };
            let name = format!(" {} ", advice.guess);
            let star = if advice.could_be_secret { "◆" } else { "" };
            let star = filled(star, name_width.saturating_sub(width_of(&name)));
            canvas.on_click(top(rest, 1), Input::Row(index));
            let figures = styled(
                figures,
                if advice.proven {
                    Style::new()
                } else {
                    theme.muted()
                },
            );
            canvas.line(
                rest,
                vec![styled(name, style), styled(star, theme.good()), figures],
            );
            rest = below(rest, 1);
        }
        rest
    }

    fn notes(&self, theme: Theme, width: u16) -> Vec<Line<'static>> {
        if let Some(error) = self.advice.error() {
            return wrapped(&error.to_string(), width, theme.bad());
        }
        let mut signs = Line::default();
        let estimated = self.guesses().iter().any(|advice| !advice.proven);
        signs.extend(estimated.then(|| styled("~ estimate  ", theme.muted())));
        if self.guesses().iter().any(|advice| advice.could_be_secret)
            && (width >= WIDE_PANEL || !estimated)
        {
            signs.extend([
                styled("◆", theme.good()),
                styled(" could be it", theme.muted()),
            ]);
        }

        let caveat = self
            .left
            .answer()
            .and_then(coaching::advice_caveat)
            .unwrap_or_default();
        [signs]
            .into_iter()
            .chain(wrapped(caveat, width, theme.muted()))
            .collect()
    }
}

/// As many secrets as fit `rows`, the rarer ones last and fainter.
fn sample(theme: Theme, candidates: &Candidates, width: u16, rows: usize) -> Vec<Line<'static>> {
    let likely = candidates
        .sample
        .iter()
        .map(|secret| (secret.as_str(), Style::new()));
    let all_likely = candidates.count == candidates.sample.len() as u128;
    let rarer = candidates
        .rarer_sample
        .iter()
        .filter(|_| all_likely)
        .map(|word| (word.as_str(), theme.muted()));
    let mut secrets: Vec<(&str, Style)> = likely.chain(rarer).collect();
    let each = secrets
        .iter()
        .map(|(secret, _)| width_of(secret) + 1)
        .max()
        .unwrap_or(1);
    let per_row = usize::from(((width + 1) / each).max(1));
    let room = (per_row * rows).min(secrets.len());
    if candidates.count + candidates.also_possible as u128 > room as u128 && room > 0 {
        secrets.truncate(if room == per_row * rows {
            room - 1
        } else {
            room
        });
        secrets.push(("…", theme.muted()));
    }
    let row = |secrets: &[(&str, Style)]| {
        secrets
            .iter()
            .map(|(secret, style)| styled(filled(secret, each), *style))
            .collect()
    };
    secrets.chunks(per_row).take(rows).map(row).collect()
}
