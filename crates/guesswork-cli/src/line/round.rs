//! One round, in any seat.

use anyhow::Result;
use guesswork::{Error, ErrorKind, Seat, Session, Status};
use guesswork_shared::coaching::{self, ADVICE_COUNT, ADVICE_SECONDS, SAMPLE_COUNT};

use super::console::{Command, Console, Input};
use super::wording;
use crate::args::SearchFlags;
use crate::output::{say, say_lines};
use crate::report;

struct Round<'a> {
    session: &'a mut Session,
    search: &'a SearchFlags,
    /// Whether the player has been told that only rarer words are left.
    told_of_widening: bool,
}

/// Plays until the round is over, which returns true, or until the player leaves.
pub(super) fn play(
    session: &mut Session,
    console: &mut Console,
    search: &SearchFlags,
) -> Result<bool> {
    let mut round = Round {
        session,
        search,
        told_of_widening: false,
    };
    round.begin_turn()?;
    while round.session.status() == Status::Playing {
        let moved = match console.ask(&wording::prompt(round.session))? {
            Input::Command(Command::Quit) => return Ok(false),
            Input::Command(command) => round.obey(command),
            Input::Text(text) => round.take(&text),
        };
        match moved.map_err(anyhow::Error::downcast::<Error>) {
            Ok(true) => round.begin_turn()?,
            Ok(false) => {}
            Err(Ok(refusal)) => say(refusal)?,
            Err(Err(other)) => return Err(other),
        }
    }
    say_lines(wording::ending(round.session))?;
    Ok(true)
}

impl Round<'_> {
    /// Has the computer make its guess, or give its advice, where the seat calls for that.
    fn begin_turn(&mut self) -> Result<()> {
        match (self.session.status(), self.session.seat()) {
            (Status::Playing, Seat::Think) => self.guess_for_computer(),
            (Status::Playing, Seat::Assist) => self.advise(),
            _ => Ok(()),
        }
    }

    fn guess_for_computer(&mut self) -> Result<()> {
        if self.session.view().pending.is_none() {
            let budget = self.search.budget(Some(ADVICE_SECONDS));
            let candidates = self.session.candidates(0)?;
            if candidates.widened && !self.told_of_widening {
                say(coaching::WIDENED)?;
            }
            self.told_of_widening = candidates.widened;
            if self.session.rules().game() != guesswork::Game::HiLo
                && !self.session.view().turns.is_empty()
            {
                say(format!(
                    "Left: {}.",
                    coaching::left(self.session, &candidates)
                ))?;
            }
            let advice = self.session.advise(1, &budget)?;
            self.session.propose(&advice[0].guess)?;
        }
        let view = self.session.view();
        Ok(say(format!(
            "Guess {}: {}",
            view.turns.len() + 1,
            view.pending.unwrap_or_default()
        ))?)
    }

    fn advise(&self) -> Result<()> {
        let budget = self.search.budget(Some(ADVICE_SECONDS));
        let candidates = self.session.candidates(SAMPLE_COUNT)?;
        say_lines(report::advice::left(self.session, &candidates))?;
        let advice = self.session.advise(ADVICE_COUNT, &budget)?;
        Ok(say_lines(report::advice::ranking(&advice, &candidates))?)
    }

    /// Takes a guess or a hint. Returns whether a new turn begins.
    fn take(&mut self, text: &str) -> Result<bool> {
        if matches!(self.session.seat(), Seat::Play | Seat::Evil) {
            match self.session.guess(text) {
                Ok(hint) => say(wording::reply(&hint, self.session))?,
                Err(refusal) => say(format!("{refusal} That cost no try."))?,
            }
            return Ok(false);
        }
        let hint = match (
            self.session.seat(),
            text.split_once('='),
            self.session.view().pending,
        ) {
            (Seat::Assist, Some((guess, hint)), _) => self.session.propose(guess).map(|()| hint)?,
            (_, _, Some(_)) => text,
            (_, _, None) => return Ok(self.session.propose(text).map(|()| false)?),
        };
        match self.session.answer(hint) {
            Err(conflict) if conflict.kind() == ErrorKind::Conflict => {
                say(format!(
                    "{conflict} I took that answer back; /undo goes further back."
                ))?;
                Ok(false)
            }
            answered => Ok(answered.map(|_| true)?),
        }
    }

    /// Returns whether a new turn begins.
    fn obey(&mut self, command: Command) -> Result<bool> {
        match command {
            Command::Help => say_lines(wording::help(self.session))?,
            Command::Left => say_lines(report::advice::left(
                self.session,
                &self.session.candidates(SAMPLE_COUNT)?,
            ))?,
            Command::Advice => self.advise()?,
            Command::Review => say("The review comes after the round.")?,
            Command::GiveUp | Command::Quit => self.session.give_up()?,
            Command::Undo => self.session.undo()?,
        }
        Ok(command == Command::Undo)
    }
}
