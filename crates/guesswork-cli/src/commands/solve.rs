//! `solve`: perfect play over all secrets.

use std::fs;

use anyhow::{Context, Result};
use guesswork::{Game, Goal, Seat, Solution};
use guesswork_shared::phrases::{grouped, guesses};
use serde::Serialize;

use crate::args::SolveArgs;
use crate::{failure, output, report};

#[derive(Serialize)]
struct Json<'a> {
    secrets: u128,
    found: u128,
    total: u128,
    average: f64,
    worst: usize,
    histogram: &'a [u128],
    opener: &'a str,
    proven: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<&'a [String]>,
}

pub(crate) fn run(args: &SolveArgs) -> Result<()> {
    let budget = args.search.budget(None);
    if args.game == Game::HiLo && args.top.is_some() {
        return Err(failure::usage(
            "--top is not for hilo, where the best opener is always the middle.",
        ));
    }
    let rules = args.rules.rules(
        args.game,
        Seat::Play,
        args.secret.as_deref().or(args.opener.as_deref()),
    )?;
    let read = |text: &Option<String>| {
        text.as_deref()
            .map(|text| rules.read_guess(text))
            .transpose()
    };
    let secret = read(&args.secret).context("--secret")?;
    let mut goal = Goal::default();
    goal.opener = read(&args.opener).context("--opener")?;
    let solution = rules.solve(&goal, &budget)?;
    let line = secret
        .as_deref()
        .map(|secret| solution.line(secret))
        .transpose()?;
    if let Some(path) = &args.tree {
        fs::write(path, solution.strategy()?)
            .with_context(|| format!("Cannot write {}", path.display()))?;
    }
    if args.json {
        return Ok(output::json(&Json {
            secrets: solution.secrets,
            found: solution.found,
            total: solution.total,
            average: solution.average(),
            worst: solution.worst(),
            histogram: &solution.histogram,
            opener: &solution.opener,
            proven: solution.proven,
            line: line.as_deref(),
        })?);
    }
    output::say(format!("Perfect play for {}\n", rules.subject()))?;
    output::say_lines(figures(&solution))?;
    output::say_lines(report::histogram::lines(&solution.histogram, "Secrets"))?;
    if args.game == Game::HiLo {
        output::say_lines(report::halving::reach(solution.secrets))?;
    }
    if let (Some(secret), Some(line)) = (secret, line) {
        output::say_lines(report::halving::trace(&rules, &secret, &line)?)?;
    }
    Ok(())
}

fn figures(solution: &Solution) -> [String; 5] {
    let (found, secrets) = (grouped(solution.found), grouped(solution.secrets));
    [
        format!("Opener:     {}", solution.opener),
        format!("Found:      {found} of {secrets}"),
        format!(
            "Average:    {:.4} guesses ({} in total)",
            solution.average(),
            grouped(solution.total)
        ),
        format!("Worst case: {}", guesses(solution.worst() as u128)),
        String::new(),
    ]
}
