//! Replaying a strategy file. This knows the rules of the games, and nothing of the search.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use super::solution::{Plan, Solution};
use super::strategy_file;
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::games::scoring::Pattern;
use crate::games::{Mode, Move};
use crate::rules::Rules;

/// Unless there are more secrets than this, a longer line can only be repeating itself.
const LONGEST_LINE: u128 = 1000;

/// The choices of a strategy file.
#[derive(Default)]
pub(super) struct Replay {
    choices: Vec<Choice>,
    /// From a choice, or from the start, and a hint, to the next choice.
    next: HashMap<Option<(usize, Pattern)>, usize>,
}

struct Choice {
    guess: String,
    /// The line that first made it.
    line: usize,
    /// The line that ends with it, if any does.
    won: Option<usize>,
}

impl Rules {
    /// Replays anybody's strategy file, and measures it. The file has a line for each secret found:
    /// its guesses, separated by commas, ending with the secret. Secrets without a line count as
    /// not found. The error names the first faulty line.
    ///
    /// The result is never [`proven`](Solution::proven), since no other strategy is considered.
    ///
    /// ```
    /// use guesswork::{Game, Options, Rules};
    ///
    /// let mut options = Options::new(Game::HiLo);
    /// options.max = 3;
    /// let rules = Rules::new(options)?;
    /// assert_eq!(rules.verify("2,1\n2\n2,3\n")?.total, 5);
    /// assert!(rules.verify("2,1\n3\n").is_err()); // Two different openers.
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    pub fn verify(&self, strategy: &str) -> Result<Solution> {
        let answers = self
            .game()
            .uses_words()
            .then(|| self.listing())
            .transpose()?;
        let answers = answers.as_ref().map(|listing| &listing.secrets[..]);
        let mut replay = Replay::default();
        let mut histogram: Vec<u128> = Vec::new();
        for (text, line) in strategy_file::rows(strategy) {
            let blame = |error: Error| Error::new(ErrorKind::Data, format!("Line {line}: {error}"));
            let guesses = self.read_line(text, answers).map_err(blame)?;
            histogram.resize(histogram.len().max(guesses.len()), 0);
            histogram[guesses.len() - 1] += 1;
            replay.add(self, guesses, line).map_err(blame)?;
        }
        let missing = self.secret_count() - histogram.iter().sum::<u128>();
        if missing > 0 && self.tries().is_none() {
            let example = self.first_missing(&replay).unwrap_or_default();
            return Err(fault(format!(
                "With unlimited tries every secret needs a line, but {example} has none ({missing} missing in all)."
            )));
        }
        let opener = replay.choices.first().map(|choice| choice.guess.clone());
        Ok(Solution::new(
            self,
            opener.unwrap_or_default(),
            histogram,
            Plan::Replayed(replay),
        ))
    }

    fn read_line(&self, text: &str, answers: Option<&[String]>) -> Result<Vec<String>> {
        let count = strategy_file::entries(text).count() as u128;
        if let Some(tries) = self.tries().filter(|&tries| count > tries.into()) {
            return Err(fault(format!(
                "It has {count} guesses, but the tries end at {tries}."
            )));
        }
        let longest = LONGEST_LINE.max(answers.map_or(self.secret_count(), |it| it.len() as u128));
        if count > longest {
            return Err(fault(format!(
                "It has {count} guesses, and the limit is {longest}."
            )));
        }
        let read = |entry| {
            self.read_guess(entry).map_err(|error| {
                let (entry, subject) = (quoted(entry), self.subject());
                let cause = match error.kind() {
                    ErrorKind::Unreadable => format!("{entry} is not {subject}."),
                    _ => error.to_string(),
                };
                fault(format!(
                    "{cause} A line holds the guesses for one secret, separated by commas."
                ))
            })
        };
        let guesses: Vec<String> = strategy_file::entries(text)
            .map(read)
            .collect::<Result<_>>()?;
        let (secret, before) = guesses.split_last().expect("a split has a piece");
        if answers.is_some_and(|answers| answers.binary_search(secret).is_err()) {
            return Err(fault(format!(
                "It ends with {secret}, which is not among the answers."
            )));
        }
        if before.contains(secret) {
            return Err(fault(format!("It goes on after finding {secret}.")));
        }
        Ok(guesses)
    }

    fn first_missing(&self, replay: &Replay) -> Option<String> {
        let found: std::collections::HashSet<&str> = replay.secrets().collect();
        let mut secrets = (0..).map_while(|index| self.secret(index));
        secrets.find(|secret| !found.contains(secret.as_str()))
    }
}

impl Replay {
    fn add(&mut self, rules: &Rules, guesses: Vec<String>, line: usize) -> Result<()> {
        let secret = guesses.last().expect("a line has a guess").clone();
        let mut moves: Vec<Move> = Vec::new();
        let (mut way, mut at) = (None, 0);
        for guess in guesses {
            at = match self.next.entry(way) {
                Entry::Occupied(made) => *made.get(),
                Entry::Vacant(new) => {
                    check_legal(rules, &moves, &guess)?;
                    self.choices.push(Choice {
                        guess: guess.clone(),
                        line,
                        won: None,
                    });
                    *new.insert(self.choices.len() - 1)
                }
            };
            let choice = &self.choices[at];
            if choice.guess != guess {
                return Err(fault(format!(
                    "Guess {} is {guess}, but line {} chooses {} after the same hints.",
                    moves.len() + 1,
                    choice.line,
                    choice.guess
                )));
            }
            let hint = rules.rulebook().score(&secret, &guess);
            way = Some((at, hint));
            moves.push((guess, hint));
        }
        match self.choices[at].won.replace(line) {
            Some(first) => Err(fault(format!("Line {first} already finds {secret}."))),
            None => Ok(()),
        }
    }

    /// The guesses made when `hint` answers each of them.
    pub(super) fn line(&self, hint: impl Fn(&str) -> Pattern) -> Vec<String> {
        let after = |&at: &usize| {
            self.next
                .get(&Some((at, hint(&self.choices[at].guess))))
                .copied()
        };
        let line = std::iter::successors(self.next.get(&None).copied(), after);
        line.map(|at| self.choices[at].guess.clone()).collect()
    }

    /// The secrets that have a line.
    pub(super) fn secrets(&self) -> impl Iterator<Item = &str> {
        let winning = self.choices.iter().filter(|choice| choice.won.is_some());
        winning.map(|choice| choice.guess.as_str())
    }
}

fn check_legal(rules: &Rules, moves: &[Move], guess: &str) -> Result<()> {
    rules.rulebook().check_allowed(guess)?;
    let mode = rules.options().mode;
    if mode != Mode::Normal
        && let Some(clue) = rules.ignored_clue(mode, moves, guess)
    {
        return Err(fault(format!("{guess} is not allowed, since {clue}.")));
    }
    Ok(())
}

fn fault(message: String) -> Error {
    Error::new(ErrorKind::Data, message)
}
