//! `cargo xtask schedule`: the daily words, and the withdrawal of one.

use std::fs::{self, File};
use std::path::Path;

use anyhow::{Result, ensure};
use guesswork::{Language, WordList};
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
    /// The language, if it is not English
    #[arg(long, value_name = "CODE")]
    language: Option<Language>,
    /// Give this word's dates to the replacement; no other date changes
    #[arg(long, value_name = "WORD", requires = "replacement")]
    withdraw: Option<String>,
    /// A word of the broad list that is not yet scheduled
    #[arg(long, value_name = "WORD", requires = "withdraw")]
    replacement: Option<String>,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let mut folder = project::root().join("crates/guesswork-app/data");
    folder.extend(args.language.map(Language::code));
    let words = |list| project::words(list, args.language, LENGTH);
    match args.withdraw.as_ref().zip(args.replacement.as_ref()) {
        Some((old, new)) => withdraw(
            &folder,
            &words(WordList::broad())?,
            &old.to_lowercase(),
            &new.to_lowercase(),
        ),
        None => generate(&folder, &words(WordList::common())?, args.language),
    }
}

fn generate(folder: &Path, common: &[String], language: Option<Language>) -> Result<()> {
    ensure!(!common.is_empty(), "that language has no built-in words");
    let path = &folder.join("schedule.txt");
    let mut rng = ChaCha8Rng::seed_from_u64(SEED);
    // One shuffle for all would give a day's words the same first letters in every language.
    let code = language.iter().flat_map(|it| it.code().bytes());
    rng.set_stream(code.fold(0, |stream, byte| stream << 8 | u64::from(byte)));
    let mut words: Vec<String> = common.iter().map(|word| word.to_lowercase()).collect();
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
    fs::create_dir_all(folder)?;
    fs::write(path, text)?;
    File::options()
        .create(true)
        .append(true)
        .open(folder.join("withdrawn.txt"))?;
    println!("{} daily words", words.len());
    Ok(())
}

fn withdraw(folder: &Path, broad: &[String], old: &str, new: &str) -> Result<()> {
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
        broad.contains(&new.to_uppercase()),
        "{new} is not a {LENGTH}-letter word of the broad list"
    );
    Ok(fs::write(path, format!("{withdrawn}{old} {new}\n"))?)
}
