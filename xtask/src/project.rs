//! Where things are, and running the real program.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use guesswork::{Game, Language, Options, Rules, WordList};
use serde_json::Value;

pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .parent()
        .expect("xtask lies in the workspace")
}

pub(crate) fn target() -> PathBuf {
    env::var_os("CARGO_TARGET_DIR").map_or_else(|| root().join("target"), PathBuf::from)
}

/// Builds `guesswork` as users get it, and returns its path.
pub(crate) fn release_binary() -> Result<PathBuf> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    let built = cargo
        .args([
            "build",
            "--quiet",
            "--release",
            "--package",
            "guesswork-cli",
        ])
        .current_dir(root())
        .status()?;
    ensure!(built.success(), "the release build failed");
    Ok(target()
        .join("release")
        .join(format!("guesswork{}", env::consts::EXE_SUFFIX)))
}

/// The folder that holds `wordle/`, the benchmark lists of the literature.
pub(crate) fn data() -> Result<PathBuf> {
    env::var_os("GUESSWORK_DATA")
        .map(PathBuf::from)
        .context("set GUESSWORK_DATA to the folder that holds wordle/")
}

/// Runs a command of `binary` with `--json`, and parses what it prints.
pub(crate) fn json(binary: &Path, args: &[impl AsRef<str>]) -> Result<Value> {
    let args: Vec<&str> = args.iter().map(AsRef::as_ref).collect();
    let output = Command::new(binary).args(&args).arg("--json").output()?;
    ensure!(
        output.status.success(),
        "guesswork {}: {}",
        args.join(" "),
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(serde_json::from_slice(&output.stdout)?)
}

/// A built-in list in a language.
pub(crate) fn spelled(list: WordList, language: Option<Language>) -> Result<WordList> {
    let mut options = Options::new(Game::Word);
    (options.answers, options.language) = (list, language);
    Ok(Rules::new(options)?.options().answers.clone())
}

/// Its words of one length.
pub(crate) fn words(
    list: WordList,
    language: Option<Language>,
    length: usize,
) -> Result<Vec<String>> {
    Ok(spelled(list, language)?.of_length(length).into())
}
