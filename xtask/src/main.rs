//! Generators and benchmarks: `cargo xtask --help`.

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {}

fn main() {
    Task::parse();
}
