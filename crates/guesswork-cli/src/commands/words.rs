//! `words`: a list as it was read.

use anyhow::Result;
use guesswork::{Game, Rules, Seat};
use guesswork_app::rules::deal;

use crate::args::WordsArgs;
use crate::output;

pub(crate) fn run(args: &WordsArgs) -> Result<()> {
    let mut options = args.words.options(Game::Word, Seat::Play)?;
    let lengths = if deal::has_several_lengths(&options) {
        options.answers.lengths().into_iter().map(Some).collect()
    } else {
        vec![options.length]
    };
    let mut words = Vec::new();
    for length in lengths {
        options.length = length;
        let rules = Rules::new(options.clone())?;
        if args.allowed {
            words.extend(rules.allowed_words());
        } else {
            // Where there is no secret to draw, the refusal says why.
            rules.random_secret(|| 0)?;
            words.extend((0..).map_while(|index| rules.secret(index)));
        }
    }
    words.sort();
    Ok(output::say_lines(words)?)
}
