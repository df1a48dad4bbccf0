//! Checking a strategy file. This knows the rules of the games, and nothing of the search.

use std::collections::HashSet;

use super::file;
use super::replay::{Replay, fault};
use super::solution::{Solution, Strategy};
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::games::listing::Listing;
use crate::rules::Rules;

/// Unless there are more secrets than this, a longer line can only be repeating itself.
const LONGEST_LINE: u128 = 1000;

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
        // In other games, every guess that the rules allow is a secret too.
        let listing = self
            .game()
            .uses_words()
            .then(|| self.listing())
            .transpose()?;
        let answers = listing.as_ref().map(|listing| &listing.secrets[..]);
        let weight_of = |secret: &str| listing.as_ref().map_or(1, |it| it.weight_of(secret));
        let weight = (listing.as_ref()).map_or(self.secret_count(), Listing::weight);
        let mut missing = self.secret_count();
        let mut replay = Replay::default();
        let mut histogram: Vec<u128> = Vec::new();
        for (text, line) in file::rows(strategy) {
            let blame = |error: Error| Error::new(ErrorKind::Data, format!("Line {line}: {error}"));
            let guesses = self.read_line(text, answers).map_err(blame)?;
            histogram.resize(histogram.len().max(guesses.len()), 0);
            histogram[guesses.len() - 1] += weight_of(&guesses[guesses.len() - 1]);
            replay.add(self, guesses, line).map_err(blame)?;
            missing -= 1;
        }
        if missing > 0 && self.tries().is_none() {
            let example = self.first_missing(&replay).unwrap_or_default();
            return Err(fault(format!(
                "With unlimited tries every secret needs a line, but {example} has none ({missing} missing in all)."
            )));
        }
        let opener = replay.opener().unwrap_or_default().to_owned();
        Ok(Solution::new(
            self,
            weight,
            opener,
            histogram,
            Strategy::Replayed(replay),
        ))
    }

    fn read_line(&self, text: &str, answers: Option<&[String]>) -> Result<Vec<String>> {
        let count = file::entries(text).count() as u128;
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
        let guesses: Vec<String> = file::entries(text).map(read).collect::<Result<_>>()?;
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
        let found: HashSet<&str> = replay.secrets().collect();
        let mut secrets = (0..).map_while(|index| self.secret(index));
        secrets.find(|secret| !found.contains(secret.as_str()))
    }
}
