//! The time from a key press to its letter on the screen of a pseudo-terminal.

use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use guesswork_app::wording::phrases::guesses;

use super::quantile;
use crate::project;
use crate::screenshot::pty::{self, DARK_BACKGROUND, Pty};

const TARGET_MS: f64 = 16.0;
/// A quick typist's pace.
const PAUSE: Duration = Duration::from_millis(25);
const GAME: &str = "play hidden --length 6 --answers broad --time-limit 3600";
/// It leaves the opening book but rules out next to nothing, so its search outlasts the benchmark.
const IDLE_GUESS: &str = "qqqqqq";
/// Each is written to disk before its hint is shown.
const GUESSES: u32 = 40;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Key presses to time in each state
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u32).range(1..))]
    presses: u32,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let (binary, home) = (project::release_binary()?, tempfile::tempdir()?);
    let mut game = Pty::spawn(pty::command(
        binary,
        &GAME.split(' ').collect::<Vec<_>>(),
        home.path(),
    ));
    game.wait_for("so far").send(DARK_BACKGROUND).wait_for("▆");
    println!(
        "{} letters and {GUESSES} guesses; late is over {TARGET_MS} ms",
        args.presses
    );
    println!(
        "{:<24}{:>10}{:>10}{:>10}{:>8}",
        "", "median", "99%", "worst", "late"
    );
    report("a letter, idle", &time_presses(&mut game, args.presses));
    game.send(IDLE_GUESS).send("\r").wait_for("1 guess so far");
    game.send("\t").wait_for("Searching");
    let busy = time_presses(&mut game, args.presses);
    ensure!(
        game.screen().contents().contains("Searching"),
        "the search ended before the last key"
    );
    report("a letter, searching", &busy);
    report("Enter, searching", &time_guesses(&mut game));
    Ok(())
}

/// Types a letter and rubs it out, by turns. Returns milliseconds.
fn time_presses(game: &mut Pty, presses: u32) -> Vec<f64> {
    let shows_letter =
        |screen: &vt100::Screen| screen.rows(0, 12).skip(1).any(|row| row.contains('Z'));
    let press = |_| {
        thread::sleep(PAUSE);
        let (shown, start) = (shows_letter(game.screen()), Instant::now());
        game.send(if shown { "\x7f" } else { "z" })
            .wait_until("the key", |screen| shows_letter(screen) != shown);
        start.elapsed().as_secs_f64() * 1000.0
    };
    (0..presses).map(press).collect()
}

/// The search starts afresh after each.
fn time_guesses(game: &mut Pty) -> Vec<f64> {
    let guess = |number: u32| {
        // A guess that was played before would be asked about.
        let spelled = (0..IDLE_GUESS.len()).map(|at| if number >> at & 1 == 1 { 'j' } else { 'q' });
        game.send(&spelled.collect::<String>())
            .wait_for("Searching");
        thread::sleep(10 * PAUSE);
        let (counted, start) = (format!("{} so far", guesses(number.into())), Instant::now());
        game.send("\r").wait_for(&counted);
        start.elapsed().as_secs_f64() * 1000.0
    };
    (2..=GUESSES + 1).map(guess).collect()
}

fn report(state: &str, times: &[f64]) {
    let figures = [0.5, 0.99, 1.0]
        .map(|share| format!("{:>7.2} ms", quantile(times, share)))
        .concat();
    let late = times.iter().filter(|time| **time > TARGET_MS).count();
    println!("{state:<24}{figures}{late:>8}");
}
