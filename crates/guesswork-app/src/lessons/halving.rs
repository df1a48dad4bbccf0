//! "Why seven tries?": binary search over a range, as a tree and as a table.

use guesswork::{
    Budget, Error, Game, Goal, Options, Rules, Seat, Session, Solution, Status, Tries,
};
use serde::Serialize;

use crate::fault::Fault;
use crate::rules::fields::{self, Fields};
use crate::screens::board::{self, Row, Scale};
use crate::wording::phrases::{self, counted, grouped};

/// Deeper levels have more nodes than a screen has pixels across.
const DRAWN_LEVELS: usize = 10;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Halving {
    finding: String,
    detail: String,
    tries: usize,
    /// The label of the line below the last try.
    limit: String,
    levels: Vec<Level>,
    /// Parents come before their children.
    nodes: Vec<TreeNode>,
    /// Set where the tree is deeper than its drawing.
    cut_short: Option<String>,
    trace: Option<Trace>,
    /// Why the secret could not be traced.
    untraced: Option<String>,
}

/// The numbers found with one count of guesses.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Level {
    found: String,
    /// How many numbers so many tries could cover.
    reach: String,
    /// Against the fullest level, from 0 to 1.
    share: f64,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TreeNode {
    number: String,
    /// The guesses that find it.
    level: usize,
    at: f64,
    parent: Option<usize>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Trace {
    finding: String,
    /// The whole line, also where it runs past the tries.
    rows: Vec<Row>,
}

fn solve(rules: &Rules) -> Result<Solution, Error> {
    rules.solve(&Goal::default(), &Budget::default())
}

fn unlimited(min: i64, max: i64) -> Result<Rules, Error> {
    let mut options = Options::new(Game::HiLo);
    (options.min, options.max, options.tries) = (min, max, Tries::Unlimited);
    Rules::new(options)
}

impl Halving {
    /// For the range and the tries in `fields`. A `secret` that is not blank is traced.
    pub fn of(fields: &Fields, secret: &str) -> Result<Self, Fault> {
        let options = fields::read(Game::HiLo, Seat::Play, fields)?;
        let scale = Scale {
            min: options.min,
            max: options.max,
        };
        let rules = Rules::new(options)?;
        let (limited, whole) = (solve(&rules)?, solve(&unlimited(scale.min, scale.max)?)?);
        let tries = rules.tries().map_or(whole.worst(), |tries| tries as usize);
        let (given, needed) = (
            phrases::tries(tries as u128),
            phrases::tries(whole.worst() as u128),
        );
        let numbers = counted(whole.secrets, "number", "numbers");
        let finding = match whole.secrets - limited.found {
            0 => format!(
                "With {given}, halving finds every number from {} to {}.",
                scale.min, scale.max
            ),
            missed => format!(
                "With {given}, halving finds {} of {numbers}, and misses {}.",
                grouped(limited.found),
                grouped(missed)
            ),
        };
        let fullest = whole.histogram.iter().copied().max().unwrap_or(1);
        let levels = whole
            .histogram
            .iter()
            .zip(1..)
            .map(|(&found, guesses)| Level {
                found: grouped(found),
                reach: grouped((1u128 << guesses) - 1),
                share: found as f64 / fullest as f64,
            });
        let traced = (!secret.trim().is_empty()).then(|| trace(&rules, scale, secret));
        let mut nodes = Vec::new();
        grow(&mut nodes, scale, (scale.min, scale.max), None)?;
        Ok(Self {
            finding,
            detail: format!(
                "For {numbers} it takes {needed} at worst and {:.2} on average. No other way does better.",
                whole.average()
            ),
            tries,
            limit: format!("Out of reach with {given}"),
            levels: levels.collect(),
            nodes,
            untraced: traced
                .as_ref()
                .and_then(|traced| traced.as_ref().err())
                .map(Error::to_string),
            trace: traced.and_then(Result::ok),
            cut_short: (whole.worst() > DRAWN_LEVELS).then(|| {
                format!(
                    "The picture shows the first {DRAWN_LEVELS} of {} levels.",
                    whole.worst()
                )
            }),
        })
    }
}

fn grow(
    nodes: &mut Vec<TreeNode>,
    scale: Scale,
    (low, high): (i64, i64),
    parent: Option<usize>,
) -> Result<(), Error> {
    let level = parent.map_or(1, |parent| nodes[parent].level + 1);
    let number = solve(&unlimited(low, high)?)?.opener;
    let middle: i64 = number.parse().expect("a guess at a number is a number");
    let (point, here) = (scale.point(middle), Some(nodes.len()));
    nodes.push(TreeNode {
        number,
        level,
        at: point.from.midpoint(point.to),
        parent,
    });
    if level < DRAWN_LEVELS && low < middle {
        grow(nodes, scale, (low, middle - 1), here)?;
    }
    if level < DRAWN_LEVELS && middle < high {
        grow(nodes, scale, (middle + 1, high), here)?;
    }
    Ok(())
}

/// Halving's guesses against one secret.
fn trace(rules: &Rules, scale: Scale, secret: &str) -> Result<Trace, Error> {
    let endless = unlimited(scale.min, scale.max)?;
    let secret = endless.read_guess(secret)?;
    let mut round = Session::play(&endless, &secret)?;
    while round.status() == Status::Playing {
        for advice in round.advise(1, &Budget::default())? {
            round.guess(&advice.guess)?;
        }
    }
    let rows = board::rows(&round);
    let takes = format!("{secret} takes {}", phrases::guesses(rows.len() as u128));
    let finding = match rules.tries() {
        Some(tries) if rows.len() > tries as usize => format!(
            "{takes}, so it is out of reach with {}.",
            phrases::tries(tries.into())
        ),
        _ => format!("{takes}."),
    };
    Ok(Trace { finding, rows })
}
