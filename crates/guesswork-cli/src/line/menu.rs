//! Choosing a game, a seat and a difficulty.

use std::io;

use guesswork::{Game, Options, Seat};
use guesswork_shared::catalog::{DIFFICULTIES, SEATS};
use guesswork_shared::deal;
use guesswork_shared::phrases::guesses;

use super::console::{Command, Console, Input};
use crate::output::{say, say_lines};
use crate::plan::Plan;
use crate::report::table;
use crate::store::Store;

/// `None` if the player leaves.
pub(super) fn choose(console: &mut Console, store: &mut Store) -> io::Result<Option<Plan>> {
    let unfinished = store.last_unfinished().map(|entry| {
        let title = entry.setup.game.title();
        format!(
            "Go on with {title}, after {}",
            guesses(entry.turns.len() as u128)
        )
    });
    store.print_warning();
    say("Welcome to Guesswork. Choose by number or by name; q leaves.")?;
    let mut games: Vec<_> = Game::ALL
        .iter()
        .map(|&game| (game.name(), game.tagline()))
        .collect();
    games.extend(unfinished.as_deref().map(|offer| ("resume", offer)));
    let Some(choice) = pick_from_list(console, "Which game?", &games)? else {
        return Ok(None);
    };
    let Some(&game) = Game::ALL.get(choice) else {
        return Ok(Some(Plan::resume()));
    };
    let mut seats = SEATS.map(|(_, title, tagline)| (title, tagline)).to_vec();
    seats.push(("daily", "You guess today's puzzle, the same for everyone"));
    let Some(choice) = pick_from_list(console, "Which seat?", &seats)? else {
        return Ok(None);
    };
    let Some(&(seat, ..)) = SEATS.get(choice) else {
        return Ok(Some(Plan::daily(Options::new(game), None)));
    };
    let mut plan = Plan::dealt(seat, deal::usual_options(game, seat), None);
    plan.asks_difficulty = (game, seat) == (Game::HiLo, Seat::Think);
    Ok(Some(plan))
}

/// The end of the chosen range; `None` if the player leaves.
pub(super) fn difficulty(console: &mut Console) -> io::Result<Option<i64>> {
    let offers =
        DIFFICULTIES.map(|(name, max)| format!("({}){} 1 to {max}", &name[..1], &name[1..]));
    let question = format!("Difficulty: {}?", offers.join(", "));
    Ok(pick(console, &question, &DIFFICULTIES.map(|(name, _)| name))?.map(|at| DIFFICULTIES[at].1))
}

fn pick_from_list(
    console: &mut Console,
    question: &str,
    choices: &[(&str, &str)],
) -> io::Result<Option<usize>> {
    let rows = choices.iter().zip(1..).map(|((name, tagline), number)| {
        vec![
            format!("  {number}."),
            name.to_lowercase(),
            (*tagline).to_owned(),
        ]
    });
    say_lines(table::lines("<<<", &rows.collect::<Vec<_>>()))?;
    pick(
        console,
        question,
        &choices.iter().map(|(name, _)| *name).collect::<Vec<_>>(),
    )
}

/// Takes a name, a start that only one name has, or a number from 1.
fn pick(console: &mut Console, question: &str, names: &[&str]) -> io::Result<Option<usize>> {
    let names: Vec<String> = names.iter().map(|name| name.to_lowercase()).collect();
    loop {
        let reply = match console.ask(question)? {
            Input::Command(Command::Quit) => return Ok(None),
            Input::Command(_) => String::new(),
            Input::Text(text) => text.to_lowercase(),
        };
        let meant = |&at: &usize| {
            reply == (at + 1).to_string() || !reply.is_empty() && names[at].starts_with(&reply)
        };
        match (0..names.len()).filter(meant).collect::<Vec<_>>()[..] {
            [only] => return Ok(Some(only)),
            _ => say(format!(
                "Type one of {}, or a number from 1 to {}.",
                names.join(", "),
                names.len()
            ))?,
        }
    }
}
