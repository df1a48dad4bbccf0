//! `cargo xtask dictionary`: generates the built-in words and their notices.

mod labels;
mod recipe;
mod sources;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use recipe::Tier;
use sources::Sources;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder under which the three packages are installed
    #[arg(long, value_name = "FOLDER", default_value = "/usr/share")]
    share: PathBuf,
    /// Write nothing, and fail if the committed files differ from what would be written
    #[arg(long)]
    check: bool,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let words = recipe::grade(&Sources::read(&args.share)?)?;
    let mut files = vec![("NOTICES.txt".to_owned(), sources::notices(&args.share)?)];
    println!("letters  common   broad  guesses  typable");
    for length in recipe::GUESS_LENGTHS {
        let mut words = words.clone();
        words.retain(|word, _| word.len() == length);
        let [common, broad, guesses, typable] =
            [Tier::Common, Tier::Broad, Tier::Guess, Tier::Offensive]
                .map(|tier| words.values().filter(|&&of| of <= tier).count());
        println!("{length:7} {common:7} {broad:7} {guesses:8} {typable:8}");
        files.push((format!("{length}.txt"), pack(&words)));
    }

    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates/guesswork/data/words");
    for (name, text) in files {
        let path = folder.join(&name);
        if !fs::read_to_string(&path).is_ok_and(|old| old == text) {
            ensure!(!args.check, "{name} is out of date");
            fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
        }
    }
    Ok(())
}

/// Writes words of one length in the format that `data/words/README.md` describes.
fn pack(words: &BTreeMap<String, Tier>) -> String {
    let mut text = String::new();
    let mut previous = "";
    for (word, tier) in words {
        let pairs = word.bytes().zip(previous.bytes());
        let shared = pairs.take_while(|(a, b)| a == b).count();
        // Lines break where the words say, not at a width, so that an edit changes one line.
        if shared >= (word.len() / 2).min(3) {
            text.push(' ');
            text.push_str(&word[shared..]);
        } else {
            if !text.is_empty() {
                text.push('\n');
            }
            text.push_str(word);
        }
        text.push_str(match tier {
            Tier::Common => "*",
            Tier::Broad => "+",
            Tier::Guess => "",
            Tier::Offensive => "!",
        });
        previous = word;
    }
    text + "\n"
}
