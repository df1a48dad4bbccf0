//! A review: a table of turns, remarks on them, and one closing sentence.

use guesswork::{Review, Seat};
use guesswork_shared::coaching;
use guesswork_shared::phrases::{grouped, signed};

use super::table;

pub(crate) fn lines(review: &Review, seat: Seat) -> Vec<String> {
    let luck = if seat == Seat::Evil { "Host" } else { "Luck" };
    let mut rows = vec![table::header(&[
        "Turn", "Guess", "Hint", "Before", "After", "Best", "Cost", luck, "",
    ])];
    let mut remarks = Vec::new();
    for (turn, number) in review.turns.iter().zip(1..) {
        rows.push(vec![
            format!("#{number}"),
            turn.guess.clone(),
            turn.hint.to_string(),
            grouped(turn.before),
            grouped(turn.after),
            turn.best.clone(),
            signed(turn.cost).trim_start_matches('+').to_owned(),
            signed(turn.luck),
            if turn.proven {
                String::new()
            } else {
                "estimate".into()
            },
        ]);
        let said = coaching::remarks(turn);
        if !said.is_empty() {
            remarks.push(format!("Turn {number}: {}", said.join(" ")));
        }
    }
    let mut lines = table::lines("<<<>><>><", &rows);
    lines.push(String::new());
    lines.extend(remarks);
    lines.push(coaching::verdict(review, seat));
    lines
}
