//! Choosing a game, a way to play it and a difficulty.

use std::io;

use guesswork::internal::{Preset, describe};
use guesswork::{Game, Options};
use guesswork_app::named::Named;
use guesswork_app::rules::{Way, deal, size, table as settings};
use guesswork_app::wording::phrases::guesses;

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
    let games = Game::ALL
        .iter()
        .map(|game| vec![game.name().into(), game.tagline().into()]);
    let resume = unfinished.map(|offer| vec!["resume".into(), offer]);
    let presets = named_presets();
    let others = (presets.iter()).map(|(_, it)| vec![it.aliases[0].into(), it.title.into()]);
    let choices = games.chain(others).chain(resume).collect();
    let Some(choice) = pick_from_list(console, "Which game?", choices)? else {
        return Ok(None);
    };
    let plain = Game::ALL.iter().map(|&game| (game, &[][..]));
    let mut rules = plain.chain(presets.iter().map(|(game, preset)| (*game, preset.values)));
    let Some((game, values)) = rules.nth(choice) else {
        return Ok(Some(Plan::resume()));
    };
    // A daily puzzle has the game's usual rules.
    let ways: Vec<Way> =
        (Way::all().filter(|&way| way != Way::Daily || values.is_empty())).collect();
    let choices = ways
        .iter()
        .map(|way| [way.name(), way.title(), way.tagline()]);
    let choices = choices
        .map(|texts| texts.map(String::from).into())
        .collect();
    let Some(way) = pick_from_list(console, "Which way?", choices)?.map(|at| ways[at]) else {
        return Ok(None);
    };
    if way == Way::Daily {
        return Ok(Some(Plan::daily(Options::new(game), None)));
    }
    let mut options = deal::usual_options(game, way.seat());
    settings::apply(values, &mut options);
    let mut plan = Plan::dealt(way, options, None);
    plan.asks_difficulty = way == Way::Think && !deal::levels(game).is_empty();
    Ok(Some(plan))
}

/// The presets that people know as games of their own.
fn named_presets() -> Vec<(Game, &'static Preset)> {
    let presets = (Game::ALL.iter())
        .flat_map(|&game| describe(game).presets.iter().map(move |it| (game, it)));
    presets.filter(|(_, it)| !it.aliases.is_empty()).collect()
}

/// `None` if the player leaves.
pub(super) fn level(console: &mut Console, game: Game) -> io::Result<Option<&'static Preset>> {
    let levels = deal::levels(game);
    let offer = |level: &&Preset| {
        let mut options = Options::new(game);
        settings::apply(level.values, &mut options);
        let (initial, rest) = level.title.split_at(1);
        format!("({initial}){rest} {}", size(&options))
    };
    let offers: Vec<String> = levels.iter().map(offer).collect();
    let names: Vec<&str> = levels.iter().map(|level| level.title).collect();
    let question = format!("Difficulty: {}?", offers.join(", "));
    Ok(pick(console, &question, &names)?.map(|at| levels[at]))
}

/// Each choice is its name, and then what is said of it.
fn pick_from_list(
    console: &mut Console,
    question: &str,
    choices: Vec<Vec<String>>,
) -> io::Result<Option<usize>> {
    let rows = (choices.iter().zip(1..))
        .map(|(texts, number)| [&[format!("  {number}.")], texts.as_slice()].concat());
    let rows: Vec<_> = rows.collect();
    say_lines(table::lines(&"<".repeat(rows[0].len()), &rows))?;
    let names: Vec<&str> = choices.iter().map(|texts| texts[0].as_str()).collect();
    pick(console, question, &names)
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
