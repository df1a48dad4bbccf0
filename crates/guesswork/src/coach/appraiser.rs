//! What guesses are worth at one moment of a round: by formula, from the book, or by search.

use super::book;
use super::worth::Worth;
use crate::error::{Error, ErrorKind, Result};
use crate::games::Move;
use crate::games::hilo::{Interval, number};
use crate::games::possible::Possible;
use crate::rules::Rules;
use crate::session::Pool;
use crate::solver::{Budget, Search, Value};

pub(super) struct Appraiser<'a> {
    rules: &'a Rules,
    moves: &'a [Move],
    pool: Pool,
    book: Vec<(String, Worth)>,
    search: Option<Search>,
}

impl<'a> Appraiser<'a> {
    /// For the position after `moves`. A `secret` joins the candidates once no answer fits.
    pub(super) fn new(rules: &'a Rules, moves: &'a [Move], secret: Option<String>) -> Result<Self> {
        let pool = Pool::of(rules, moves)?.with_secret(secret);
        if pool.secrets.count() == 0 {
            return Err(Error::new(
                ErrorKind::Data,
                "No word that I know fits these hints.",
            ));
        }
        let book = if moves.is_empty() {
            book::openers(rules)
        } else {
            Vec::new()
        };
        Ok(Self {
            rules,
            moves,
            pool,
            book,
            search: None,
        })
    }

    pub(super) fn count(&self) -> u128 {
        self.pool.secrets.count()
    }

    pub(super) fn widened(&self) -> bool {
        self.pool.widened
    }

    pub(super) fn per_secret(&self, amount: u128) -> f64 {
        amount as f64 / self.count() as f64
    }

    pub(super) fn interval(&self) -> Option<Interval> {
        match self.pool.secrets {
            Possible::Numbers(interval) => Some(interval),
            Possible::Listed(_) => None,
        }
    }

    /// Up to `count` guesses, best first, and at least one. Each is proven only if its place is.
    pub(super) fn rank(&mut self, count: usize, budget: &Budget) -> Result<Vec<(String, Worth)>> {
        if let Some(interval) = self.interval() {
            let middle = interval.middle().to_string();
            return Ok(vec![(middle.clone(), self.evaluate(&middle, budget)?)]);
        }
        if !self.book.is_empty() {
            return Ok(self.book.iter().take(count).cloned().collect());
        }
        let placed = |(guess, value): (String, Value)| {
            (guess, Worth::of(value, value.proven && value.placed))
        };
        Ok(self
            .search(budget)?
            .rank(count, budget)
            .into_iter()
            .map(placed)
            .collect())
    }

    /// The worth of any guess, even one that the computer may not make.
    pub(super) fn evaluate(&mut self, guess: &str, budget: &Budget) -> Result<Worth> {
        if let Some(interval) = self.interval() {
            return Ok(Worth {
                tally: interval.tally(number(guess), self.tries_left()),
                proven: true,
            });
        }
        if let Some((_, worth)) = self.book.iter().find(|(opener, _)| opener == guess) {
            return Ok(*worth);
        }
        let value = self.search(budget)?.evaluate(guess, budget);
        Ok(Worth::of(value, value.proven))
    }

    /// Whether ranking needs no search.
    pub(super) fn is_booked(&self) -> bool {
        !self.book.is_empty()
    }

    fn tries_left(&self) -> Option<u32> {
        self.rules.tries_after(self.moves)
    }

    /// Made when first needed, and kept, so that later questions profit from earlier ones.
    fn search(&mut self, budget: &Budget) -> Result<&mut Search> {
        let search = match self.search.take() {
            Some(search) => search,
            None => Search::new(
                &self
                    .rules
                    .listing_at(self.pool.secrets.clone(), self.moves)?,
                budget,
            )?,
        };
        Ok(self.search.insert(search))
    }
}
