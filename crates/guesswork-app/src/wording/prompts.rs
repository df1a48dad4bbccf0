//! What a round says to the player.

use guesswork::internal::{describe, only_unlisted};
use guesswork::{Error, Game, Rules, Seat};

use super::phrases::{self, capitalized, listed};

pub const THINKERS_LEGEND: &str =
    "Say whether your number is higher or lower than my guess, or that I found it.";

/// How a round begins, in a sentence.
pub fn opening(rules: &Rules, seat: Seat) -> String {
    let subject = rules.subject();
    match seat {
        Seat::Evil => format!("Find {subject}. I will dodge for as long as I can."),
        Seat::Think => format!("Think of {subject}."),
        Seat::Assist => format!("Your game is about {subject}."),
        _ => format!("I picked {subject}."),
    }
}

pub(crate) fn tries_left(left: Option<u32>) -> String {
    left.map_or(String::new(), |left| {
        format!(" {} left.", phrases::tries(left.into()))
    })
}

/// A conflict, for a board on which its rows are marked.
pub(crate) fn conflict(game: Game, conflict: &Error) -> String {
    let numbers: Vec<String> = conflict.turns().iter().map(usize::to_string).collect();
    let count = numbers.len();
    let (rows, remedy) = match count {
        ..=1 => (format!("row {}", listed(numbers)), "Check its hint."),
        _ => (
            format!("rows {}", listed(numbers)),
            "Change the one that is wrong.",
        ),
    };
    let secret = describe(game).noun.0;
    match count {
        _ if only_unlisted(conflict) => {
            format!("No {secret} that I know fits {rows}. {remedy} Or the {secret} is new to me.")
        }
        ..=1 => format!("No {secret} fits {rows}. {remedy}"),
        2 => format!("{} cannot both be right. {remedy}", capitalized(&rows)),
        _ => format!("{} cannot all be right. {remedy}", capitalized(&rows)),
    }
}
