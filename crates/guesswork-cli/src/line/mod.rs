//! Line mode: a dialogue that never moves the cursor, for screen readers, pipes and programs.

mod console;
mod menu;
mod round;
mod summary;
mod wording;

use anyhow::Result;
use guesswork::{Game, Session, Status};
use guesswork_shared::coaching::REVIEW_SECONDS;
use guesswork_shared::history::{Round, Squares};

use crate::args::{GlobalFlags, SearchFlags};
use crate::output::{say, say_lines};
use crate::plan::{self, Plan};
use crate::report;
use crate::store::Store;
use console::{Command, Console, Input};
use summary::Summary;

/// Plays `plan`, or with none asks for one, and ends with the summary.
pub(crate) fn run(plan: Option<Plan>, global: &GlobalFlags, search: &SearchFlags) -> Result<()> {
    let mut console = Console::new();
    let mut summary = Summary::default();
    Store::with(global, |store| {
        let plan = match plan {
            Some(plan) => Some(plan),
            None => menu::choose(&mut console, store)?,
        };
        plan.map_or(Ok(()), |mut plan| {
            play_rounds(&mut plan, &mut console, store, &mut summary, search)
        })
    })?;
    Ok(say_lines(summary.lines())?)
}

fn play_rounds(
    plan: &mut Plan,
    console: &mut Console,
    store: &mut Store,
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
        let mut round = plan.next_round(store)?;
        store.print_warning();
        console.slash_is_optional = !plan.options.game.uses_words();
        if round.session.status() != Status::Playing {
            say_lines(wording::result(&round))?;
            return share(&round, store);
        }
        say_lines(
            round
                .daily()
                .map(|day| format!("The daily puzzle for {day}.")),
        )?;
        say_lines(wording::opening(&round.session, summary.is_empty()))?;
        say_lines(wording::earlier_turns(&round.session))?;
        if !round::play(&mut round, console, store, search)? {
            return Ok(());
        }
        summary.add(&round.session.view());
        share(&round, store)?;
        if !plan.offers_another() || !wants_another(&round.session, console, search)? {
            return Ok(());
        }
    }
}

/// The streak of a daily puzzle, and the share text.
fn share(finished: &Round, store: &mut Store) -> Result<()> {
    if finished.daily().is_some() {
        let groups = store.statistics().unwrap_or_default();
        let group = groups.iter().find(|group| group.holds(finished));
        say_lines(group.map(|group| {
            format!(
                "Your daily puzzles: {}.",
                report::statistics::streaks(group).to_lowercase()
            )
        }))?;
    }
    if let Some(text) = plan::share(finished, Squares::Usual) {
        say("To share:")?;
        // Indented, since no line may start like a hint.
        say_lines(text.lines().map(|line| format!("  {line}")))?;
    }
    Ok(())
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
