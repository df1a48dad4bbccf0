//! Generators and benchmarks: `cargo xtask --help`.

mod dictionary;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Generate the built-in words from Debian's scowl, wordnet-base and hunspell-en-us
    Dictionary(dictionary::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Dictionary(args) => dictionary::run(&args),
    }
}
