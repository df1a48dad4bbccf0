//! Dates and times as plain numbers. A date library would weigh more on the page than all of this.

use std::fmt;
use std::str::FromStr;

use super::{Fault, tamed};

/// A calendar date, in no time zone. It displays as, and parses from, `YYYY-MM-DD`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(i32);

/// A point in time, and the date that the player's calendar showed then.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// Milliseconds since 1970 began in UTC.
    pub millis: i64,
    pub day: Day,
}

impl Day {
    /// `None` if there is no such date in the years 1 to 9999.
    pub fn new(year: i32, month: i32, day: i32) -> Option<Self> {
        let exists = (1..=9999).contains(&year)
            && (1..=12).contains(&month)
            && (1..=days_in(year, month)).contains(&day);
        exists.then(|| {
            let earlier_months: i32 = (1..month).map(|month| days_in(year, month)).sum();
            Self(new_year(year) + earlier_months + day - 1)
        })
    }

    /// The date `number` days after 1970-01-01.
    pub const fn from_number(number: i32) -> Self {
        Self(number)
    }

    /// The days since 1970-01-01.
    pub fn number(self) -> i32 {
        self.0
    }
}

fn days_in(year: i32, month: i32) -> i32 {
    match month {
        2 => new_year(year + 1) - new_year(year) - 365 + 28,
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

/// The number of 1 January.
fn new_year(year: i32) -> i32 {
    let days_before = |year: i32| {
        let past = year - 1;
        past * 365 + past / 4 - past / 100 + past / 400
    };
    days_before(year) - days_before(1970)
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut year = 1971 + self.0 / 365;
        while new_year(year) > self.0 {
            year -= 1;
        }
        let (mut month, mut day) = (1, self.0 - new_year(year) + 1);
        while month < 12 && day > days_in(year, month) {
            day -= days_in(year, month);
            month += 1;
        }
        write!(f, "{year:04}-{month:02}-{day:02}")
    }
}

impl FromStr for Day {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let number = |part: &str| part.parse::<u16>().ok().map(i32::from);
        let read = || match text.trim().split('-').collect::<Vec<_>>()[..] {
            [year, month, day] if year.len() == 4 => {
                Self::new(number(year)?, number(month)?, number(day)?)
            }
            _ => None,
        };
        read().ok_or_else(|| {
            Fault::new(format!(
                "\"{}\" is not a date. Write it as YYYY-MM-DD, such as 2026-03-14.",
                tamed(text)
            ))
        })
    }
}
