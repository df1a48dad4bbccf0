//! The rule flags, which are the same on every command that names a game.

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use guesswork::{Game, Mode, Options, Rules, Seat, Tries, WordList};
use guesswork_shared::catalog::{EASY_MAX, HARD_MAX};
use guesswork_shared::deal;

use crate::{failure, lists, output};

#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "Rules")]
pub(crate) struct RuleFlags {
    /// Guesses allowed: a number, or 'unlimited'
    #[arg(long, value_name = "N", value_parser = tries)]
    tries: Option<Tries>,
    /// hilo: 1 to 50
    #[arg(long, conflicts_with_all = ["hard", "min", "max"])]
    easy: bool,
    /// hilo: 1 to 1000. word: letters in place stay, and revealed letters must be used
    #[arg(long, conflicts_with_all = ["min", "max"])]
    hard: bool,
    /// word: a guess must fit every hint so far
    #[arg(long, conflicts_with = "hard")]
    ultra: bool,
    /// hilo: the lowest number [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = range_end)]
    min: Option<i64>,
    /// hilo: the highest number [default: 100]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = range_end)]
    max: Option<i64>,
    /// code: digits in a code, from 2 to 8 [default: 4]
    #[arg(long, value_name = "N")]
    pegs: Option<usize>,
    /// code: different digits, from 2 to 10 [default: 6]
    #[arg(long, value_name = "N")]
    colors: Option<usize>,
    /// code: no digit twice, in secrets and guesses alike
    #[arg(long)]
    no_repeats: bool,
    #[command(flatten)]
    words: WordFlags,
}

#[derive(Clone, Debug, Args)]
#[command(next_help_heading = "Words (hidden and word)")]
pub(crate) struct WordFlags {
    /// Letters in a word, from 2 to 20; built-in answers have 4 to 8 [default: 5]
    #[arg(long, value_name = "N")]
    length: Option<usize>,
    /// The possible secrets: a file, 'common' or 'broad'
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,
    /// The other allowed guesses: a file, or 'builtin'
    #[arg(long, value_name = "FILE")]
    guesses: Option<PathBuf>,
    /// The column that holds the words, by name or by number from 1
    #[arg(long, value_name = "NAME")]
    column: Option<String>,
    /// Read accented letters as plain ones
    #[arg(long)]
    fold_accents: bool,
}

fn tries(text: &str) -> Result<Tries, String> {
    if text.eq_ignore_ascii_case("unlimited") {
        return Ok(Tries::Unlimited);
    }
    let count = text.parse().ok().filter(|&count| count > 0);
    count
        .map(Tries::Limited)
        .ok_or_else(|| format!("give a number from 1 to {}, or 'unlimited'", u32::MAX))
}

fn range_end(text: &str) -> Result<i64, String> {
    text.parse().map_err(|_| {
        format!(
            "give a whole number from {} to {}, in digits alone",
            i64::MIN,
            i64::MAX
        )
    })
}

impl RuleFlags {
    /// The flags that were given, each with the games that it applies to.
    pub(crate) fn given(&self) -> Vec<(&'static str, &'static [Game])> {
        const WORDS: &[Game] = &[Game::Hidden, Game::Word];
        let flags: [(bool, &str, &[Game]); 14] = [
            (self.tries.is_some(), "--tries", Game::ALL),
            (self.easy, "--easy", &[Game::HiLo]),
            (self.hard, "--hard", &[Game::HiLo, Game::Word]),
            (self.ultra, "--ultra", &[Game::Word]),
            (self.min.is_some(), "--min", &[Game::HiLo]),
            (self.max.is_some(), "--max", &[Game::HiLo]),
            (self.pegs.is_some(), "--pegs", &[Game::Code]),
            (self.colors.is_some(), "--colors", &[Game::Code]),
            (self.no_repeats, "--no-repeats", &[Game::Code]),
            (self.words.length.is_some(), "--length", WORDS),
            (self.words.answers.is_some(), "--answers", WORDS),
            (self.words.guesses.is_some(), "--guesses", WORDS),
            (self.words.column.is_some(), "--column", WORDS),
            (self.words.fold_accents, "--fold-accents", WORDS),
        ];
        flags
            .into_iter()
            .filter(|(given, ..)| *given)
            .map(|(_, flag, games)| (flag, games))
            .collect()
    }

    /// The given flags that choose a difficulty.
    pub(super) fn switches(&self) -> Vec<&'static str> {
        let flags = self.given().into_iter().map(|(flag, _)| flag);
        flags
            .filter(|flag| ["--easy", "--hard", "--ultra"].contains(flag))
            .collect()
    }

    pub(crate) fn sets_range(&self) -> bool {
        self.easy || self.hard || self.min.is_some() || self.max.is_some()
    }

    /// What `--answers` and `--guesses` name.
    pub(crate) fn list_paths(&self) -> impl Iterator<Item = &Path> {
        let lists = [&self.words.answers, &self.words.guesses];
        lists.into_iter().filter_map(Option::as_deref)
    }

    /// The options for `game`, with any lists read. `seat` chooses the default answers.
    pub(crate) fn options(&self, game: Game, seat: Seat) -> Result<Options> {
        let mut options = self.options_without_lists(game, seat)?;
        self.words.read_lists(&mut options)?;
        Ok(options)
    }

    pub(crate) fn options_without_lists(&self, game: Game, seat: Seat) -> Result<Options> {
        if let Some((flag, games)) = self
            .given()
            .into_iter()
            .find(|(_, games)| !games.contains(&game))
        {
            let games: Vec<&str> = games.iter().map(|game| game.name()).collect();
            return Err(failure::usage(format!(
                "{flag} is for {}, not for {game}.",
                games.join(" and ")
            )));
        }
        let mut options = self.words.options(game, seat);
        options.tries = self.tries.unwrap_or_default();
        options.min = self.min.unwrap_or(options.min);
        options.max = self.max.unwrap_or(options.max);
        options.pegs = self.pegs.unwrap_or(options.pegs);
        options.colors = self.colors.unwrap_or(options.colors);
        options.no_repeats = self.no_repeats;
        match game {
            Game::HiLo if self.easy => options.max = EASY_MAX,
            Game::HiLo if self.hard => options.max = HARD_MAX,
            Game::Word if self.hard => options.mode = Mode::Hard,
            Game::Word if self.ultra => options.mode = Mode::Ultra,
            _ => {}
        }
        Ok(options)
    }

    /// Rules for words of one length: that of `--length`, else of `sample`, a typed secret or
    /// guess, else the commonest. Where a list leaves a choice, a note says which was made.
    pub(crate) fn rules(&self, game: Game, seat: Seat, sample: Option<&str>) -> Result<Rules> {
        let mut options = self.options(game, seat)?;
        let had_a_choice = deal::has_several_lengths(&options);
        if let Some(sample) = sample {
            options.take_length_from(sample)?;
        }
        let rules = Rules::new(options)?;
        let count = rules.secret_count();
        if let Some(length) = rules.options().length.filter(|_| had_a_choice && count > 0) {
            output::note(format!(
                "The list has words of several lengths. Using the {count} with {length} letters; --length picks others."
            ));
        }
        Ok(rules)
    }
}

impl WordFlags {
    pub(crate) fn options(&self, game: Game, seat: Seat) -> Options {
        let mut options = deal::usual_options(game, seat);
        options.length = self.length;
        options.fold_accents = self.fold_accents;
        options
    }

    pub(crate) fn read_lists(&self, options: &mut Options) -> Result<()> {
        if let Some(path) = &self.answers {
            options.answers = self.list(path, &[WordList::common(), WordList::broad()])?;
        }
        if let Some(path) = &self.guesses {
            options.guesses = Some(self.list(path, &[WordList::builtin()])?);
        }
        Ok(())
    }

    fn list(&self, path: &Path, built_in: &[WordList]) -> Result<WordList> {
        match built_in
            .iter()
            .find(|list| list.name().is_some_and(|name| path.as_os_str() == name))
        {
            Some(list) => Ok(list.clone()),
            None => lists::read(path, self.column.as_deref(), self.fold_accents),
        }
    }
}
