//! `assist`: advice for a game played elsewhere.

use anyhow::{Result, bail};
use guesswork::{ErrorKind, Seat, Session, Status};
use guesswork_app::rules::{Way, split_turn};
use guesswork_app::screens::coach::{AdviceScreen, LeftScreen};
use guesswork_app::wording::coaching::{ADVICE_COUNT, ADVICE_SECONDS, SAMPLE_COUNT};
use guesswork_app::wording::prompts;
use serde::Serialize;

use crate::args::{AssistArgs, GlobalFlags};
use crate::plan::Plan;
use crate::{failure, frontend, output, report};

#[derive(Serialize)]
struct Json<'a> {
    candidates: u128,
    sample: &'a [String],
    also_possible: usize,
    widened: bool,
    advice: Vec<AdviceJson<'a>>,
}

#[derive(Serialize)]
struct AdviceJson<'a> {
    guess: &'a str,
    expected: f64,
    win_chance: f64,
    could_be_secret: bool,
    proven: bool,
}

pub(crate) fn run(args: &AssistArgs, global: &GlobalFlags) -> Result<()> {
    let budget = args.search.budget(Some(ADVICE_SECONDS));
    let turns = args
        .turns
        .iter()
        .map(|turn| match split_turn(args.game, turn) {
            (guess, Some(hint)) => Ok((guess, hint)),
            _ => Err(failure::usage(format!(
                "'{turn}' has no hint. Write each turn as GUESS=HINT."
            ))),
        });
    let turns = turns.collect::<Result<Vec<_>>>()?;
    let rules = args.rules.rules(
        args.game,
        Seat::Assist,
        turns.first().map(|(guess, _)| *guess),
    )?;
    if turns.is_empty() && !args.json {
        return frontend::run(
            Some(Plan::dealt(Way::Assist, rules.options().clone(), None)),
            global,
            &args.search,
        );
    }
    let mut session = Session::assist(&rules)?;
    for ((guess, hint), number) in turns.into_iter().zip(1..) {
        if let Some(doubt) = prompts::read_as_colours(&rules, guess, hint) {
            output::note(doubt);
        }
        match session.propose(guess).and_then(|()| session.answer(hint)) {
            Ok(_) => {}
            Err(conflict) if conflict.kind() == ErrorKind::Conflict => {
                if args.json {
                    output::json(&serde_json::json!({ "conflict": conflict.turns() }))?;
                }
                bail!(conflict);
            }
            Err(error) => bail!(failure::usage(format!(
                "Turn {number} ({guess}={hint}): {error}"
            ))),
        }
    }
    let candidates = session.candidates(SAMPLE_COUNT)?;
    let advice = session.advise(ADVICE_COUNT, &budget)?;
    if args.json {
        let advice = advice.iter().map(|advice| AdviceJson {
            guess: &advice.guess,
            expected: advice.expected,
            win_chance: advice.win_chance,
            could_be_secret: advice.could_be_secret,
            proven: advice.proven,
        });
        return Ok(output::json(&Json {
            candidates: candidates.count,
            sample: &candidates.sample,
            also_possible: candidates.also_possible,
            widened: candidates.widened,
            advice: advice.collect(),
        })?);
    }
    if session.status() == Status::Won {
        return Ok(output::say("The secret is found. Well done.")?);
    }
    let left = LeftScreen::of(&session, &candidates);
    output::say_lines(report::advice::left(&left, !args.turns.is_empty()))?;
    match session.status() {
        Status::Playing => {
            output::say_lines(report::advice::ranking(&AdviceScreen::of(&advice), &left))?
        }
        _ => output::say("No try is left. If your game allows more, say so with --tries.")?,
    }
    Ok(())
}
