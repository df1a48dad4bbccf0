//! `cargo xtask dictionary`: generates the built-in words and their notices.

mod english;
mod languages;
mod packing;
mod text;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use packing::{Tier, pack};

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

    let mut files = vec![("NOTICES.txt".to_owned(), notices)];
    println!("file      common   broad  guesses  typable");
    for (name, words) in lists {
        let [common, broad, guesses, typable] =
            [Tier::Common, Tier::Broad, Tier::Guess, Tier::Offensive]
                .map(|tier| words.values().filter(|&&of| of <= tier).count());
        println!("{name:8} {common:7} {broad:7} {guesses:8} {typable:8}");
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
