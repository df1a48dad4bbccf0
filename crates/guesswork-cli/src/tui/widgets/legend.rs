//! How to read a game's hints, shown on an example that the rules themselves score.

use guesswork::{Game, Hint, Mark, Rules, Verdict};
use guesswork_app::wording::captions;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::tiles::{self, Face, Marking};
use crate::tui::canvas::styled;
use crate::tui::theme::Theme;

const MARKS: [Mark; 3] = [Mark::InPlace, Mark::Elsewhere, Mark::Absent];

pub(in crate::tui) struct Legend {
    game: Game,
    secret: &'static str,
    guess: &'static str,
    hint: Option<Hint>,
}

impl Legend {
    pub(in crate::tui) fn of(game: Game) -> Self {
        let (secret, guess) = game.example();
        Self {
            game,
            secret,
            guess,
            hint: Rules::usual(game).hint(secret, guess).ok(),
        }
    }

    /// The example, then what each sign means, as widely spaced as `room` allows.
    pub(in crate::tui) fn lines(
        &self,
        theme: Theme,
        room: Rect,
        marking: Marking,
    ) -> Vec<Line<'static>> {
        let [premise, example] = self.example_lines(theme, room.width, marking);
        let meanings = self.meanings(theme, marking);
        let spans: Vec<Vec<Span>> = meanings
            .iter()
            .map(|meaning| meaning.spans.clone())
            .collect();
        let side_by_side = Line::from(spans.join(&Span::raw("   ")));
        let parts = if side_by_side.width() <= room.width.into() {
            vec![side_by_side]
        } else {
            meanings
        };
        // Where the example would crowd out all the meanings, they come first.
        if room.height <= 2 && parts.len() == 1 {
            return parts;
        }
        if room.height < 2 {
            return Vec::new();
        }
        let close = [vec![premise, example], parts].concat();
        if 2 * close.len() - 1 > room.height.into() {
            return close;
        }
        close
            .into_iter()
            .flat_map(|line| [Line::default(), line])
            .skip(1)
            .collect()
    }

    pub(in crate::tui) fn example_lines(
        &self,
        theme: Theme,
        width: u16,
        marking: Marking,
    ) -> [Line<'static>; 2] {
        let premise = if width < 30 {
            "If it were"
        } else {
            "If the secret were"
        };
        [
            styled(format!("{premise} {}:", self.secret), theme.muted()).into(),
            self.example(theme, width, marking),
        ]
    }

    fn example(&self, theme: Theme, width: u16, marking: Marking) -> Line<'static> {
        let Some(hint) = &self.hint else {
            return Line::default();
        };
        let tile = |symbol: &str, face| {
            [
                tiles::chip(theme, symbol, face, 3, marking == Marking::Brackets),
                Span::raw(" "),
            ]
        };
        let mut spans: Vec<Span> = match hint {
            Hint::Number(verdict) => {
                let said = styled(
                    hint.to_string(),
                    tiles::verdict_style(theme, *verdict).bold(),
                );
                return vec![
                    Span::raw(format!("a guess of {} would get ", self.guess)),
                    said,
                ]
                .into();
            }
            Hint::Word(_) if marking == Marking::Signs => {
                tiles::turn_line(theme, self.guess, hint, 1).spans
            }
            Hint::Word(letters) if width < 30 => {
                return letters
                    .iter()
                    .flat_map(|(letter, mark)| {
                        tile(letter, Face::Marked(*mark)).into_iter().take(1)
                    })
                    .collect();
            }
            _ if width < 30 => return tiles::turn_line(theme, self.guess, hint, 3),
            Hint::Word(letters) => letters
                .iter()
                .flat_map(|(letter, mark)| tile(letter, Face::Marked(*mark)))
                .collect(),
            Hint::Code { exact, misplaced } => {
                let pegs = self
                    .guess
                    .chars()
                    .flat_map(|digit| tile(&digit.to_string(), Face::Peg));
                pegs.chain([Span::raw(" ")])
                    .chain(tiles::pins(theme, *exact, *misplaced, self.guess.len()))
                    .collect()
            }
            _ => return tiles::turn_line(theme, self.guess, hint, 3),
        };
        spans.push(styled(format!(" {hint}"), theme.muted()));
        spans.into()
    }

    fn meanings(&self, theme: Theme, marking: Marking) -> Vec<Line<'static>> {
        let explained = |sign, meaning: &str| {
            Line::from(vec![sign, styled(format!(" {meaning}"), Style::new())])
        };
        let meaning = |mark| captions::mark_meaning(self.game, mark);
        match &self.hint {
            Some(Hint::Word(letters)) => {
                let example = |mark| {
                    letters
                        .iter()
                        .find(|letter| letter.1 == mark)
                        .map_or(" ", |letter| &letter.0)
                };
                let tile = |mark| {
                    if marking == Marking::Signs {
                        return styled(tiles::sign(example(mark), mark), Style::new().bold());
                    }
                    tiles::chip(
                        theme,
                        example(mark),
                        Face::Marked(mark),
                        3,
                        marking == Marking::Brackets,
                    )
                };
                MARKS
                    .map(|mark| explained(tile(mark), meaning(mark)))
                    .into()
            }
            Some(Hint::Code { .. }) => MARKS[..2]
                .iter()
                .map(|&mark| explained(tiles::pin(theme, mark), meaning(mark)))
                .collect(),
            _ => {
                let sign = |verdict| {
                    styled(
                        format!("{verdict}"),
                        tiles::verdict_style(theme, verdict).bold(),
                    )
                };
                [Verdict::High, Verdict::Low]
                    .map(|verdict| explained(sign(verdict), captions::verdict_meaning(verdict)))
                    .into()
            }
        }
    }
}
