//! A round graded against perfect play, from what the guesser knew at each turn.

use std::ops::RangeInclusive;

use super::appraiser::Appraiser;
use super::worth::Worth;
use crate::error::Result;
use crate::games::Hint;
use crate::games::Mode;
use crate::games::hilo::Interval;
use crate::session::{Session, Status};
use crate::solver::Budget;

/// A graded round. All figures are in guesses, and they add up exactly:
/// `used + remaining = par + all costs - all luck`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// What perfect play expects before the first guess.
    pub par: f64,
    /// Whether `par` is exact.
    pub par_proven: bool,
    /// What perfect play still expects in a round that was left or given up; otherwise 0.
    pub remaining: f64,
    /// Whether the secret was found.
    pub won: bool,
    /// Whether every figure is exact, not an estimate.
    pub proven: bool,
    /// One grade for each guess used.
    pub turns: Vec<Grade>,
}

/// One turn of a [`Review`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Grade {
    /// The guess.
    pub guess: String,
    /// Its hint.
    pub hint: Hint,
    /// The candidates before the guess.
    pub before: u128,
    /// The candidates after the hint.
    pub after: u128,
    /// The best guess known. Others may be as good.
    pub best: String,
    /// The guesses expected after this guess, less those after the best. It is negative only if
    /// the guess lowered the chance to win, or is one that the computer may not make.
    pub cost: f64,
    /// The guesses expected before the hint, less those after it.
    pub luck: f64,
    /// The chance to win that the guess gave away, from 0 to 1.
    pub win_chance_lost: f64,
    /// Whether these figures are exact, not estimates.
    pub proven: bool,
    /// The clue by which the hard mode in force forbids this guess, which was made elsewhere.
    pub forbidden_by: Option<String>,
    /// Whether the hint ruled out the last answer, so that rarer words count from here on.
    pub widened: bool,
    /// A clue by which the guess could not be the secret, such as "guess 1 (STARE) showed that
    /// the word has no A". Such a guess may still be the best.
    pub ignored_clue: Option<String>,
    /// In a game of numbers, those possible before the guess.
    pub range: Option<RangeInclusive<i64>>,
    /// In a game of numbers, every guess that is as good as `best`.
    pub best_range: Option<RangeInclusive<i64>>,
}

/// The search's findings about one position, and about the guess made there.
struct Findings {
    secrets: u128,
    widened: bool,
    interval: Option<Interval>,
    best_guess: String,
    best: Worth,
    /// The same as `best` where no guess was made.
    played: Worth,
}

impl Findings {
    fn proven(&self) -> bool {
        self.best.proven && self.played.proven
    }

    fn per_secret(&self, amount: u128) -> f64 {
        amount as f64 / self.secrets as f64
    }
}

impl Session {
    /// Grades the guesses so far against perfect play. It may show the secret, so offer it to a
    /// player only when the round is over.
    ///
    /// ```
    /// use guesswork::{Budget, Game, Rules, Session};
    ///
    /// let mut round = Session::play(&Rules::usual(Game::HiLo), "42")?;
    /// round.guess("10")?;
    /// let review = round.review(&Budget::default())?;
    /// assert_eq!((review.par, review.turns[0].best.as_str()), (5.8, "50"));
    /// assert!(review.turns[0].cost > 0.0);
    /// # Ok::<(), guesswork::Error>(())
    /// ```
    pub fn review(&self, budget: &Budget) -> Result<Review> {
        self.check_hints()?;
        let won = self.status() == Status::Won;
        let open = !won && self.tries_left() != Some(0);
        let findings = self.examine_all(self.moves().len() + usize::from(open), budget)?;
        let turns = (0..self.moves().len()).map(|turn| self.grade(turn, &findings));
        let unplayed = findings.get(self.moves().len());
        Ok(Review {
            par: findings[0].per_secret(findings[0].best.tally.total),
            par_proven: findings[0].best.proven,
            remaining: unplayed.map_or(0.0, |last| last.per_secret(last.best.tally.total)),
            won,
            proven: findings.iter().all(Findings::proven),
            turns: turns.collect::<Result<_>>()?,
        })
    }

    /// The late positions are cheap, so they come first, but they leave the opening its share.
    /// Any time that it does not need goes back to them.
    fn examine_all(&self, positions: usize, budget: &Budget) -> Result<Vec<Findings>> {
        let mut findings = Vec::with_capacity(positions);
        let later_turns = budget.share(0.55);
        for turn in (1..positions).rev() {
            findings
                .push(self.examine(turn, &later_turns.share(if turn == 1 { 1.0 } else { 0.5 }))?);
        }
        findings.push(self.examine(0, budget)?);
        findings.reverse();
        for turn in (1..positions).rev() {
            if !findings[turn].proven() && !budget.is_spent() {
                let again = self.examine(turn, budget)?;
                if again.proven() {
                    findings[turn] = again;
                }
            }
        }
        Ok(findings)
    }

    fn appraiser(&self, turn: usize) -> Result<Appraiser<'_>> {
        Appraiser::new(self.rules(), &self.moves()[..turn], self.known_secret())
    }

    fn examine(&self, turn: usize, budget: &Budget) -> Result<Findings> {
        let mut appraiser = self.appraiser(turn)?;
        let guess = self.moves().get(turn).map(|(guess, _)| guess);
        let own_share = if appraiser.is_booked() { 1.0 } else { 0.5 };
        let played = guess
            .map(|guess| appraiser.evaluate(guess, &budget.share(own_share)))
            .transpose()?;
        let (mut best_guess, mut best) = appraiser.rank(1, budget)?.swap_remove(0);
        let mut played = played.unwrap_or(best);
        if let Some(guess) = guess {
            // Two estimates of one guess are one estimate, and a listed guess never beats the best.
            if *guess == best_guess && !played.tally.beats(best.tally) {
                played = Worth {
                    proven: played.proven || best.proven,
                    ..best
                };
            } else if played.tally.beats(best.tally) && self.computer_may_play(turn) {
                (best_guess, best) = (
                    guess.clone(),
                    Worth {
                        proven: false,
                        ..played
                    },
                );
            }
        }
        let (secrets, widened, interval) =
            (appraiser.count(), appraiser.widened(), appraiser.interval());
        Ok(Findings {
            secrets,
            widened,
            interval,
            best_guess,
            best,
            played,
        })
    }

    fn forbidding_clue(&self, turn: usize) -> Option<String> {
        let (rules, guess) = (self.rules(), &self.moves()[turn].0);
        rules.ignored_clue(rules.options().mode, &self.moves()[..turn], guess)
    }

    fn computer_may_play(&self, turn: usize) -> bool {
        self.rules()
            .rulebook()
            .computer_knows(&self.moves()[turn].0)
            && self.forbidding_clue(turn).is_none()
    }

    fn grade(&self, turn: usize, findings: &[Findings]) -> Result<Grade> {
        let (rules, played) = (self.rules(), &self.moves()[turn]);
        let (here, next) = (&findings[turn], findings.get(turn + 1));
        let (after, widened_after) = match next {
            Some(next) => (next.secrets, next.widened),
            None if rules.is_win(played) => (1, here.widened),
            None => self
                .appraiser(turn + 1)
                .map(|last| (last.count(), last.widened()))?,
        };
        let expected = here.per_secret(here.played.tally.total);
        let expected_after = 1.0 + next.map_or(0.0, |next| next.per_secret(next.best.tally.total));
        let range = |interval: Interval| interval.ends().0..=interval.ends().1;
        let tries_left = rules.tries_after(&self.moves()[..turn]);
        Ok(Grade {
            guess: played.0.clone(),
            hint: rules.rulebook().hint(&played.0, played.1),
            before: here.secrets,
            after,
            best: here.best_guess.clone(),
            cost: expected - here.per_secret(here.best.tally.total),
            luck: expected - expected_after,
            win_chance_lost: here.per_secret(
                here.best
                    .tally
                    .found
                    .saturating_sub(here.played.tally.found),
            ),
            proven: here.proven() && next.is_none_or(|next| next.best.proven),
            forbidden_by: self.forbidding_clue(turn),
            widened: widened_after && !here.widened,
            ignored_clue: rules.ignored_clue(Mode::Ultra, &self.moves()[..turn], &played.0),
            range: here.interval.map(range),
            best_range: here
                .interval
                .map(|interval| range(interval.best_guesses(tries_left))),
        })
    }
}
