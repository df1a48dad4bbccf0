//! `cargo xtask dictionary`: generates the built-in words and their notices.

mod classes;
mod english;
mod languages;
mod packing;
mod text;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use packing::{Entry, Tier, pack};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The folder under which the packages are installed
    #[arg(long, value_name = "FOLDER", default_value = "/usr/share")]
    share: PathBuf,
    /// Write nothing, and fail if the committed files differ from what would be written
    #[arg(long)]
    check: bool,
}

pub(crate) fn run(args: &Args) -> Result<()> {
    let share = &args.share;
    let mut lists = english::lists(share)?;
    lists.extend(languages::lists(share)?);
    let notices = [english::notices(share)?, languages::notices(share)?].join("\n");

    let mut files = vec![
        ("NOTICES.txt".to_owned(), notices),
        ("weights.txt".to_owned(), classes::weights()),
    ];
    println!("file      common   broad  likely  guesses  typable  familiar");
    for (name, words) in lists {
        for (word, entry) in &words {
            ensure!(
                entry.is_sound(),
                "{word} has marks that conflict: {entry:?}"
            );
        }
        let count = |holds: &dyn Fn(&Entry) -> bool| words.values().filter(|it| holds(it)).count();
        let [common, broad, guesses, typable] =
            [Tier::Common, Tier::Broad, Tier::Guess, Tier::Offensive]
                .map(|tier| count(&|entry| entry.tier <= tier));
        let likely = count(&|entry| entry.class.is_some());
        let familiar = count(&|entry| entry.is_familiar);
        println!("{name:8} {common:7} {broad:7} {likely:7} {guesses:8} {typable:8} {familiar:9}");
        files.push((name, pack(&words)));
    }

    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../crates/guesswork/data/words");
    for (name, text) in files {
        let path = folder.join(&name);
        if !fs::read_to_string(&path).is_ok_and(|old| old == text) {
            ensure!(!args.check, "{name} is out of date");
            fs::create_dir_all(path.parent().unwrap_or(&folder))
                .and_then(|()| fs::write(&path, text))
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
    }
    Ok(())
}
