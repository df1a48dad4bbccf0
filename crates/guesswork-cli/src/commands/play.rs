//! `play` and `think`.

use anyhow::{Context, Result};
use guesswork::{Game, Rules, Seat, Session};

use crate::args::{GlobalFlags, PlayArgs, ThinkArgs, require_game};
use crate::frontend;
use crate::plan::Plan;

pub(crate) fn play(args: &PlayArgs, global: &GlobalFlags) -> Result<()> {
    let game = require_game(args.game, "play", &args.rules)?;
    let plan = if let Some(secret) = &args.secret {
        let mut options = args.rules.options(game, Seat::Play)?;
        options.take_length_from(secret).context("--secret")?;
        Plan::single(Session::play(&Rules::new(options)?, secret).context("--secret")?)
    } else if args.evil {
        Plan::dealt(
            Seat::Evil,
            args.rules.rules(game, Seat::Evil, None)?.options().clone(),
            None,
        )
    } else {
        Plan::dealt(Seat::Play, args.rules.options(game, Seat::Play)?, args.seed)
    };
    frontend::run(Some(plan), global, &args.search)
}

pub(crate) fn think(args: &ThinkArgs, global: &GlobalFlags) -> Result<()> {
    let asks_difficulty = args.game == Game::HiLo && !args.rules.sets_range();
    // Checked rules have their tries filled in, which a range chosen later must not inherit.
    let options = if asks_difficulty {
        args.rules.options(args.game, Seat::Think)?
    } else {
        args.rules
            .rules(args.game, Seat::Think, None)?
            .options()
            .clone()
    };
    let mut plan = Plan::dealt(Seat::Think, options, None);
    plan.asks_difficulty = asks_difficulty;
    frontend::run(Some(plan), global, &args.search)
}
