//! The home screen: a menu, and beside it what the chosen entry offers.

mod choices;
mod draw;

use crate::tui::catalog::SEATS;
use guesswork::{Game, Options, Seat, Status};
use guesswork_app::calendar::Day;
use guesswork_app::history::Round;

use super::app::Action;
use super::input::{Input, cycled};
use super::widgets::legend::Legend;
use crate::plan::Plan;
use crate::store::{self, Store};
use choices::Choice;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
    Daily,
    Resume,
    /// By its place among the games.
    Game(usize),
    Statistics,
    Help,
}

/// What the menu knows of one game.
struct Listed {
    game: Game,
    legend: Legend,
    choices: Vec<Choice>,
    /// How today's puzzle stands, and after how many guesses, if it has been begun.
    today: Option<(Status, usize)>,
}

pub(super) struct Home {
    games: Vec<Listed>,
    chosen: Entry,
    seat: usize,
    daily_game: usize,
    /// The option in focus, while the options are open.
    option: Option<usize>,
    today: Day,
    resumable: Option<Round>,
}

impl Home {
    pub(super) fn new() -> Self {
        let listed = |&game| Listed {
            game,
            legend: Legend::of(game),
            choices: choices::offered(game),
            today: None,
        };
        Self {
            games: Game::ALL.iter().map(listed).collect(),
            chosen: Entry::Daily,
            seat: 0,
            daily_game: Game::ALL
                .iter()
                .position(|game| *game == Game::Word)
                .unwrap_or(0),
            option: None,
            today: store::now().day,
            resumable: None,
        }
    }

    /// Looks up what can be resumed, unless a round was `set_aside`, and how today's puzzles stand.
    pub(super) fn refresh(&mut self, store: &mut Store, set_aside: Option<&Round>) {
        (self.today, self.option) = (store::now().day, None);
        for listed in &mut self.games {
            listed.today = store
                .daily(listed.game, self.today)
                .map(|entry| (entry.status, entry.turns.len()));
        }
        self.resumable = set_aside.cloned().or_else(|| {
            store
                .last_unfinished()
                .and_then(|entry| store.restore(&entry).ok())
        });
        if !self.entries().contains(&self.chosen) {
            self.chosen = Entry::Daily;
        }
    }

    fn entries(&self) -> Vec<Entry> {
        let resume = self.resumable.as_ref().map(|_| Entry::Resume);
        let games = (0..self.games.len()).map(Entry::Game);
        [Entry::Daily]
            .into_iter()
            .chain(resume)
            .chain(games)
            .chain([Entry::Statistics, Entry::Help])
            .collect()
    }

    /// The key that opens an entry at once.
    fn key(entry: Entry) -> char {
        match entry {
            Entry::Daily => 'd',
            Entry::Resume => 'r',
            Entry::Game(index) => char::from(b'1' + index as u8),
            Entry::Statistics => 's',
            Entry::Help => '?',
        }
    }

    fn seat(&self) -> Seat {
        SEATS[self.seat].0.seat()
    }

    fn options(&self, game: usize) -> Options {
        choices::options(
            self.games[game].game,
            self.seat(),
            &self.games[game].choices,
        )
    }

    pub(super) fn handle(&mut self, input: &Input) -> Action {
        if let (Entry::Game(game), Some(option)) = (self.chosen, self.option) {
            return self.handle_options(input, game, option);
        }
        let entries = self.entries();
        let at = entries
            .iter()
            .position(|entry| *entry == self.chosen)
            .unwrap_or(0);
        match (input, self.chosen) {
            (Input::Escape | Input::Char('q'), _) => return Action::Quit,
            (Input::Enter | Input::Char(' '), _) => return self.open(),
            (Input::Row(row), _) if *row == at => return self.open(),
            (Input::Row(row), _) => self.chosen = entries.get(*row).copied().unwrap_or(self.chosen),
            (Input::Up | Input::Char('k'), _) => {
                self.chosen = entries[cycled(at, -1, entries.len())]
            }
            (Input::Down | Input::Char('j'), _) => {
                self.chosen = entries[cycled(at, 1, entries.len())]
            }
            (Input::Char('o'), Entry::Game(_)) => self.option = Some(0),
            (Input::Char(key), _) => {
                if let Some(&entry) = entries.iter().find(|entry| Self::key(**entry) == *key) {
                    self.chosen = entry;
                    return self.open();
                }
            }
            (_, Entry::Daily) => {
                self.daily_game = sideways(input, self.daily_game, self.games.len())
            }
            (_, Entry::Game(_)) => self.seat = sideways(input, self.seat, SEATS.len()),
            _ => {}
        }
        Action::Stay
    }

    fn handle_options(&mut self, input: &Input, game: usize, option: usize) -> Action {
        let choices = &mut self.games[game].choices;
        match *input {
            Input::Enter => return self.open(),
            Input::Char('q') => return Action::Quit,
            Input::Escape | Input::Char('o') => self.option = None,
            Input::Up | Input::BackTab => self.option = Some(cycled(option, -1, choices.len())),
            Input::Down | Input::Tab => self.option = Some(cycled(option, 1, choices.len())),
            Input::Left => choices[option].step(-1),
            Input::Right | Input::Char(' ') => choices[option].step(1),
            Input::Row(row) if row < choices.len() => self.option = Some(row),
            _ => {}
        }
        Action::Stay
    }

    fn open(&self) -> Action {
        let play = |plan| Action::Play(Box::new(plan));
        match self.chosen {
            Entry::Daily => play(Plan::daily(
                Options::new(self.games[self.daily_game].game),
                None,
            )),
            Entry::Resume => Action::Resume,
            Entry::Game(game) => play(Plan::dealt(SEATS[self.seat].0, self.options(game), None)),
            Entry::Statistics => Action::Statistics,
            Entry::Help => Action::Help,
        }
    }
}

/// The tab that `input` moves to from `index`.
fn sideways(input: &Input, index: usize, count: usize) -> usize {
    match *input {
        Input::Left | Input::BackTab => cycled(index, -1, count),
        Input::Right | Input::Tab => cycled(index, 1, count),
        Input::Column(column) if column < count => column,
        _ => index,
    }
}
