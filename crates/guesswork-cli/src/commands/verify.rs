//! `verify`: replays anybody's strategy file, and measures it.

use anyhow::Result;
use guesswork::Seat;
use guesswork_shared::phrases::counted;
use guesswork_shared::text::decode;

use super::solve::figures::{self, Figures};
use crate::args::VerifyArgs;
use crate::{failure, lists, output};

const OTHER_LISTS: &str = "The built-in words are in force. If the strategy is for others, name them with --answers and --guesses.";

pub(crate) fn run(args: &VerifyArgs) -> Result<()> {
    let name = args.file.display();
    let blame = |error: &dyn std::fmt::Display| failure::data(format!("{name}: {error}"));
    // The flags are checked before the file, so that wrong usage is reported as such.
    let options = args.rules.options(args.game, Seat::Play)?;
    let bytes = lists::contents(&args.file).map_err(|error| blame(&error))?;
    let text = decode(&bytes).map_err(|error| blame(&error))?;
    let rules = guesswork::Rules::new(with_length_of(options, &text))?;
    let on_usual_lists = args.game.uses_words() && args.rules.list_paths().next().is_none();
    let solution = rules.verify(&text).map_err(|error| match error.kind() {
        guesswork::ErrorKind::Data if on_usual_lists => blame(&format!("{error}\n{OTHER_LISTS}")),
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
    let quality = if solution.found > 0 {
        "A valid"
    } else {
        "An empty"
    };
    output::say(format!("{quality} strategy for {}\n", rules.subject()))?;
    Ok(output::say_lines(figures::lines(&solution, None))?)
}

/// Without `--length`, the file's first guess sets it, if there are answers of that length.
fn with_length_of(options: guesswork::Options, strategy: &str) -> guesswork::Options {
    let is_around_words = |c: char| c.is_ascii() && !c.is_ascii_alphabetic() || c == '\u{feff}';
    let mut words = strategy.split(is_around_words);
    let first = words.find(|word| !word.is_empty()).unwrap_or_default();
    let mut fitted = options.clone();
    let fits = fitted.take_length_from(first).is_ok()
        && (fitted.length).is_some_and(|length| !fitted.answers.of_length(length).is_empty());
    if fits { fitted } else { options }
}
