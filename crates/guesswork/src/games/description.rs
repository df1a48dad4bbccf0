//! What a game tells the front ends about itself, so that none needs to know which game it is.

#![doc(hidden)]
#![allow(missing_docs, reason = "internal, and the names say it")]

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::options::Options;
use super::rulebook::Rulebook;
use crate::error::Result;

pub struct Description {
    /// On the command line, in links and in stored games.
    pub name: &'static str,
    pub title: &'static str,
    pub tagline: &'static str,
    /// Other names that people try, in small letters without spaces.
    pub aliases: &'static [&'static str],
    /// One secret, and several.
    pub noun: (&'static str, &'static str),
    /// How to read a hint that is written out.
    pub legend: &'static str,
    /// How to read a hint that is drawn.
    pub picture_legend: &'static str,
    /// What [`Mark::Elsewhere`](super::Mark) means here.
    pub elsewhere: &'static str,
    /// A secret and a guess under the usual rules.
    pub example: (&'static str, &'static str),
    /// A short round under the usual rules. Its last guess is the secret.
    pub showcase: [&'static str; 3],
    /// The rows of a keyboard. The rules' alphabet may lack some of these keys, or have more.
    pub keys: &'static [&'static str],
    /// The options that the game reads besides the tries, in the order of a form.
    pub fields: &'static [Field],
    /// The limits of those among them that count something.
    pub counts: &'static [Count],
    pub presets: &'static [Preset],
    pub daily: Daily,
    /// The length of a typed guess, in a game where that is a rule.
    pub(super) measure: Option<fn(&str, &Options) -> Result<usize>>,
    /// Checks the options, and fills in those that were left open.
    pub(super) rulebook: fn(&mut Options) -> Result<Arc<dyn Rulebook>>,
}

impl Description {
    pub fn reads(&self, field: Field) -> bool {
        field == Field::Tries || self.fields.contains(&field)
    }

    pub fn count(&self, field: Field) -> Option<&'static Count> {
        self.counts.iter().find(|count| count.field == field)
    }
}

/// A field of [`Options`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Field {
    Tries,
    Min,
    Max,
    Length,
    Answers,
    Guesses,
    FoldAccents,
    AnyLetters,
    Mode,
    Pegs,
    Colors,
    NoRepeats,
    Language,
    Weights,
    Excluded,
}

pub struct Count {
    pub field: Field,
    /// What is counted, in the plural.
    pub unit: &'static str,
    pub allowed: RangeInclusive<usize>,
    /// What can be played with nothing of the user's own.
    pub offered: RangeInclusive<usize>,
}

/// Rules that have a name.
pub struct Preset {
    pub title: &'static str,
    /// Whether it is a level of difficulty, which `think` asks for.
    pub is_level: bool,
    /// The flag that chooses it, without its dashes.
    pub flag: Option<&'static str>,
    /// As in [`Description::aliases`].
    pub aliases: &'static [&'static str],
    /// A switch is on at 1.
    pub values: &'static [(Field, i64)],
}

/// Where the secret of a daily puzzle comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Daily {
    /// A draw from all secrets, which must never change.
    Drawn,
    /// The schedule of words, which outlives changes to the dictionary.
    Scheduled {
        /// Half the schedule apart, one game's word does not give away the other's for years.
        from_the_middle: bool,
    },
}
