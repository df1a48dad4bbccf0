//! How soon a word game shows its first prompt, with the built-in words and with long lists.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::project;

const RUNS: usize = 7;
const SIZES: [usize; 2] = [40_000, 400_000];

const PLAIN: &str = "abcdefghijklmnopqrstuvwxyz";
const ACCENTED: &str = "abcdefghijklmnopqrstuvwxyzäöüéß";

#[derive(clap::Args)]
pub(crate) struct Args {}

pub(crate) fn run(_: &Args) -> Result<()> {
    let binary = &project::release_binary()?;
    let folder = tempfile::tempdir()?;
    let measure = |label: &str, flags: &[&str]| -> Result<Duration> {
        let runs = (0..RUNS).map(|_| first_prompt(binary, folder.path(), flags));
        let mut runs = runs.collect::<Result<Vec<_>>>()?;
        runs.sort();
        let (time, peak_kib) = runs[RUNS / 2];
        let memory = peak_kib.map_or("-".into(), |kib| format!("{:.1}", kib as f64 * 1024e-6));
        println!("{label:32} {:8.1} {memory:>8}", time.as_secs_f64() * 1e3);
        Ok(time)
    };

    println!("`play word` up to its first prompt, median of {RUNS} runs");
    println!("{:32} {:>8} {:>8}", "words", "ms", "peak MB");
    for length in ["5", "8"] {
        measure(
            &format!("built in, {length} letters"),
            &["--length", length],
        )?;
    }
    for (form, alphabet, after) in [
        ("plain", PLAIN, ""),
        ("accented", ACCENTED, ""),
        ("in a table", PLAIN, ",12"),
    ] {
        let mut times = Vec::new();
        for size in SIZES {
            fs::write(
                folder.path().join("list"),
                random_list(size, alphabet, after),
            )?;
            times.push(measure(&format!("{size}, {form}"), &["--answers", "list"])?);
        }
        let ratio = times[1].div_duration_f64(times[0]);
        println!("  ten times the words take {ratio:.1} times as long");
    }
    Ok(())
}

/// Unsorted and with hardly a repeat, which is the most work.
fn random_list(size: usize, alphabet: &str, after_each: &str) -> String {
    let letters: Vec<char> = alphabet.chars().collect();
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut text = String::new();
    for _ in 0..size {
        text.extend((0..8).map(|_| letters[rng.random_range(0..letters.len())]));
        text.push_str(after_each);
        text.push('\n');
    }
    text
}

/// The time from the start, and the peak memory in KiB where the system tells it.
fn first_prompt(binary: &Path, home: &Path, flags: &[&str]) -> Result<(Duration, Option<u64>)> {
    let mut command = Command::new(std::path::absolute(binary)?);
    command.args(["play", "word"]).args(flags);
    command.current_dir(home).env("GUESSWORK_HOME", home);
    command.stdin(Stdio::piped()).stdout(Stdio::piped());

    let start = Instant::now();
    let mut game = command.spawn().context("cannot start the game")?;
    let mut lines = BufReader::new(game.stdout.take().context("no output")?).lines();
    let prompted = lines.any(|line| line.is_ok_and(|line| line.starts_with("Guess")));
    let time = start.elapsed();
    let peak = peak_kib(game.id());
    game.wait()?;
    ensure!(prompted, "the game ended without a prompt");
    Ok((time, peak))
}

fn peak_kib(process: u32) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let (_, peak) = status.split_once("VmHWM:")?;
    peak.split_whitespace().next()?.parse().ok()
}
