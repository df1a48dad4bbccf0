//! One round, in any seat.

use anyhow::Result;
use guesswork::{Error, ErrorKind, Seat, Status};
use guesswork_shared::coaching::{self, ADVICE_COUNT, ADVICE_SECONDS, SAMPLE_COUNT};
use guesswork_shared::history::Round;

use super::console::{Command, Console, Input};
use super::wording;
use crate::args::SearchFlags;
use crate::output::{say, say_lines};
use crate::report;
use crate::store::Store;

struct Dialogue<'a> {
    round: &'a mut Round,
    store: &'a mut Store,
    search: &'a SearchFlags,
    /// Whether the player has been told that only rarer words are left.
    told_of_widening: bool,
}

/// Plays until the round is over, which returns true, or until the player leaves.
pub(super) fn play(
    round: &mut Round,
    console: &mut Console,
    store: &mut Store,
    search: &SearchFlags,
) -> Result<bool> {
    let mut dialogue = Dialogue {
        round,
        store,
        search,
        told_of_widening: false,
    };
    dialogue.begin_turn()?;
    while dialogue.round.session.status() == Status::Playing {
        let moved = match console.ask(&wording::prompt(&dialogue.round.session))? {
            Input::Command(Command::Quit) => return Ok(false),
            Input::Command(command) => dialogue.obey(command),
            Input::Text(text) => dialogue.take(&text),
        };
        match moved.map_err(anyhow::Error::downcast::<Error>) {
            Ok(true) => dialogue.begin_turn()?,
            Ok(false) => {}
            Err(Ok(refusal)) => say(refusal)?,
            Err(Err(other)) => return Err(other),
        }
    }
    say_lines(wording::ending(&dialogue.round.session))?;
    Ok(true)
}

impl Dialogue<'_> {
    /// Has the computer make its guess, or give its advice, where the seat calls for that.
    fn begin_turn(&mut self) -> Result<()> {
        match (self.round.session.status(), self.round.session.seat()) {
            (Status::Playing, Seat::Think) => self.guess_for_computer(),
            (Status::Playing, Seat::Assist) => self.advise(),
            _ => Ok(()),
        }
    }

    fn guess_for_computer(&mut self) -> Result<()> {
        if self.round.session.view().pending.is_none() {
            let budget = self.search.budget(Some(ADVICE_SECONDS));
            let candidates = self.round.session.candidates(0)?;
            if candidates.widened && !self.told_of_widening {
                say(coaching::WIDENED)?;
            }
            self.told_of_widening = candidates.widened;
            if self.round.session.rules().game() != guesswork::Game::HiLo
                && !self.round.session.view().turns.is_empty()
            {
                say(format!(
                    "Left: {}.",
                    coaching::left(&self.round.session, &candidates)
                ))?;
            }
            let advice = self.round.session.advise(1, &budget)?;
            self.round.session.propose(&advice[0].guess)?;
        }
        let view = self.round.session.view();
        Ok(say(format!(
            "Guess {}: {}",
            view.turns.len() + 1,
            view.pending.unwrap_or_default()
        ))?)
    }

    fn advise(&self) -> Result<()> {
        let budget = self.search.budget(Some(ADVICE_SECONDS));
        let candidates = self.round.session.candidates(SAMPLE_COUNT)?;
        say_lines(report::advice::left(&self.round.session, &candidates))?;
        let advice = self.round.session.advise(ADVICE_COUNT, &budget)?;
        Ok(say_lines(report::advice::ranking(&advice, &candidates))?)
    }

    /// Takes a guess or a hint. Returns whether a new turn begins.
    fn take(&mut self, text: &str) -> Result<bool> {
        if matches!(self.round.session.seat(), Seat::Play | Seat::Evil) {
            match self.round.session.guess(text) {
                Ok(hint) => {
                    self.save();
                    say(wording::reply(&hint, &self.round.session))?;
                }
                Err(refusal) => say(format!("{refusal} That cost no try."))?,
            }
            return Ok(false);
        }
        let pending = self.round.session.view().pending;
        // A space cannot be part of a word, so there it serves as well as the sign.
        let words = self.round.session.rules().game().uses_words() && pending.is_none();
        let turn = text
            .split_once('=')
            .or_else(|| text.split_once(' ').filter(|_| words));
        let hint = match (self.round.session.seat(), turn, pending) {
            (Seat::Assist, Some((guess, hint)), _) => {
                self.round.session.propose(guess).map(|()| hint)?
            }
            (_, _, Some(_)) => text,
            (_, _, None) => return Ok(self.round.session.propose(text).map(|()| false)?),
        };
        match self.round.session.answer(hint) {
            Err(conflict) if conflict.kind() == ErrorKind::Conflict => {
                say(format!(
                    "{conflict} I took that answer back; /undo goes further back."
                ))?;
                Ok(false)
            }
            answered => {
                answered?;
                self.save();
                Ok(true)
            }
        }
    }

    /// Returns whether a new turn begins.
    fn obey(&mut self, command: Command) -> Result<bool> {
        match command {
            Command::Help => say_lines(wording::help(&self.round.session))?,
            Command::Left => say_lines(report::advice::left(
                &self.round.session,
                &self.round.session.candidates(SAMPLE_COUNT)?,
            ))?,
            Command::Advice => self.advise()?,
            Command::Review => say("The review comes after the round.")?,
            Command::GiveUp | Command::Quit => self.round.session.give_up()?,
            Command::Undo => self.round.session.undo()?,
        }
        let advised = matches!(command, Command::Left | Command::Advice)
            && self.round.session.seat() != Seat::Think;
        self.round.advised |= advised;
        if advised || matches!(command, Command::GiveUp | Command::Undo) {
            self.save();
        }
        Ok(command == Command::Undo)
    }

    fn save(&mut self) {
        self.store.save(self.round);
        self.store.print_warning();
    }
}
