//! Statistics, derived from finished games.

use std::collections::BTreeMap;

use guesswork::{Game, Language, Rules, Seat};

use super::entry::Outcome;
use super::round::Round;
use crate::calendar::Day;
use crate::rules::Setup;

/// The finished games of one seat, game and set of rules. The daily puzzles of a game in a
/// language are one group.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Group {
    pub seat: Seat,
    pub game: Game,
    pub daily: bool,
    /// In a few words, such as "5 letters, 6 tries, hard" or "daily".
    pub rules: String,
    pub played: u64,
    pub won: u64,
    /// The games won with 1, 2, … guesses, up to the worst.
    pub histogram: Vec<u64>,
    /// Wins in a row; for daily puzzles, days in a row.
    pub streak: u64,
    pub best_streak: u64,
    /// Perfect play's average, where it is known without a search.
    pub par: Option<f64>,
    key: Key,
}

/// The game, the seat's rank, and the settings, or for daily puzzles their language alone.
type Key = (Game, u8, Option<String>, Option<Language>);

fn key(seat: Seat, setup: &Setup, daily: bool) -> Key {
    let rank = u8::from(seat == Seat::Evil) + 2 * u8::from(seat == Seat::Think);
    (
        setup.game,
        rank,
        (!daily).then(|| setup.counted_as().json()),
        setup.series().language,
    )
}

impl Group {
    /// Whether `round` is, or will be, counted here.
    pub fn holds(&self, round: &Round) -> bool {
        self.key == key(round.session.seat(), round.setup(), round.daily().is_some())
    }

    /// The average number of guesses in the games won.
    pub fn average(&self) -> Option<f64> {
        let total: u64 = self
            .histogram
            .iter()
            .zip(1..)
            .map(|(games, guesses)| games * guesses)
            .sum();
        (self.won > 0).then(|| total as f64 / self.won as f64)
    }

    pub fn best(&self) -> Option<usize> {
        self.histogram
            .iter()
            .position(|&games| games > 0)
            .map(|at| at + 1)
    }

    pub fn worst(&self) -> Option<usize> {
        (self.won > 0).then_some(self.histogram.len())
    }

    fn extend_streak(&mut self, won: bool) {
        self.streak = if won { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }

    fn count_days(&mut self, days: &BTreeMap<Day, Outcome>, today: Day) {
        let mut next = None;
        // Only a puzzle that was begun on its own date belongs to a streak.
        for (day, outcome) in days.iter().filter(|(day, it)| **day == it.day) {
            if next != Some(day.number()) {
                self.streak = 0;
            }
            self.extend_streak(outcome.won);
            next = Some(day.number() + 1);
        }
        // Today's puzzle is still open, so only a day before it can have been missed.
        if next < Some(today.number()) {
            self.streak = 0;
        }
    }
}

/// Adds up games into groups.
#[derive(Debug, Default)]
pub struct Statistics {
    index: BTreeMap<Key, usize>,
    /// Each with the first result of every date's puzzle.
    groups: Vec<(Group, BTreeMap<Day, Outcome>)>,
}

impl Statistics {
    /// The number that [`Statistics::add`] takes for games of this kind.
    pub fn group(&mut self, seat: Seat, setup: &Setup, daily: bool) -> usize {
        *self
            .index
            .entry(key(seat, setup, daily))
            .or_insert_with(|| {
                self.groups
                    .push((empty_group(seat, setup, daily), BTreeMap::new()));
                self.groups.len() - 1
            })
    }

    /// Counts a game. They must come in the order in which they were finished, since a date's puzzle
    /// counts once, by its first result.
    pub fn add(&mut self, group: usize, outcome: Outcome) {
        let (group, days) = &mut self.groups[group];
        match outcome.daily {
            Some(date) if days.contains_key(&date) => return,
            Some(date) => _ = days.insert(date, outcome),
            None => group.extend_streak(outcome.won),
        }
        group.played += 1;
        if outcome.won && outcome.guesses > 0 {
            group.won += 1;
            group
                .histogram
                .resize(group.histogram.len().max(outcome.guesses), 0);
            group.histogram[outcome.guesses - 1] += 1;
        }
    }

    /// The groups, by game and then by seat, each game's daily puzzles first.
    pub fn finish(self, today: Day) -> Vec<Group> {
        let finish = |&number: &usize| {
            let (group, days) = &self.groups[number];
            let mut group = group.clone();
            if group.daily {
                group.count_days(days, today);
            }
            group
        };
        self.index.values().map(finish).collect()
    }
}

fn empty_group(seat: Seat, setup: &Setup, daily: bool) -> Group {
    let (summary, series) = (setup.counted_as().summary(), setup.series());
    // An evil host is no random draw, and a user's own list would need a search.
    let (rules, rated) = match seat {
        _ if daily => (series.daily_name(None), Rules::new(series.options()).ok()),
        Seat::Evil => (summary + ", evil", None),
        _ => (summary, setup.rules(|_| None).ok()),
    };
    Group {
        seat,
        game: setup.game,
        daily,
        rules,
        played: 0,
        won: 0,
        histogram: Vec::new(),
        streak: 0,
        best_streak: 0,
        par: rated.and_then(|rules| rules.par()),
        key: key(seat, setup, daily),
    }
}
