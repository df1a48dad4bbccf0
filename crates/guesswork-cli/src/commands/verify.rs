//! `verify`: replays anybody's strategy file, and measures it.

use anyhow::Result;
use guesswork::Seat;
use guesswork::internal::describe;
use guesswork_app::text::decode;
use guesswork_app::wording::phrases::counted;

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

    let missing = solution.weight - solution.found;
    if missing > 0 && solution.weight != solution.secrets {
        output::note("Some secrets have no line, and count as not found.");
    } else if missing > 0 {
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
    let keys = describe(options.game).keys.concat();
    let is_between =
        |c: char| c.is_ascii() && !keys.contains(c.to_ascii_uppercase()) || c == '\u{feff}';
    let first = strategy.split(is_between).find(|guess| !guess.is_empty());
    let mut fitted = options.clone();
    let fits = fitted.take_length_from(first.unwrap_or_default()).is_ok()
        && guesswork::Rules::new(fitted.clone()).is_ok_and(|rules| rules.secret_count() > 0);
    if fits { fitted } else { options }
}
