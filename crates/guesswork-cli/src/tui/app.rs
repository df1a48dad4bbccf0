//! The screens, and the ways between them. Nothing here touches the terminal.

use std::time::Instant;

use anyhow::Result;
use guesswork::Game;
use guesswork_app::history::Round;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::canvas::{Canvas, Targets, bottom, cells, top, waist, wrapped};
use super::help::Help;
use super::home::Home;
use super::input::Input;
use super::round::RoundScreen;
use super::search::Searcher;
use super::statistics::StatisticsScreen;
use super::theme::{Depth, Shade, Theme};
use super::widgets::chrome::Frame;
use crate::output::harmless;
use crate::plan::Plan;
use crate::store::Store;

const SMALLEST: (u16, u16) = (32, 10);
/// The stored setting, and its two values.
const PALETTE: &str = "palette";
const COLOR_BLIND: &str = "color-blind";
const USUAL: &str = "usual";

/// What every screen may use.
pub(super) struct Context {
    pub store: Store,
    pub searcher: Searcher,
    pub theme: Theme,
}

/// What a screen asks of the application.
pub(super) enum Action {
    Stay,
    Home,
    Statistics,
    Help,
    Play(Box<Plan>),
    PlayAgain,
    /// The same number game, with this end to its range.
    PlayUpTo(i64),
    Resume,
    Copy(String),
    Quit,
}

/// What the application asks of the terminal.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Request {
    Copy(String),
    Quit,
}

enum Screen {
    Home,
    Round(Box<(RoundScreen, Plan)>),
    Statistics(StatisticsScreen),
}

pub(super) struct App {
    context: Context,
    home: Home,
    screen: Screen,
    /// Lies over the screen.
    help: Option<Help>,
    /// The round last left. The store may not have it: an assisted one, or any under `--no-save`.
    set_aside: Option<(Round, Plan)>,
    /// Shown above the keys until the next Enter or Esc.
    trouble: Option<String>,
    /// The store's warning, to be repeated once the terminal is given back.
    warning: Option<String>,
    targets: Targets,
    too_small: bool,
}

impl App {
    pub(super) fn new(
        plan: Option<Plan>,
        mut store: Store,
        searcher: Searcher,
        depth: Depth,
    ) -> Result<Self> {
        let color_blind = store
            .setting(PALETTE)
            .is_some_and(|palette| palette == COLOR_BLIND);
        let mut app = Self {
            context: Context {
                store,
                searcher,
                theme: Theme {
                    depth,
                    shade: Shade::Unknown,
                    color_blind,
                },
            },
            home: Home::new(),
            screen: Screen::Home,
            help: None,
            set_aside: None,
            trouble: None,
            warning: None,
            targets: Targets::default(),
            too_small: false,
        };
        match plan {
            Some(plan) => app
                .start(plan)
                .inspect_err(|_| app.context.store.print_warning())?,
            None => app.go_home(),
        }
        app.take_warning();
        Ok(app)
    }

    /// Ends the searches and closes the store. Returns the store's warning, if there was one.
    pub(super) fn close(self) -> Option<String> {
        self.warning
    }

    /// Repeats what was said on standard error before the screen opened.
    pub(super) fn show_notes(&mut self, mut notes: Vec<String>) {
        notes.extend(self.trouble.take());
        self.trouble = (!notes.is_empty()).then(|| notes.join(" "));
    }

    pub(super) fn set_shade(&mut self, shade: Shade) {
        self.context.theme.shade = shade;
    }

    fn round(&self) -> Option<&RoundScreen> {
        match &self.screen {
            Screen::Round(playing) => Some(&playing.0),
            _ => None,
        }
    }

    pub(super) fn is_moving(&self, now: Instant) -> bool {
        self.round().is_some_and(|round| round.is_moving(now))
    }

    #[cfg(test)]
    pub(super) fn is_searching(&self) -> bool {
        self.round().is_some_and(RoundScreen::is_searching)
    }

    /// Takes in what the searches have found.
    pub(super) fn update(&mut self) {
        if let Screen::Round(playing) = &mut self.screen {
            playing.0.update();
        }
    }

    pub(super) fn handle(&mut self, input: Input) -> Option<Request> {
        let input = match input {
            Input::Ctrl('c' | 'd') => return Some(Request::Quit),
            // A key that the player cannot see must not spend a try.
            _ if self.too_small => return None,
            Input::Click(position) => self.targets.at(position)?,
            other => other,
        };
        if matches!(input, Input::Enter | Input::Escape) {
            self.trouble = None;
        }
        let action = self.dispatch(&input);
        let request = self.act(action).unwrap_or_else(|error| {
            self.trouble = Some(harmless(&error.to_string()));
            None
        });
        self.take_warning();
        request
    }

    fn dispatch(&mut self, input: &Input) -> Action {
        let command = input.folded();
        if command == Input::Ctrl('p') {
            let Context { store, theme, .. } = &mut self.context;
            theme.color_blind = !theme.color_blind;
            store.set_setting(
                PALETTE,
                if theme.color_blind {
                    COLOR_BLIND
                } else {
                    USUAL
                },
            );
            return Action::Stay;
        }
        if let Some(help) = &mut self.help {
            if !help.handle(&command) {
                self.help = None;
            }
            return Action::Stay;
        }
        match &mut self.screen {
            _ if command == Input::Char('?') => Action::Help,
            Screen::Home => self.home.handle(&command),
            Screen::Round(playing) => playing.0.handle(input, &mut self.context),
            Screen::Statistics(statistics) => statistics.handle(&command),
        }
    }

    fn act(&mut self, action: Action) -> Result<Option<Request>> {
        match action {
            Action::Stay => {}
            Action::Home => self.go_home(),
            Action::Statistics => {
                self.screen =
                    Screen::Statistics(StatisticsScreen::new(self.context.store.statistics()?))
            }
            Action::Help => {
                let playing = self.round().map(|round| vec![round.game()]);
                self.help = Some(Help::on(playing.as_deref().unwrap_or(Game::ALL)));
            }
            Action::Play(plan) => self.start(*plan)?,
            Action::PlayAgain => self.play_again(|_| {})?,
            Action::PlayUpTo(max) => self.play_again(|plan| plan.options.max = max)?,
            Action::Resume => match self.set_aside.take() {
                Some((round, plan)) => self.show_round(round, plan),
                None => self.start(Plan::resume())?,
            },
            Action::Copy(text) => return Ok(Some(Request::Copy(text))),
            Action::Quit => return Ok(Some(Request::Quit)),
        }
        Ok(None)
    }

    fn start(&mut self, mut plan: Plan) -> Result<()> {
        let round = plan.next_round(&mut self.context.store)?;
        // A daily puzzle that was set aside has just come back from the store.
        self.set_aside
            .take_if(|(aside, _)| aside.id() == round.id());
        self.show_round(round, plan);
        Ok(())
    }

    fn show_round(&mut self, round: Round, plan: Plan) {
        self.screen = Screen::Round(Box::new((
            RoundScreen::new(round, &plan, &mut self.context),
            plan,
        )));
    }

    fn play_again(&mut self, adjust: impl FnOnce(&mut Plan)) -> Result<()> {
        let Screen::Round(playing) = std::mem::replace(&mut self.screen, Screen::Home) else {
            return Ok(());
        };
        let (_, mut plan) = *playing;
        adjust(&mut plan);
        self.start(plan)
    }

    fn go_home(&mut self) {
        if let Screen::Round(playing) = std::mem::replace(&mut self.screen, Screen::Home) {
            let (screen, plan) = *playing;
            if let Some(round) = screen.into_unfinished() {
                self.set_aside = Some((round, plan));
            }
        }
        self.home.refresh(
            &mut self.context.store,
            self.set_aside.as_ref().map(|(round, _)| round),
        );
    }

    fn take_warning(&mut self) {
        if let Some(warning) = self.context.store.take_warning() {
            self.trouble = Some(warning.clone());
            self.warning = Some(warning);
        }
    }

    pub(super) fn draw(&mut self, area: Rect, now: Instant) -> Buffer {
        let mut canvas = Canvas::new(area, self.context.theme);
        self.too_small = area.width < SMALLEST.0 || area.height < SMALLEST.1;
        if self.too_small {
            let notice = "Too small. Enlarge the window to go on.";
            let rows = cells(wrapped(notice, area.width, Style::new()).len());
            canvas.centered_text(waist(area, rows), notice, Style::new());
            return canvas.buffer;
        }
        let mut frame = Frame::of(area);
        if let Some(trouble) = &self.trouble {
            let style = canvas.theme.caution();
            let rows =
                cells(wrapped(trouble, frame.body.width, style).len()).min(frame.body.height / 2);
            canvas.centered_text(bottom(frame.body, rows), trouble, style);
            frame.body = top(frame.body, frame.body.height - rows);
        }
        match (&mut self.help, &mut self.screen) {
            (Some(help), _) => help.draw(&mut canvas, &frame),
            (_, Screen::Home) => self.home.draw(&mut canvas, &frame),
            (_, Screen::Round(playing)) => {
                playing.0.draw(&mut canvas, &frame, now);
                playing.0.record_advice(&mut self.context);
            }
            (_, Screen::Statistics(statistics)) => statistics.draw(&mut canvas, &frame),
        }
        self.targets = canvas.targets;
        canvas.buffer
    }
}
