//! `cargo xtask schedule`: the daily words, and the withdrawal of one.

use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use guesswork::WordList;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::project;

const LENGTH: usize = 5;
const WORDS_IN_A_LINE: usize = 14;
/// The schedule is this edition's common list, shuffled.
const EDITION: u32 = 1;
const SEED: u64 = 2026;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Give this word's dates to the replacement; no other date changes
    #[arg(long, value_name = "WORD", requires = "replacement")]
    withdraw: Option<String>,
    /// A word of the broad list that is not yet scheduled
    #[arg(long, value_name = "WORD", requires = "withdraw")]
    replacement: Option<String>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let folder = project::root().join("crates/guesswork-app/data");
    match args.withdraw.as_ref().zip(args.replacement.as_ref()) {
        Some((old, new)) => withdraw(&folder, &old.to_lowercase(), &new.to_lowercase()),
        None => generate(&folder.join("schedule.txt")),
    }
}

fn generate(path: &Path) -> Result<()> {
    let mut rng = ChaCha8Rng::seed_from_u64(SEED);
    let common = WordList::common();
    let mut words: Vec<String> = common
        .of_length(LENGTH)
        .iter()
        .map(|word| word.to_lowercase())
        .collect();
    words.sort_by_cached_key(|_| rng.next_u64());
    let text: String = words
        .chunks(WORDS_IN_A_LINE)
        .map(|line| line.join(" ") + "\n")
        .collect();
    ensure!(
        fs::read_to_string(path)
            .ok()
            .is_none_or(|published| published == text),
        "The schedule was made from edition {EDITION} of the dictionary, and its dates must keep \
         their words. To take a word out, use --withdraw."
    );
    fs::write(path, text)?;
    println!("{} daily words", words.len());
    Ok(())
}

fn withdraw(folder: &Path, old: &str, new: &str) -> Result<()> {
    let path = folder.join("withdrawn.txt");
    let withdrawn = fs::read_to_string(&path)?;
    let schedule = fs::read_to_string(folder.join("schedule.txt"))?;
    let mentions = |text: &str, word| text.split_whitespace().any(|known| known == word);
    let was_scheduled = |word| mentions(&schedule, word) || mentions(&withdrawn, word);
    let is_gone = withdrawn
        .lines()
        .any(|line| line.split(' ').next() == Some(old));
    ensure!(
        was_scheduled(old) && !is_gone,
        "{old} is not in the schedule"
    );
    ensure!(
        !was_scheduled(new),
        "{new} has had a place in the schedule already"
    );
    ensure!(
        WordList::broad()
            .of_length(LENGTH)
            .contains(&new.to_uppercase()),
        "{new} is not a {LENGTH}-letter word of the broad list"
    );
    Ok(fs::write(path, format!("{withdrawn}{old} {new}\n"))?)
}
