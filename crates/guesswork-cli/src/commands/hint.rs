//! `hint`: the hints alone, for scripts.

use anyhow::{Context, Result};
use guesswork::{Rules, Seat};

use crate::args::HintArgs;
use crate::output;

pub(crate) fn run(args: &HintArgs) -> Result<()> {
    let mut options = args.rules.options_without_lists(args.game, Seat::Play)?;
    options.take_length_from(&args.secret).context("--secret")?;
    let rules = Rules::new(options)?;
    rules.read_guess(&args.secret).context("--secret")?;
    let hints = args.guesses.iter().map(|guess| {
        rules
            .hint(&args.secret, guess)
            .with_context(|| format!("'{guess}'"))
    });
    Ok(output::say_lines(hints.collect::<Result<Vec<_>>>()?)?)
}
