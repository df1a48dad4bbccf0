//! `hilo`: a whole number, found from `HI` and `LO`.

mod interval;
mod notation;
mod round;

use std::sync::Arc;

use super::possible::Possible;
use super::scoring::Pattern;
use super::{Entry, Mode, Move, Rulebook, Speaker, unreadable};
use crate::error::{Error, ErrorKind, Result};
use crate::hint::{Hint, Verdict};
use crate::options::Options;
use crate::session::Board;
pub(crate) use interval::{Interval, Tally, judge};
pub use round::HiLo;

pub(super) const HILO: Entry = Entry {
    name: "hilo",
    title: "HiLo",
    tagline: "Find a number from HI and LO",
    legend: "A guess gets HI if it is too high, and LO if it is too low.",
    example: ("42", "50"),
    uses_words: false,
    rulebook: |options| Ok(Arc::new(Numbers::new(options)?)),
};

#[derive(Debug)]
struct Numbers {
    min: i64,
    max: i64,
}

impl Numbers {
    fn new(options: &Options) -> Result<Self> {
        let (min, max) = (options.min, options.max);
        if min > max {
            let message = format!("The range is empty: its start, {min}, is above its end, {max}.");
            return Err(Error::new(ErrorKind::Options, message));
        }
        Ok(Self { min, max })
    }

    fn interval(&self, moves: &[Move]) -> Interval {
        let whole = Interval::new(self.min, self.max);
        moves.iter().fold(whole, |left, (guess, pattern)| {
            left.narrow(number(guess), verdict(*pattern))
        })
    }
}

/// The value of a checked guess or secret.
pub(crate) fn number(checked: &str) -> i128 {
    checked.parse().expect("a checked number parses")
}

fn verdict(pattern: Pattern) -> Verdict {
    [Verdict::High, Verdict::Low, Verdict::Correct][pattern as usize]
}

impl Rulebook for Numbers {
    fn usual_tries(&self) -> Option<u32> {
        Some(self.interval(&[]).tries_needed())
    }

    fn subject(&self) -> String {
        format!("a number from {} to {}", self.min, self.max)
    }

    fn alphabet(&self) -> Vec<String> {
        let minus = (self.min < 0).then_some('-');
        "1234567890"
            .chars()
            .chain(minus)
            .map(String::from)
            .collect()
    }

    fn read(&self, text: &str) -> Result<String> {
        let (min, max) = (self.min, self.max);
        match notation::read_number(text) {
            Some(number) if (min.into()..=max.into()).contains(&number) => Ok(number.to_string()),
            Some(_) => {
                let message = format!("That is out of range: the number is from {min} to {max}.");
                Err(Error::new(ErrorKind::OutOfRange, message))
            }
            None => Err(unreadable(format!(
                "Type a whole number from {min} to {max}."
            ))),
        }
    }

    fn score(&self, secret: &str, guess: &str) -> Pattern {
        judge(number(secret), number(guess)) as Pattern
    }

    fn hint(&self, _guess: &str, pattern: Pattern) -> Hint {
        Hint::Number(verdict(pattern))
    }

    fn read_hint(&self, guess: &str, text: &str, speaker: Speaker) -> Result<Pattern> {
        notation::read_verdict(guess, text, speaker).map(|verdict| verdict as Pattern)
    }

    fn secret_count(&self) -> u128 {
        self.interval(&[]).count()
    }

    fn secret(&self, index: u128) -> String {
        (i128::from(self.min) + index as i128).to_string()
    }

    fn possible(&self, moves: &[Move]) -> Result<Possible> {
        Ok(Possible::Numbers(self.interval(moves)))
    }

    fn ignored_clue(&self, mode: Mode, earlier: &Move, guess: &str) -> Option<String> {
        let (tried, pattern) = earlier;
        let side = if verdict(*pattern) == Verdict::High {
            "below"
        } else {
            "above"
        };
        (mode == Mode::Ultra && self.score(guess, tried) != *pattern)
            .then(|| format!("the number is {side} {tried}"))
    }

    fn board(&self, moves: &[Move]) -> Board {
        let (low, high) = self.interval(moves).ends();
        Board::Numbers {
            min: self.min,
            max: self.max,
            low,
            high,
        }
    }
}
