//! Line mode: a dialogue that never moves the cursor, for screen readers, pipes and programs.

mod console;
mod menu;
mod round;
mod summary;
mod wording;

use anyhow::Result;
use guesswork::{Game, Session};
use guesswork_shared::coaching::REVIEW_SECONDS;

use crate::args::{GlobalFlags, SearchFlags};
use crate::output::{say, say_lines};
use crate::plan::Plan;
use crate::report;
use console::{Command, Console, Input};
use summary::Summary;

/// Plays `plan`, or with none asks for one, and ends with the summary.
pub(crate) fn run(plan: Option<Plan>, _global: &GlobalFlags, search: &SearchFlags) -> Result<()> {
    let mut console = Console::new();
    let mut summary = Summary::default();
    let plan = match plan {
        Some(plan) => Some(plan),
        None => menu::choose(&mut console)?,
    };
    if let Some(mut plan) = plan {
        console.slash_is_optional = !plan.options.game.uses_words();
        play_rounds(&mut plan, &mut console, &mut summary, search)?;
    }
    Ok(say_lines(summary.lines())?)
}

fn play_rounds(
    plan: &mut Plan,
    console: &mut Console,
    summary: &mut Summary,
    search: &SearchFlags,
) -> Result<()> {
    loop {
        if plan.asks_difficulty && plan.options.game == Game::HiLo {
            let Some(max) = menu::difficulty(console)? else {
                return Ok(());
            };
            plan.options.max = max;
        }
        let mut session = plan.next_round()?;
        say_lines(wording::opening(&session, summary.is_empty()))?;
        if !round::play(&mut session, console, search)? {
            return Ok(());
        }
        summary.add(&session.view());
        if !plan.offers_another() || !wants_another(&session, console, search)? {
            return Ok(());
        }
    }
}

fn wants_another(finished: &Session, console: &mut Console, search: &SearchFlags) -> Result<bool> {
    loop {
        match console.ask("Play again? (y/n, or /review)")? {
            Input::Text(text) if ["y", "yes"].contains(&text.to_lowercase().as_str()) => {
                return Ok(true);
            }
            Input::Text(text) if ["n", "no"].contains(&text.to_lowercase().as_str()) => {
                return Ok(false);
            }
            Input::Command(Command::Quit) => return Ok(false),
            Input::Command(Command::Review) => {
                match finished.review(&search.budget(Some(REVIEW_SECONDS))) {
                    Ok(review) => say_lines(report::review::lines(&review, finished.seat()))?,
                    Err(error) => say(error)?,
                }
            }
            _ => say("Type y for another round, n to leave, or /review to have this one graded.")?,
        }
    }
}
