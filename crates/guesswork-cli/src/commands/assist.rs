//! `assist`: advice for a game played elsewhere.

use anyhow::{Result, bail};
use guesswork::{Advice, Budget, ErrorKind, Seat, Session, Status};
use guesswork_app::rules::{Way, split_turn};
use guesswork_app::screens::coach::{AdviceScreen, LeftScreen};
use guesswork_app::wording::coaching::{ADVICE_COUNT, ADVICE_SECONDS, SAMPLE_COUNT};
use guesswork_app::wording::prompts;
use serde::Serialize;

use crate::args::{AssistArgs, GlobalFlags};
use crate::plan::Plan;
use crate::{failure, frontend, output, report};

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
    if turns.is_empty() && !args.json && !args.all {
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
    if args.json {
        return json(&session, args.all, &budget);
    }
    if session.status() == Status::Won {
        return Ok(output::say("The secret is found. Well done.")?);
    }
    let left = LeftScreen::of(&session, if args.all { usize::MAX } else { SAMPLE_COUNT })?;
    output::say_lines(report::advice::left(&left, true, "add --all"))?;
    Ok(match session.recommend(ADVICE_COUNT, &budget)? {
        Some(told) => {
            let advice = AdviceScreen::of(&told, session.seat());
            output::say_lines(report::advice::ranking(&advice, &left))
        }
        None => output::say("No try is left. If your game allows more, say so with --tries."),
    }?)
}

#[derive(Serialize)]
struct Json<'a> {
    candidates: u128,
    sample: &'a [String],
    ranked: Vec<ChanceJson>,
    also_possible: usize,
    widened: bool,
    recommended: Option<AdviceJson<'a>>,
    advice: Vec<AdviceJson<'a>>,
}

#[derive(Serialize)]
struct ChanceJson {
    word: String,
    chance: f64,
}

#[derive(Serialize)]
struct AdviceJson<'a> {
    guess: &'a str,
    expected: f64,
    win_chance: f64,
    could_be_secret: bool,
    proven: bool,
}

impl<'a> AdviceJson<'a> {
    fn of(advice: &'a Advice) -> Self {
        Self {
            guess: &advice.guess,
            expected: advice.expected,
            win_chance: advice.win_chance,
            could_be_secret: advice.could_be_secret,
            proven: advice.proven,
        }
    }
}

fn json(session: &Session, all: bool, budget: &Budget) -> Result<()> {
    // Numbers may be too many to list at all.
    const MOST_RANKED: usize = 1_000_000;
    let wants_all = all || session.rules().game().uses_words();
    let candidates = session.candidates(SAMPLE_COUNT)?;
    let ranked = session.ranked(if wants_all { MOST_RANKED } else { SAMPLE_COUNT })?;
    let ranked = ranked.into_iter().map(|it| ChanceJson {
        word: it.secret,
        chance: it.chance,
    });
    let told = session.recommend(ADVICE_COUNT, budget)?;
    let advice = told.iter().flat_map(|told| &told.advice);
    Ok(output::json(&Json {
        candidates: candidates.count,
        sample: &candidates.sample,
        ranked: ranked.collect(),
        also_possible: candidates.also_possible,
        widened: candidates.widened,
        recommended: told.as_ref().map(|told| AdviceJson::of(&told.recommended)),
        advice: advice.map(AdviceJson::of).collect(),
    })?)
}
