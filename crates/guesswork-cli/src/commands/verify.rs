//! `verify`: replays anybody's strategy file, and measures it.

use anyhow::Result;
use guesswork::Seat;
use guesswork_shared::phrases::counted;

use super::solve::figures::{self, Figures};
use crate::args::VerifyArgs;
use crate::{failure, lists, output};

pub(crate) fn run(args: &VerifyArgs) -> Result<()> {
    let name = args.file.display();
    let blame = |error: &dyn std::fmt::Display| failure::data(format!("{name}: {error}"));
    // The flags are checked before the file, so that wrong usage is reported as such.
    let options = args.rules.options(args.game, Seat::Play)?;
    let bytes = lists::contents(&args.file).map_err(|error| blame(&error))?;
    let text = decode(&bytes).map_err(|error| blame(&error))?;
    let rules = guesswork::Rules::new(with_length_of(options, &text))?;
    let solution = rules.verify(&text).map_err(|error| match error.kind() {
        guesswork::ErrorKind::Data => blame(&error),
        _ => error.into(),
    })?;

    let missing = solution.secrets - solution.found;
    if missing > 0 {
        let secrets = counted(
            missing,
            "secret has no line, and counts",
            "secrets have no line, and count",
        );
        output::note(format!("{secrets} as not found."));
    }
    if args.json {
        return Ok(output::json(&Figures::of(&solution))?);
    }
    output::say(format!("A valid strategy for {}\n", rules.subject()))?;
    Ok(output::say_lines(figures::lines(&solution, None))?)
}

/// Without `--length`, the file's first guess sets it, if there are answers of that length.
fn with_length_of(options: guesswork::Options, strategy: &str) -> guesswork::Options {
    let first = strategy
        .trim_start()
        .split([',', '\n'])
        .next()
        .unwrap_or_default();
    let mut fitted = options.clone();
    let fits = fitted.take_length_from(first).is_ok()
        && (fitted.length).is_some_and(|length| !fitted.answers.of_length(length).is_empty());
    if fits { fitted } else { options }
}

/// UTF-8, or the UTF-16 that redirecting output makes on Windows.
fn decode(bytes: &[u8]) -> Result<String, String> {
    let wide = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = rest.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        Ok(String::from_utf16_lossy(&units))
    };
    match bytes {
        [0xFF, 0xFE, rest @ ..] => wide(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => wide(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, bytes @ ..] | bytes => {
            str::from_utf8(bytes).map(str::to_owned).map_err(|error| {
                let breaks = bytes[..error.valid_up_to()]
                    .iter()
                    .filter(|&&byte| byte == b'\n');
                format!(
                    "Line {}: This is not UTF-8 text. Save the file as UTF-8.",
                    breaks.count() + 1
                )
            })
        }
    }
}
