//! The coach's findings in plain English. The tone is kind and factual, and an estimate says so.

use guesswork::internal::describe;
use guesswork::{Advice, Board, Candidates, Grade, Review, Seat, Session};

use super::phrases::{NEGLIGIBLE, counted, grouped, percent};

/// Default time limits, in seconds.
pub const ADVICE_SECONDS: f64 = 0.5;
pub const REVIEW_SECONDS: f64 = 2.0;
/// How many guesses advice offers, and how many candidates are named.
pub const ADVICE_COUNT: usize = 5;
pub const SAMPLE_COUNT: usize = 20;

pub const WIDENED: &str = "No likely word fits, so I go on with rarer words.";

/// What is still possible, such as "1 likely word, and 3 rarer ones".
pub fn left(session: &Session, candidates: &Candidates) -> String {
    let count = candidates.count;
    if let Board::Numbers { low, high, .. } = session.view().board {
        return if count == 1 {
            format!("only {low}")
        } else {
            format!("{} numbers, from {low} to {high}", grouped(count))
        };
    }
    let (one, many) = describe(session.rules().game()).noun;
    let of_kind = |kind| counted(count, &format!("{kind} {one}"), &format!("{kind} {many}"));
    match candidates.also_possible as u128 {
        _ if count == 0 => format!("no {one} that I know"),
        _ if candidates.widened => of_kind("rarer"),
        0 => counted(count, one, many),
        rarer => format!(
            "{}, and {}",
            of_kind("likely"),
            counted(rarer, "rarer one", "rarer ones")
        ),
    }
}

/// The condition under which advice holds, while rarer words still fit.
pub fn advice_caveat(candidates: &Candidates) -> Option<&'static str> {
    (candidates.also_possible > 0).then_some("These figures hold if the secret is a likely word.")
}

/// What a guess promises, such as "3.42 guesses expected, 100% to win, could be the secret".
pub fn advice_figures(advice: &Advice) -> String {
    let about = if advice.proven { "" } else { "about " };
    let role = if advice.could_be_secret {
        "could be the secret"
    } else {
        "cannot be the secret"
    };
    let standing = if advice.proven { "" } else { " (estimate)" };
    format!(
        "{about}{:.2} guesses expected, {} to win, {role}{standing}",
        advice.expected,
        percent(advice.win_chance)
    )
}

/// What the review calls luck: against the evil host, nothing is chance.
pub fn luck_label(seat: Seat) -> &'static str {
    if seat == Seat::Evil { "host" } else { "luck" }
}

/// What there is to say about one turn beyond its figures, a sentence each.
pub fn remarks(grade: &Grade) -> Vec<String> {
    let mut remarks = Vec::new();
    let perfect = grade.proven && grade.cost.abs() < 1e-9 && grade.win_chance_lost == 0.0;
    if let (Some(range), Some(best)) = (&grade.range, &grade.best_range)
        && grade.before > 1
    {
        let mut remark = format!(
            "The middle of {} to {} is {}",
            range.start(),
            range.end(),
            grade.best
        );
        if best.start() != best.end() {
            remark += &format!(
                "; anything from {} to {} is as good",
                best.start(),
                best.end()
            );
        }
        remarks.push(remark + ".");
    } else if perfect && grade.guess != grade.best {
        remarks.push("That was as good as the best guess.".into());
    }
    if let Some(clue) = &grade.forbidden_by {
        remarks.push(format!("The hard mode forbids it: {clue}."));
    } else if let Some(clue) = &grade.ignored_clue {
        let but = if perfect {
            " As a probe, it lost nothing."
        } else {
            ""
        };
        remarks.push(format!("It could not be the secret: {clue}.{but}"));
    }
    let it = if grade.proven {
        "It"
    } else {
        "By my estimate it"
    };
    if grade.win_chance_lost > 0.0 {
        let why = if grade.cost < -1e-9 {
            " That gamble is why its cost is below zero."
        } else {
            ""
        };
        remarks.push(format!(
            "{it} lowered the chance to win by {}.{why}",
            percent(grade.win_chance_lost)
        ));
    } else if grade.cost < -1e-9 {
        remarks.push(format!(
            "{it} beats {}, the best of the guesses that I may make.",
            grade.best
        ));
    }
    if grade.widened {
        remarks.push(
            "The hint ruled out every likely word, so rarer words count from here on.".into(),
        );
    }
    remarks
}

/// The closing sentence of a review.
pub fn verdict(review: &Review, seat: Seat) -> String {
    let cost: f64 = review.turns.iter().map(|turn| turn.cost).sum();
    let luck: f64 = review.turns.iter().map(|turn| turn.luck).sum();
    let about = |proven| if proven { "" } else { "about " };
    let amount = |amount: f64| format!("{}{:.2}", about(review.proven), amount.abs());
    let (your, you) = if seat == Seat::Think {
        ("My", "I")
    } else {
        ("Your", "you")
    };
    let choices = match cost {
        _ if cost.abs() < NEGLIGIBLE => "cost nothing".into(),
        _ if cost < 0.0 => format!("saved {}", amount(cost)),
        _ => format!("cost {}", amount(cost)),
    };
    let source = if seat == Seat::Evil {
        "the host"
    } else {
        "luck"
    };
    let fortune = match luck {
        _ if luck.abs() < NEGLIGIBLE => "made no difference".into(),
        _ if luck < 0.0 => format!("added {}", amount(luck)),
        _ if cost >= NEGLIGIBLE => format!("gave back {}", amount(luck)),
        _ => format!("saved {}", amount(luck)),
    };
    let used = review.turns.len();
    let outcome = if review.won {
        format!("{you} took {used}")
    } else if review.remaining > 0.0 {
        format!(
            "after {used} {you} could expect {} more",
            amount(review.remaining)
        )
    } else if used == 1 {
        "the only try was used".into()
    } else {
        format!("all {used} tries were used")
    };
    format!(
        "Perfect play averages {}{:.2} guesses. {your} choices {choices} and {source} {fortune}, so {outcome}.",
        about(review.par_proven),
        review.par
    )
}
