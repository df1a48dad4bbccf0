//! Short words for the pictures of a round: what a sign means, whose turn it is, and how it ended.

use guesswork::{Game, Mark, Seat, Session, Status, Verdict};

use crate::catalog::SEATS;
use crate::coaching::luck_label;
use crate::phrases::guesses;

/// What a mark says about a letter, or about one of a code's digits.
pub fn mark_meaning(game: Game, mark: Mark) -> &'static str {
    match (game, mark) {
        (_, Mark::InPlace) => "in place",
        (Game::Code, Mark::Elsewhere) => "misplaced",
        (Game::Hidden, Mark::Elsewhere) => "in the word",
        (_, Mark::Elsewhere) => "elsewhere",
        (_, Mark::Absent) => "not in it",
    }
}

/// What a verdict says about the guess.
pub fn verdict_meaning(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::High => "too high",
        Verdict::Low => "too low",
        Verdict::Correct => "found",
    }
}

/// A seat as menus name it.
pub fn seat_title(seat: Seat) -> &'static str {
    SEATS
        .iter()
        .find(|(listed, ..)| *listed == seat)
        .map_or("", |(_, title, _)| title)
}

/// The sentence that opens a round.
pub fn opening(session: &Session) -> String {
    let subject = session.rules().subject();
    match session.seat() {
        Seat::Evil => format!("Find {subject}. I will dodge for as long as I can."),
        Seat::Think => format!("Think of {subject}."),
        Seat::Assist => format!("Your game is about {subject}."),
        _ => format!("I picked {subject}."),
    }
}

/// How a round ended; `None` while it goes on.
pub fn outcome(session: &Session) -> Option<String> {
    let view = session.view();
    let used = guesses(view.turns.len() as u128);
    Some(match (session.seat(), view.status, view.secret) {
        (_, Status::Playing, _) => return None,
        (Seat::Think, Status::Won, _) => format!("I found it in {used}."),
        (Seat::Think, ..) => format!("You win: I did not find it in {used}."),
        (_, Status::Won, _) => format!("Well done: found in {used}."),
        (_, _, Some(secret)) => format!("The secret was {secret}."),
        _ => "The round is over.".into(),
    })
}

/// What the two figures of a review's turn mean.
pub fn review_terms(seat: Seat) -> String {
    format!(
        "In guesses: cost is what a choice gave away, and {} what its hint saved.",
        luck_label(seat)
    )
}

/// What a heading over stored games adds for their seat.
pub fn guesser(seat: Seat) -> &'static str {
    if seat == Seat::Think {
        ", the computer guessing"
    } else {
        ""
    }
}

/// The figure to hold a player's average against.
pub fn par(average: f64) -> String {
    format!("Perfect play averages {average:.2}.")
}
