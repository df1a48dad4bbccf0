//! What is left and what to guess, for the position on the board.

use guesswork_app::round::Intent;
use guesswork_app::screens::coach::{AdvisedGuess, CoachScreen, LeftScreen};
use guesswork_app::wording::coaching::ADVICE_COUNT;
use guesswork_app::wording::phrases::short_percent;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::layout::WIDE_PANEL;
use crate::tui::canvas::{Canvas, below, filled, styled, top, width_of, wrapped};
use crate::tui::theme::Theme;
use crate::tui::widgets::chrome::heading;

pub(super) struct Coach<'a> {
    pub found: &'a CoachScreen,
    /// The computer needs no advice on its own guesses.
    pub advises: bool,
    pub is_searching: bool,
    pub is_numbers: bool,
}

impl Coach<'_> {
    fn guesses(&self) -> &[AdvisedGuess] {
        self.found
            .advice
            .as_ref()
            .map_or(&[], |advice| &advice.guesses)
    }

    /// The guess that equals `draft` is shown as chosen.
    pub(super) fn draw(&self, canvas: &mut Canvas, area: Rect, draft: &str) {
        let (theme, advises) = (canvas.theme, self.advises);
        let mut left: Vec<Line> = Vec::new();
        if area.width >= WIDE_PANEL && area.height >= 6 {
            // The foot of the screen often has no room for this key.
            let names_any = (self.found.left.as_ref()).is_some_and(|it| it.likely.is_some());
            let key = if names_any { " ^A all" } else { "" };
            let mut head = heading(theme, "Still possible", area.width - width_of(key));
            head.push_span(styled(key, theme.muted()));
            left.push(head);
        }
        if let Some(found) = &self.found.left {
            left.extend(wrapped(&found.summary, area.width, theme.accent().bold()));
        }
        let notes = if advises {
            self.notes(theme, area.width)
        } else {
            Vec::new()
        };
        let advice_rows = match (advises, self.is_numbers) {
            (false, _) => 0,
            (_, true) => 2,
            _ => 1 + ADVICE_COUNT,
        };
        let spare =
            usize::from(area.height).saturating_sub(left.len() + advice_rows + notes.len() + 1);
        if let Some(found) = &self.found.left {
            // In a small window a row of secrets is worth more than the notes.
            left.extend(sample(theme, found, area.width, spare.max(1)));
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
        let title = if self.is_searching {
            "Searching"
        } else {
            "Advice"
        };
        let name_width = area.width.saturating_sub(width_of(columns));
        let mut head = heading(theme, title, name_width);
        head.push_span(styled(columns, theme.muted()));
        let mut rest = canvas.lines(area, [head]);
        for advice in self.guesses() {
            let about = if advice.proven { "" } else { "~" };
            let mut figures = format!("{:>7}", format!("{about}{}", advice.expected));
            if wide {
                figures += &format!("{:>10}", short_percent(advice.win_chance));
            }
            let style = if advice.guess == draft {
                theme.selected()
            } else {
                Style::new().bold()
            };
            let name = format!(" {} ", advice.guess);
            let star = if advice.could_be_secret { "◆" } else { "" };
            let star = filled(star, name_width.saturating_sub(width_of(&name)));
            canvas.on_click(top(rest, 1), Intent::SetGuess(advice.guess.clone()));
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
        if let Some(failure) = &self.found.failure {
            return wrapped(failure, width, theme.bad());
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

        let left = self.found.left.as_ref();
        let caveat = left
            .and_then(|left| left.caveat.as_deref())
            .unwrap_or_default();
        let gains = self.guesses().iter().filter_map(|it| it.gain.as_ref());
        [signs]
            .into_iter()
            .chain(gains.flat_map(|gain| wrapped(gain, width, theme.muted())))
            .chain(wrapped(caveat, width, theme.muted()))
            .collect()
    }
}

/// As many secrets as fit `rows`, the rarer ones last and fainter.
pub(super) fn sample(
    theme: Theme,
    left: &LeftScreen,
    width: u16,
    rows: usize,
) -> Vec<Line<'static>> {
    let (mut secrets, mut is_whole) = (Vec::new(), true);
    for (sample, style) in [(&left.likely, Style::new()), (&left.rarer, theme.muted())] {
        if let Some(sample) = sample.as_ref().filter(|_| is_whole) {
            secrets.extend(sample.entries().map(|entry| (entry, style)));
            is_whole = sample.more.is_none();
        }
    }
    let has_chances = left
        .likely
        .as_ref()
        .is_some_and(|it| !it.chances.is_empty());
    let gap = 1 + u16::from(has_chances);
    let each = secrets
        .iter()
        .map(|(secret, _)| width_of(secret) + gap)
        .max()
        .unwrap_or(1);
    let per_row = usize::from(((width + gap) / each).max(1));
    let room = (per_row * rows).min(secrets.len());
    if (!is_whole || secrets.len() > room) && room > 0 {
        secrets.truncate(if room == per_row * rows {
            room - 1
        } else {
            room
        });
        secrets.push(("…".into(), theme.muted()));
    }
    let row = |secrets: &[(String, Style)]| {
        secrets
            .iter()
            .map(|(secret, style)| styled(filled(secret, each), *style))
            .collect()
    };
    secrets.chunks(per_row).take(rows).map(row).collect()
}
