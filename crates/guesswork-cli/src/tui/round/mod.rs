//! A round of any game in any seat: turns the player's input into the session's moves.

mod board;
mod coach;
mod draw;
mod ending;
mod hint_draft;
mod numbers;

use std::cell::Cell;
use std::time::{Duration, Instant};

use crate::tui::catalog::DIFFICULTIES;
use guesswork::{Board, Budget, Error, ErrorKind, Game, Seat, Session, Status, View};
use guesswork_app::history::Round;
use unicode_segmentation::UnicodeSegmentation;

use super::app::{Action, Context};
use super::input::{Input, cycled};
use super::widgets::legend::Legend;
use crate::plan::Plan;
use coach::Coach;
use ending::Ending;
use hint_draft::HintDraft;

const REVEAL: Duration = Duration::from_millis(360);
/// Room for any `i64` with its thousands set apart, and for a number that is too long.
const MAX_NUMBER_SIGNS: usize = 32;

/// Something to tell the player, until the next input.
enum Notice {
    News(String),
    Refusal(String),
    /// Ctrl-G was pressed once.
    GivingUp,
}

pub(super) struct RoundScreen {
    round: Round,
    view: View,
    /// The board before each turn.
    earlier_boards: Vec<Board>,
    alphabet: Vec<String>,
    legend: Legend,
    offers_another: bool,
    asks_difficulty: bool,
    /// The guess being typed.
    draft: String,
    hint: HintDraft,
    notice: Option<Notice>,
    /// The turns at odds, from 1, and the reason.
    conflict: Option<Error>,
    shows_coach: bool,
    coach: Option<Coach>,
    /// Set while drawing, since only then is it known whether the coach has room.
    saw_advice: Cell<bool>,
    ending: Option<Ending>,
    /// How many rows the player has scrolled back.
    scrolled: usize,
    /// When the last hint began to show.
    revealed: Option<Instant>,
}

impl RoundScreen {
    pub(super) fn new(round: Round, plan: &Plan, context: &mut Context) -> Self {
        let (view, rules) = (round.session.view(), round.session.rules());
        let mut screen = Self {
            earlier_boards: Vec::new(),
            alphabet: rules.alphabet(),
            legend: Legend::of(rules.game()),
            offers_another: plan.offers_another(),
            asks_difficulty: plan.asks_difficulty && rules.game() == Game::HiLo,
            draft: String::new(),
            hint: HintDraft::blank(&view.board),
            notice: None,
            conflict: None,
            shows_coach: round.session.seat() == Seat::Assist,
            coach: None,
            saw_advice: Cell::new(false),
            ending: None,
            scrolled: 0,
            revealed: None,
            view,
            round,
        };
        screen.begin_turn(context);
        screen
    }

    pub(super) fn game(&self) -> Game {
        self.session().rules().game()
    }

    /// The round, if there is more of it to play.
    pub(super) fn into_unfinished(self) -> Option<Round> {
        (self.view.status == Status::Playing).then_some(self.round)
    }

    fn session(&self) -> &Session {
        &self.round.session
    }

    fn seat(&self) -> Seat {
        self.session().seat()
    }

    fn player_gives_hints(&self) -> bool {
        matches!(self.seat(), Seat::Think | Seat::Assist)
    }

    fn takes_guess(&self) -> bool {
        self.view.status == Status::Playing
            && self.view.pending.is_none()
            && self.seat() != Seat::Think
    }

    /// Whether the hint that ended the round can be taken back.
    fn can_reopen(&self) -> bool {
        self.player_gives_hints() && !self.view.turns.is_empty()
    }

    fn offers_difficulty(&self) -> bool {
        self.asks_difficulty && self.view.turns.is_empty() && self.view.status == Status::Playing
    }

    pub(super) fn is_searching(&self) -> bool {
        self.coach
            .as_ref()
            .is_some_and(|coach| coach.advice.is_running() || coach.left.is_running())
            || self
                .ending
                .as_ref()
                .is_some_and(|ending| ending.review.is_running())
    }

    /// How far the last hint has been revealed, from 0 to 1.
    fn reveal(&self, now: Instant) -> f32 {
        self.revealed.map_or(1.0, |start| {
            now.saturating_duration_since(start)
                .div_duration_f32(REVEAL)
                .min(1.0)
        })
    }

    pub(super) fn is_moving(&self, now: Instant) -> bool {
        self.reveal(now) < 1.0
    }

    /// Takes in what the searches have found.
    pub(super) fn update(&mut self) {
        if let Some(ending) = &mut self.ending {
            ending.review.update();
        }
        let computers_turn = self.seat() == Seat::Think && self.view.pending.is_none();
        let Some(coach) = &mut self.coach else { return };
        coach.left.update();
        coach.advice.update();
        if let Some(best) = coach.guesses().first().filter(|_| computers_turn) {
            let guess = best.guess.clone();
            self.propose(&guess);
        }
    }

    pub(super) fn handle(&mut self, input: &Input, context: &mut Context) -> Action {
        // Keys can come faster than frames.
        self.record_advice(context);
        let notice = self.notice.take();
        let command = input.folded();
        match command {
            Input::Escape => return Action::Home,
            Input::Ctrl('x') => self.stop_searching(),
            Input::Scroll(rows) if self.ending.as_ref().is_none_or(Ending::shows_board) => {
                self.scroll(rows)
            }
            Input::Ctrl('u') | Input::Char('u') if self.ending.is_some() && self.can_reopen() => {
                self.make_move(context, Session::undo)
            }
            _ if self.ending.is_some() => return self.handle_ending(&command, context),
            Input::Char('q') if !self.game().uses_words() && self.draft.is_empty() => {
                return Action::Quit;
            }
            Input::Tab | Input::BackTab => self.toggle_coach(context),
            Input::Ctrl('g') if matches!(notice, Some(Notice::GivingUp)) => {
                self.make_move(context, Session::give_up)
            }
            Input::Ctrl('g') => self.notice = Some(Notice::GivingUp),
            Input::Ctrl('u') if !self.draft.is_empty() => self.draft.clear(),
            Input::Ctrl('u') => self.make_move(context, Session::undo),
            Input::Char(key @ '1'..='3') if self.offers_difficulty() => {
                return Action::PlayUpTo(DIFFICULTIES[key as usize - '1' as usize].1);
            }
            Input::Column(index) if self.offers_difficulty() => {
                return Action::PlayUpTo(DIFFICULTIES[index].1);
            }
            _ if self.view.pending.is_some() => self.handle_hint(&command, context),
            _ if self.takes_guess() => self.handle_guess(input, context),
            _ => {}
        }
        Action::Stay
    }

    fn handle_guess(&mut self, input: &Input, context: &mut Context) {
        match input {
            Input::Char(sign) => self.type_text(&sign.to_string()),
            Input::Paste(text) => self.type_text(text.trim()),
            Input::Backspace => {
                let last = self
                    .draft
                    .grapheme_indices(true)
                    .next_back()
                    .map_or(0, |(start, _)| start);
                self.draft.truncate(last);
            }
            Input::Enter => self.submit_guess(context),
            Input::Up | Input::Down | Input::Row(_) if self.shows_coach => self.take_advice(input),
            Input::Up => self.scroll(-1),
            Input::Down => self.scroll(1),
            _ => {}
        }
    }

    fn type_text(&mut self, text: &str) {
        self.scrolled = 0;
        let (rules, mut draft) = (self.session().rules(), format!("{}{text}", self.draft));
        let (Board::Letters { length: tiles, .. } | Board::Pegs { pegs: tiles, .. }) =
            self.view.board
        else {
            // Dropping a sign would turn 5.5 into 55, so a number is kept as typed, for the rules to judge.
            draft = draft
                .chars()
                .map(|sign| if sign.is_control() { ' ' } else { sign })
                .take(MAX_NUMBER_SIGNS)
                .collect();
            self.draft = draft;
            return;
        };
        let symbols = rules.symbols(&draft);
        let one_key = text.graphemes(true).count() <= 1;
        let refused = if symbols.len() > tiles {
            !one_key
        } else {
            symbols.concat() == self.draft && text != ","
        };
        if refused && !text.trim().is_empty() {
            self.notice = rules
                .read_guess(&draft)
                .err()
                .map(|error| Notice::Refusal(error.to_string()));
        } else if symbols.len() <= tiles {
            self.draft = symbols.concat();
        }
    }

    fn submit_guess(&mut self, context: &mut Context) {
        let guess = self.draft.clone();
        if self.player_gives_hints() {
            self.propose(&guess);
        } else {
            self.make_move(context, |session| session.guess(&guess).map(drop));
        }
        if self.game() == Game::HiLo {
            self.draft.clear();
        }
    }

    fn take_advice(&mut self, input: &Input) {
        let guesses = self.coach.as_ref().map_or(&[][..], Coach::guesses);
        let index = match (
            input,
            guesses.iter().position(|advice| advice.guess == self.draft),
        ) {
            (Input::Row(index), _) => *index,
            (Input::Up, Some(index)) => cycled(index, -1, guesses.len()),
            (_, Some(index)) => cycled(index, 1, guesses.len()),
            (_, None) => 0,
        };
        if let Some(advice) = guesses.get(index) {
            self.draft = advice.guess.clone();
            self.saw_advice.set(true);
        }
    }

    fn handle_hint(&mut self, input: &Input, context: &mut Context) {
        self.scrolled = 0;
        let answer = match input {
            Input::Char('u') => return self.make_move(context, Session::undo),
            Input::Paste(text) => Some(text.trim().to_owned()),
            _ if self.game() == Game::HiLo => {
                let [below, correct, above] = hint_draft::REPLIES;
                let reply = match *input {
                    Input::Left | Input::Down => Some(below),
                    Input::Right | Input::Up => Some(above),
                    _ => [below, correct, above]
                        .into_iter()
                        .find(|reply| *input == Input::Char(reply.key)),
                };
                reply.map(|reply| reply.text.into())
            }
            Input::Enter => Some(self.hint.text()),
            _ => {
                self.hint.handle(input);
                None
            }
        };
        if let Some(answer) = answer {
            self.make_move(context, |session| session.answer(&answer).map(drop));
        }
    }

    fn propose(&mut self, guess: &str) {
        match self.round.session.propose(guess) {
            Ok(()) => {
                self.view = self.session().view();
                self.draft.clear();
            }
            Err(refusal) => self.notice = Some(Notice::Refusal(refusal.to_string())),
        }
    }

    /// A move is stored before its hint is shown.
    fn make_move(
        &mut self,
        context: &mut Context,
        play: impl FnOnce(&mut Session) -> Result<(), Error>,
    ) {
        let turns = self.view.turns.len();
        match play(&mut self.round.session) {
            Ok(()) => {
                // The search is out of date, and would only slow the store down.
                self.stop_searching();
                context.store.save(&self.round);
                self.begin_turn(context);
                // A hint that the player has just set on the tiles is no news.
                let news = !self.player_gives_hints() || self.game() == Game::HiLo;
                self.revealed = (news && self.view.turns.len() > turns).then(Instant::now);
            }
            Err(conflict) if conflict.kind() == ErrorKind::Conflict => {
                self.conflict = Some(conflict)
            }
            Err(refusal) => self.notice = Some(Notice::Refusal(refusal.to_string())),
        }
    }

    fn begin_turn(&mut self, context: &mut Context) {
        self.view = self.session().view();
        self.draft.clear();
        self.hint = HintDraft::blank(&self.view.board);
        (self.conflict, self.coach, self.ending, self.scrolled) = (None, None, None, 0);
        if self.game() == Game::HiLo {
            self.recall_earlier_boards();
        }
        if self.view.status != Status::Playing {
            self.ending = Some(Ending::new(&self.round, context));
            return;
        }
        // A number's best guess is a formula, so quick answers never have to wait for a thread.
        if (self.seat(), self.game(), &self.view.pending) == (Seat::Think, Game::HiLo, &None)
            && let Ok([best]) = self.session().advise(1, &Budget::default()).as_deref()
        {
            self.propose(&best.guess);
        }
        if self.shows_coach || self.seat() == Seat::Think {
            self.coach = Some(Coach::ask(&context.searcher, self.session()));
        }
    }

    fn recall_earlier_boards(&mut self) {
        let mut record = self.session().record();
        let turns = std::mem::take(&mut record.turns);
        self.earlier_boards.truncate(turns.len());
        for count in self.earlier_boards.len()..turns.len() {
            record.turns = turns[..count].to_vec();
            self.earlier_boards
                .extend(Session::replay(&record).map(|earlier| earlier.view().board));
        }
    }

    fn toggle_coach(&mut self, context: &mut Context) {
        self.shows_coach = !self.shows_coach;
        if self.seat() == Seat::Think {
            return;
        }
        self.coach = self
            .shows_coach
            .then(|| Coach::ask(&context.searcher, self.session()));
    }

    /// Stores the round as advised, before the frame that makes it so is shown.
    pub(super) fn record_advice(&mut self, context: &mut Context) {
        if self.saw_advice.get() && !self.round.advised && self.seat() != Seat::Think {
            self.round.advised = true;
            context.store.save(&self.round);
        }
    }

    fn stop_searching(&self) {
        self.coach.iter().for_each(|coach| coach.advice.stop());
        self.ending.iter().for_each(|ending| ending.review.stop());
    }

    fn scroll(&mut self, rows: isize) {
        self.scrolled = self.scrolled.saturating_add_signed(-rows);
    }
}
