//! The rules of a round's flow: what each intent does.

use std::time::Duration;

use guesswork::{Error, Hint, Mode, Seat, Session, Status, internal};
use unicode_segmentation::UnicodeSegmentation;

use super::guess_draft::GuessDraft;
use super::hint_draft::HintDraft;
use super::intent::{Effect, Intent};
use super::searches::Searches;
use super::sheet::{self, Played, Sheet};
use super::task::{Finding, Task};
use crate::fault::Fault;
use crate::history::Round;
use crate::rules::{Way, split_turn};
use crate::screens::board::BoardScreen;
use crate::screens::round::{Notice, Phase};
use crate::wording::phrases::counted;

/// What the controller must know of its front end.
#[derive(Clone, Copy, Debug)]
pub struct Manner {
    /// Whether the screen is redrawn. Then a review starts unasked, and estimates sharpen in place.
    pub redraws: bool,
    /// Whether a person is there. A program is asked no questions, and means what it says.
    pub asks: bool,
    /// Whether advice and a review may be had.
    pub coached: bool,
    /// The user's own limit for a search.
    pub time_limit: Option<Duration>,
}

/// An earlier row that takes the input.
#[derive(Debug)]
pub(super) struct OpenRow {
    pub index: usize,
    /// `None` while it is typed again.
    pub guess: Option<String>,
}

/// What waits for the player to confirm it.
#[derive(Debug)]
pub(super) enum Asked {
    GiveUp,
    LeaveHardMode,
    /// A guess that was played before, and its hint if that came with it.
    Repeat(String, Option<String>),
    /// A change that wins the round before its last rows.
    Drop(Sheet),
}

#[derive(Debug)]
pub struct Controller {
    pub(super) round: Round,
    pub(super) manner: Manner,
    pub(super) alphabet: Vec<String>,
    pub(super) guess: GuessDraft,
    pub(super) hint: HintDraft,
    pub(super) conflict: Option<Error>,
    pub(super) open: Option<OpenRow>,
    pub(super) notice: Option<Notice>,
    pub(super) asked: Option<Asked>,
    pub(super) shows_coach: bool,
    pub(super) searches: Searches,
    /// Whether the player has been told that only rarer words are left.
    told_of_widening: bool,
    effects: Vec<Effect>,
}

/// A refusal changes nothing, and becomes the notice.
type Done = Result<(), Fault>;

impl Controller {
    /// Takes over a new or a resumed round.
    pub fn start(round: Round, manner: Manner) -> (Self, Vec<Effect>) {
        let rules = round.session.rules();
        let board = BoardScreen::before_play(rules);
        let resumed = Sheet::continued(round.session.clone(), &round.disputed);
        let mut controller = Self {
            alphabet: if manner.redraws {
                rules.alphabet()
            } else {
                Vec::new()
            },
            guess: GuessDraft::new(board.length()),
            hint: HintDraft::new(board),
            conflict: None,
            open: None,
            notice: None,
            asked: None,
            shows_coach: round.way() == Way::Assist && manner.coached,
            searches: Searches::new(manner.time_limit, manner.redraws),
            told_of_widening: false,
            effects: Vec::new(),
            manner,
            round,
        };
        match resumed {
            Ok(sheet) => controller.adopt(sheet),
            Err(_) => controller.round.disputed.clear(),
        }
        controller.begin_turn();
        let effects = std::mem::take(&mut controller.effects);
        (controller, effects)
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    pub fn handle(&mut self, intent: Intent) -> Vec<Effect> {
        let asked = match intent {
            Intent::Found { .. } => None,
            _ => {
                self.notice = None;
                self.asked.take()
            }
        };
        let done = match (intent, asked) {
            (Intent::Confirm, Some(asked)) => self.carry_out(asked),
            (Intent::Cancel, Some(_)) => Ok(()),
            (intent, _) => self.obey(intent),
        };
        if let Err(refusal) = done {
            self.notice = Some(Notice {
                text: refusal.to_string(),
                is_refusal: true,
            });
        }
        std::mem::take(&mut self.effects)
    }

    fn obey(&mut self, intent: Intent) -> Done {
        match intent {
            Intent::Line(text) => self.take_line(&text)?,
            Intent::Undo => self.undo()?,
            Intent::Open(row) => self.open_row(row)?,
            Intent::Retype => self.retype(),
            Intent::Change { row, text } => self.change(row, &text)?,
            Intent::GiveUp if self.round.way() == Way::Review => self.carry_out(Asked::GiveUp)?,
            Intent::GiveUp if self.phase() == Phase::Over => return refuse("The round is over."),
            Intent::GiveUp => self.ask(Asked::GiveUp)?,
            Intent::LeaveHardMode if self.is_in_hard_mode() => self.ask(Asked::LeaveHardMode)?,
            Intent::LeaveHardMode => return refuse("No hard mode is on."),
            Intent::Cancel if self.open.is_some() => self.close_row(),
            Intent::Confirm | Intent::Cancel => {}
            Intent::ShowCoach(shown) => self.show_coach(shown),
            Intent::Ask(task) => self.ask_for(task)?,
            Intent::StopSearching => {
                self.searches.settle();
                self.effects.push(Effect::StopSearching);
            }
            Intent::Found { ticket, finding } => self.take_finding(ticket, finding)?,
            input => match self.phase() {
                Phase::Guessing => self.edit_guess(input)?,
                Phase::Hinting => self.edit_hint(input)?,
                Phase::Thinking | Phase::Over => {}
            },
        }
        Ok(())
    }

    pub(super) fn session(&self) -> &Session {
        &self.round.session
    }

    pub(super) fn phase(&self) -> Phase {
        match (&self.open, self.active_guess()) {
            (_, Some(_)) => Phase::Hinting,
            (Some(_), None) => Phase::Guessing,
            _ if self.session().status() != Status::Playing => Phase::Over,
            _ if self.session().seat() == Seat::Think => Phase::Thinking,
            _ => Phase::Guessing,
        }
    }

    /// The row that input goes to, from 0. In a conflict it is the first that does not fit.
    pub(super) fn active_index(&self) -> usize {
        let next = || internal::latest(self.session()).turns;
        self.open.as_ref().map_or_else(next, |open| open.index)
    }

    /// The guess whose hint is asked for.
    pub(super) fn active_guess(&self) -> Option<&str> {
        match &self.open {
            Some(open) => open.guess.as_deref(),
            None => internal::latest(self.session()).pending,
        }
    }

    pub(super) fn rows(&self) -> Vec<Played> {
        sheet::rows(self.session(), &self.round.disputed)
    }

    pub(super) fn is_in_hard_mode(&self) -> bool {
        self.session().rules().options().mode != Mode::Normal
            && self.session().status() == Status::Playing
    }

    pub(super) fn is_coached(&self) -> bool {
        self.manner.coached && internal::can_search(self.session().rules())
    }

    fn edit_guess(&mut self, input: Intent) -> Done {
        let rules = self.round.session.rules();
        match input {
            Intent::Type(text) => self.guess.push(rules, &text)?,
            Intent::SetGuess(text) => self.guess.set(rules, &text)?,
            Intent::Erase => self.guess.erase(),
            Intent::Enter => self
                .offer_guess(&self.guess.text(), None)
                .inspect_err(|_| self.guess.refused())?,
            _ => {}
        }
        Ok(())
    }

    fn edit_hint(&mut self, input: Intent) -> Done {
        let mut whole = None;
        match input {
            Intent::Type(text) if text.graphemes(true).count() > 1 => self.take_hint_text(&text)?,
            Intent::Type(key) => whole = self.hint.press(&key),
            Intent::Reply(verdict) => whole = Some(Hint::Number(verdict)),
            Intent::Enter => {
                let guess = self.active_guess().unwrap_or_default();
                whole = self.hint.hint(self.session().rules(), guess);
            }
            Intent::Erase => self.hint.erase(),
            Intent::Mark(mark) => self.hint.mark(mark),
            Intent::MoveCursor(step) => self.hint.move_cursor(step),
            Intent::Turn(step) => self.hint.turn(step),
            Intent::Tap(dial) => self.hint.tap(dial),
            Intent::SetDial { dial, value } => self.hint.set(dial, value),
            _ => {}
        }
        whole.map_or(Ok(()), |hint| self.take_hint(hint))
    }

    fn take_line(&mut self, text: &str) -> Done {
        let (game, phase) = (self.session().rules().game(), self.phase());
        let turn = match split_turn(game, text) {
            _ if self.session().seat() != Seat::Assist => None,
            (guess, Some(hint)) => Some((guess, hint)),
            // A space cannot be part of a word, so there it serves as well as the sign.
            _ => (text.split_once(' ')).filter(|_| game.uses_words() && phase == Phase::Guessing),
        };
        match (phase, turn) {
            (Phase::Over, _) => refuse("The round is over."),
            (Phase::Thinking, _) => refuse("No guess is waiting for a hint."),
            (_, Some((guess, hint))) => self.offer_guess(guess, Some(hint)),
            (Phase::Hinting, None) => self.take_hint_text(text),
            (Phase::Guessing, None) => self.offer_guess(text, None),
        }
    }

    fn offer_guess(&mut self, text: &str, hint: Option<&str>) -> Done {
        let guess = self.session().rules().read_guess(text)?;
        let is_repeat = || {
            let mut rows = self.rows().into_iter().enumerate();
            rows.any(|(index, (played, _))| played == guess && index != self.active_index())
        };
        if self.manner.asks && is_repeat() {
            return self.ask(Asked::Repeat(guess, hint.map(String::from)));
        }
        self.take_guess(guess, hint)
    }

    fn take_guess(&mut self, guess: String, hint: Option<&str>) -> Done {
        if !self.round.way().player_gives_hints() {
            self.round.session.guess(&guess)?;
            self.moved(true);
            return Ok(());
        }
        match &mut self.open {
            Some(open) => open.guess = Some(guess),
            None if self.conflict.is_some() => {
                let (index, guess) = (self.active_index(), Some(guess));
                self.open = Some(OpenRow { index, guess });
            }
            None => {
                self.round.session.propose(&guess)?;
                if hint.is_none() {
                    self.effects.push(Effect::Store);
                }
            }
        }
        self.guess.clear();
        hint.map_or(Ok(()), |hint| self.take_hint_text(hint))
    }

    fn read_hint(&self, guess: &str, text: &str) -> Result<Hint, Error> {
        internal::read_hint(self.session().rules(), self.session().seat(), guess, text)
    }

    fn take_hint_text(&mut self, text: &str) -> Done {
        let guess = self.active_guess().unwrap_or_default();
        self.take_hint(self.read_hint(guess, text)?)
    }

    fn take_hint(&mut self, hint: Hint) -> Done {
        let guess = self.active_guess().unwrap_or_default().to_owned();
        self.put_row(self.active_index(), (guess, hint))
    }

    fn put_row(&mut self, index: usize, played: Played) -> Done {
        let sheet = Sheet::changed(self.session(), &self.round.disputed, index, played)?;
        if sheet.dropped > 0 {
            return self.ask(Asked::Drop(sheet));
        }
        let is_last = internal::latest(&sheet.session).turns == index + 1;
        let is_news = is_last && sheet.conflict.is_none();
        self.adopt(sheet);
        self.moved(is_news);
        Ok(())
    }

    fn adopt(&mut self, sheet: Sheet) {
        (self.round.session, self.round.disputed) = (sheet.session, sheet.disputed);
        self.conflict = sheet.conflict;
    }

    /// The index and the content of the row with this number.
    fn changeable_row(&self, number: usize) -> Result<(usize, Played), Fault> {
        if !self.round.way().player_gives_hints() {
            return refuse("A guess cannot be changed once its hint is known.");
        }
        let mut rows = self.rows();
        match number.checked_sub(1).filter(|&index| index < rows.len()) {
            Some(index) => Ok((index, rows.swap_remove(index))),
            None if rows.is_empty() => refuse("No guess has a hint yet."),
            None => refuse(format!(
                "There is no guess {number} with a hint: the round has {}.",
                counted(rows.len() as u128, "such guess", "such guesses")
            )),
        }
    }

    fn open_row(&mut self, number: usize) -> Done {
        let (index, (guess, hint)) = self.changeable_row(number)?;
        let guess = Some(guess);
        self.open = Some(OpenRow { index, guess });
        self.hint.reset(Some(&hint));
        Ok(())
    }

    fn close_row(&mut self) {
        if self.open.take().is_some_and(|open| open.guess.is_none()) {
            self.guess.clear();
        }
        let disputed = self.round.disputed.first();
        self.hint.reset(disputed.map(|(_, hint)| hint));
    }

    /// The marks on the dials stay, since a slip in one letter leaves them right.
    fn retype(&mut self) {
        let guess = self.active_guess().map(String::from);
        let Some(guess) = guess.filter(|_| self.session().seat() == Seat::Assist) else {
            return;
        };
        let index = self.active_index();
        self.open = Some(OpenRow { index, guess: None });
        self.guess.clear();
        // A checked guess always fits its row.
        let _ = self.guess.set(self.round.session.rules(), &guess);
    }

    fn change(&mut self, number: usize, text: &str) -> Done {
        let (index, (played, _)) = self.changeable_row(number)?;
        let rules = self.session().rules();
        let (guess, hint) = match split_turn(rules.game(), text) {
            (guess, Some(hint)) => (rules.read_guess(guess)?, hint),
            (hint, None) => (played.clone(), hint),
        };
        if guess != played && self.session().seat() == Seat::Think {
            return refuse(format!(
                "My guess {number} was {played}. Only its hint can be changed."
            ));
        }
        let hint = self.read_hint(&guess, hint)?;
        self.put_row(index, (guess, hint))
    }

    fn undo(&mut self) -> Done {
        if self.open.is_some() {
            self.close_row();
            return Ok(());
        }
        if self.round.disputed.len() > 1 {
            self.round.disputed.pop();
        } else if self.round.way().player_gives_hints() && self.session().record().gave_up {
            self.round.take_up_again()?;
        } else {
            // A row at odds is already being asked for again, so this goes one step further back.
            let undone = self.round.session.undo();
            if self.conflict.take().is_none() {
                undone?;
            }
            self.round.disputed.clear();
        }
        self.moved(false);
        Ok(())
    }

    fn ask(&mut self, asked: Asked) -> Done {
        if !self.manner.asks {
            return self.carry_out(asked);
        }
        self.asked = Some(asked);
        Ok(())
    }

    fn carry_out(&mut self, asked: Asked) -> Done {
        match asked {
            Asked::Repeat(guess, hint) => return self.take_guess(guess, hint.as_deref()),
            Asked::Drop(sheet) => self.adopt(sheet),
            Asked::GiveUp => {
                self.round.session.give_up()?;
                (self.round.disputed, self.conflict) = (Vec::new(), None);
            }
            Asked::LeaveHardMode => {
                self.round.leave_hard_mode()?;
                self.effects.push(Effect::Store);
                self.search_afresh();
                self.tell("Hard mode is off, and this game counts as a normal one.");
                return Ok(());
            }
        }
        self.moved(false);
        Ok(())
    }

    /// A move is stored before its hint is shown.
    fn moved(&mut self, reveals: bool) {
        // First, since a search would only slow the store down.
        self.forget_searches();
        self.effects.push(Effect::Store);
        self.effects.extend(reveals.then_some(Effect::Reveal));
        self.begin_turn();
    }

    fn begin_turn(&mut self) {
        self.close_row();
        self.guess.clear();
        self.search_afresh();
    }

    fn forget_searches(&mut self) {
        if self.searches.clear() {
            self.effects.push(Effect::StopSearching);
        }
    }

    /// Starts the searches that nobody needs to ask for.
    fn search_afresh(&mut self) {
        self.forget_searches();
        let latest = internal::latest(self.session());
        let (has_turns, has_guess) = (latest.turns > 0, latest.pending.is_some());
        let redraws = self.manner.redraws;
        let tasks: &[Task] = match (self.session().status(), self.session().seat()) {
            _ if self.conflict.is_some() => &[],
            (Status::Playing, Seat::Think) if !has_guess => &[Task::Left, Task::Guess],
            (Status::Playing, Seat::Think) if redraws => &[Task::Left],
            (Status::Playing, Seat::Think) => &[],
            (Status::Playing, _) if self.shows_coach => &[Task::Left, Task::Advice],
            (Status::Playing, _) => &[],
            _ if !has_turns || !self.is_coached() => &[],
            _ if redraws || self.round.way() == Way::Review => &[Task::Review],
            _ => &[],
        };
        tasks.iter().for_each(|&task| self.search(task));
    }

    fn search(&mut self, task: Task) {
        let job = self.searches.start(task, &self.round.session);
        self.effects.extend(job.map(Effect::Search));
    }

    fn show_coach(&mut self, shown: bool) {
        self.shows_coach = shown && self.manner.coached;
        if self.session().status() == Status::Playing && self.session().seat() != Seat::Think {
            self.search_afresh();
        }
    }

    fn ask_for(&mut self, task: Task) -> Done {
        let is_over = self.session().status() != Status::Playing;
        let tasks: &[Task] = match task {
            _ if !self.manner.coached => return refuse("This round has no coach."),
            Task::Review if is_over => &[Task::Review],
            Task::Review => return refuse("The review comes after the round."),
            _ if is_over => return refuse("The round is over."),
            Task::Left => &[Task::Left],
            Task::Advice | Task::Guess => &[Task::Left, Task::Advice],
        };
        tasks.iter().for_each(|&task| self.search(task));
        Ok(())
    }

    fn take_finding(&mut self, ticket: u32, finding: Finding) -> Done {
        if !self.searches.awaits(ticket) {
            return Ok(());
        }
        match (&finding, self.round.way()) {
            (Finding::Guess(guess), _) => self.round.session.propose(guess)?,
            (Finding::Left(left), Way::Think) => {
                if let Some(news) = left.widened.as_ref().filter(|_| !self.told_of_widening) {
                    self.tell(news);
                }
                self.told_of_widening = left.widened.is_some();
            }
            (Finding::Left(_) | Finding::Advice(_), Way::Play | Way::Daily | Way::Evil)
                if !self.round.advised =>
            {
                self.round.advised = true;
                self.effects.push(Effect::Store);
            }
            _ => {}
        }
        let sharper = self.searches.report(ticket, finding, &self.round.session);
        self.effects.extend(sharper.map(Effect::Search));
        Ok(())
    }

    /// Gives the player news, until their next intent.
    pub fn tell(&mut self, news: &str) {
        self.notice = Some(Notice {
            text: news.into(),
            is_refusal: false,
        });
    }
}

fn refuse<T>(why: impl Into<String>) -> Result<T, Fault> {
    Err(Fault::new(why))
}
