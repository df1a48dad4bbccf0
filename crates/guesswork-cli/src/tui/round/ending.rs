//! What follows a round: its board, its review, the statistics and the text to share.

use guesswork::{Review, Seat, Status};
use guesswork_app::history::{Group, Round};
use guesswork_app::wording::coaching::{self, REVIEW_SECONDS};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::draw::WIDE_PANEL;
use super::{Notice, RoundScreen};
use crate::plan;
use crate::tui::app::{Action, Context};
use crate::tui::canvas::{Canvas, below, cells, middle, top, waist, wrapped};
use crate::tui::input::{Input, cycled};
use crate::tui::search::Search;
use crate::tui::theme::Theme;
use crate::tui::widgets::chrome::{Key, Scroll, heading};
use crate::tui::{review, statistics};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Board,
    Review,
    Statistics,
    Share,
}

impl Page {
    fn name(self) -> &'static str {
        match self {
            Page::Board => "Board",
            Page::Review => "Review",
            Page::Statistics => "Stats",
            Page::Share => "Share",
        }
    }
}

pub(super) struct Ending {
    pub review: Search<Review>,
    group: Option<Group>,
    pages: Vec<Page>,
    page: usize,
    scroll: Scroll,
}

impl Ending {
    pub(super) fn new(round: &Round, context: &mut Context) -> Self {
        let session = round.session.clone();
        let group = context
            .store
            .statistics()
            .into_iter()
            .flatten()
            .find(|group| session.seat() != Seat::Assist && group.holds(round));
        let mut pages = vec![Page::Board, Page::Review];
        pages.extend(group.as_ref().map(|_| Page::Statistics));
        pages.extend(plan::share(round, context.theme.squares()).map(|_| Page::Share));
        let review = context.searcher.sharpening(
            REVIEW_SECONDS,
            move |budget| session.review(budget),
            |review| review.proven,
        );
        Self {
            review,
            group,
            pages,
            page: 0,
            scroll: Scroll::default(),
        }
    }

    pub(super) fn shows_board(&self) -> bool {
        self.pages[self.page] == Page::Board
    }

    /// The pages' names, and which of them is open.
    pub(super) fn tabs(&self) -> (Vec<&'static str>, usize) {
        (
            self.pages.iter().map(|page| page.name()).collect(),
            self.page,
        )
    }

    fn open(&mut self, index: Option<usize>) {
        if let Some(index) = index.filter(|index| *index < self.pages.len()) {
            (self.page, self.scroll) = (index, Scroll::default());
        }
    }

    fn index_of(&self, page: Page) -> Option<usize> {
        self.pages.iter().position(|offered| *offered == page)
    }

    pub(super) fn keys(&self, offers_another: bool, undoes: bool) -> Vec<Key> {
        let mut keys = Vec::new();
        keys.extend(offers_another.then_some(("Enter", "again", Input::Enter)));
        keys.extend(undoes.then_some(("^U", "undo", Input::Ctrl('u'))));
        keys.push((
            "Tab",
            self.pages[cycled(self.page, 1, self.pages.len())].name(),
            Input::Tab,
        ));
        keys.extend(
            self.index_of(Page::Share)
                .map(|_| ("c", "copy", Input::Char('c'))),
        );
        keys
    }

    /// The review's closing sentence, or why there is none.
    fn verdict(&self, theme: Theme, seat: Seat, width: u16) -> Vec<Line<'static>> {
        match (self.review.answer(), self.review.error()) {
            (Some(review), _) => wrapped(&coaching::verdict(review, seat), width, Style::new()),
            (_, Some(error)) => wrapped(&error.to_string(), width, theme.bad()),
            _ => wrapped("Grading this round…", width, theme.muted()),
        }
    }

    /// Beside the board: the review in brief, and the statistics where they fit.
    pub(super) fn draw_panel(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        seat: Seat,
        won_in: Option<usize>,
    ) {
        let theme = canvas.theme;
        let mut lines = self.verdict(theme, seat, area.width);
        if area.width >= WIDE_PANEL && lines.len() < area.height.into() {
            lines.insert(0, heading(theme, "Review", area.width));
        }
        let rest = below(canvas.lines(area, lines), 1);
        if let Some(group) = self.group.as_ref().filter(|_| area.width >= WIDE_PANEL) {
            let mut lines = vec![heading(theme, "Statistics", area.width)];
            let parts = statistics::brief(theme, group, area.width, won_in);
            let airy = parts.join(&Line::default());
            lines.extend(if airy.len() < rest.height.into() {
                airy
            } else {
                parts.concat()
            });
            if lines.len() <= rest.height.into() {
                canvas.lines(rest, lines);
            }
        }
    }
}

impl RoundScreen {
    pub(super) fn handle_ending(&mut self, input: &Input, context: &Context) -> Action {
        let Some(ending) = &mut self.ending else {
            return Action::Stay;
        };
        let (page, pages) = (ending.page, ending.pages.len());
        match *input {
            Input::Enter if self.offers_another => return Action::PlayAgain,
            Input::Enter => return Action::Home,
            Input::Char('q') => return Action::Quit,
            Input::Tab | Input::Right => ending.open(Some(cycled(page, 1, pages))),
            Input::BackTab | Input::Left => ending.open(Some(cycled(page, -1, pages))),
            Input::Column(index) => ending.open(Some(index)),
            Input::Char('r') => ending.open(ending.index_of(Page::Review)),
            Input::Char('s') => ending.open(ending.index_of(Page::Statistics)),
            Input::Char('c') => {
                if let Some(text) = plan::share(&self.round, context.theme.squares()) {
                    ending.open(ending.index_of(Page::Share));
                    let news = "Copied, if your terminal allows it. Or select it with Shift held.";
                    self.notice = Some(Notice::News(news.into()));
                    return Action::Copy(text);
                }
            }
            Input::Up if ending.shows_board() => self.scroll(-1),
            Input::Down if ending.shows_board() => self.scroll(1),
            _ => ending.scroll.handle(input),
        }
        Action::Stay
    }

    /// The guesses that the round was won with.
    pub(super) fn won_in(&self) -> Option<usize> {
        (self.view.status == Status::Won).then_some(self.view.turns.len())
    }

    /// Draws the open page, which is not the board.
    pub(super) fn draw_page(&mut self, canvas: &mut Canvas, area: Rect, roomy: bool) {
        let (theme, seat, won_in) = (canvas.theme, self.seat(), self.won_in());
        let Some(ending) = &mut self.ending else {
            return;
        };
        let width = area.width.saturating_sub(2);
        match (ending.pages[ending.page], &ending.group) {
            (Page::Statistics, Some(group)) => {
                let area = middle(area, 58);
                let lines =
                    statistics::lines(theme, group, area.width.saturating_sub(2), roomy, won_in);
                ending.scroll.draw(canvas, area, lines);
            }
            (Page::Share, _) => {
                let text = plan::share(&self.round, theme.squares()).unwrap_or_default();
                let lines: Vec<Line> = text
                    .lines()
                    .flat_map(|line| wrapped(line, width, Style::new()))
                    .collect();
                let widest = cells(lines.iter().map(Line::width).max().unwrap_or(0));
                ending.scroll.draw(
                    canvas,
                    waist(middle(area, widest + 2), cells(lines.len())),
                    lines,
                );
            }
            _ => {
                let mut lines = ending
                    .review
                    .answer()
                    .map(|review| review::lines(theme, review, seat, width))
                    .unwrap_or_default();
                let bold = |line: Line<'static>| line.style(Style::new().bold());
                let mut verdict: Vec<Line> = ending
                    .verdict(theme, seat, width)
                    .into_iter()
                    .map(bold)
                    .collect();
                if let Some(review) = ending.review.answer() {
                    verdict.extend(review::footnote(theme, review, seat, width));
                }
                // With room to spare, the closing sentence stays in sight while the turns scroll.
                if roomy {
                    let turns = top(
                        area,
                        area.height
                            .saturating_sub(cells(verdict.len()) + 1)
                            .min(cells(lines.len())),
                    );
                    canvas.lines(below(area, turns.height + 1), verdict);
                    ending.scroll.draw(canvas, turns, lines);
                } else {
                    lines.extend([Line::default()].into_iter().chain(verdict));
                    ending.scroll.draw(canvas, area, lines);
                }
            }
        }
    }
}
