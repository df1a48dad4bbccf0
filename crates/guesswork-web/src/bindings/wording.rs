//! The sentences that only the page needs.

use guesswork::{Game, Hint, Mark, Seat, Session, Turn, Verdict, View};
use guesswork_app::{captions, phrases};

/// How hints are read where they are pictures, not signs.
pub(super) fn explanation(game: Game) -> &'static str {
    match game {
        Game::Hidden => "A letter is marked whenever the word has it, however often you play it.",
        Game::Word => "Repeats are counted: a letter is marked only as often as the word has it.",
        Game::Code => {
            "The pins count your digits that are in place and misplaced, but do not say which."
        }
        other => other.legend(),
    }
}

pub(super) fn prompt(session: &Session, view: &View) -> String {
    if let Some(outcome) = captions::outcome(session) {
        return outcome;
    }
    let (subject, used) = (session.rules().subject(), view.turns.len());
    let left = view.tries_left.map_or(String::new(), |left| {
        format!(" {} left.", phrases::tries(left.into()))
    });
    let numbers = session.rules().game() == Game::HiLo;
    match (session.seat(), &view.pending) {
        (Seat::Think, Some(guess)) if used == 0 => format!("Think of {subject}. Is it {guess}?"),
        (Seat::Think, Some(guess)) if numbers => {
            format!("Is your number higher or lower than {guess}?")
        }
        (Seat::Think, Some(guess)) => format!("Is it {guess}? Give me the hint."),
        (Seat::Think, None) if used == 0 => format!("Think of {subject}."),
        (Seat::Think, None) => "Let me think…".into(),
        (Seat::Assist, Some(guess)) => format!("Which hint did {guess} get?"),
        (Seat::Assist, None) => format!("Enter the guess that you play.{left}"),
        (Seat::Evil, _) if used == 0 => format!("Corner {subject}. The host dodges."),
        _ => format!("Find {subject}.{left}"),
    }
}

/// A thinker speaks of the secret, and a host of the guess.
pub(super) fn verdict(verdict: Verdict, seat: Seat) -> String {
    match (verdict, seat) {
        (Verdict::Correct, _) => "Correct".into(),
        (Verdict::High, Seat::Think) => "Lower".into(),
        (Verdict::Low, Seat::Think) => "Higher".into(),
        _ => format!("{verdict}, {}", captions::verdict_meaning(verdict)),
    }
}

pub(super) fn spoken(number: usize, turn: &Turn, session: &Session) -> String {
    let meaning = |mark| captions::mark_meaning(session.rules().game(), mark);
    let hint = match &turn.hint {
        Hint::Number(said) => verdict(*said, session.seat()),
        Hint::Word(letters) => {
            let said = letters
                .iter()
                .map(|(letter, mark)| format!("{letter} {}", meaning(*mark)));
            said.collect::<Vec<_>>().join(", ")
        }
        Hint::Code { exact, misplaced } => format!(
            "{exact} {}, {misplaced} {}",
            meaning(Mark::InPlace),
            meaning(Mark::Elsewhere)
        ),
        other => other.to_string(),
    };
    format!("Guess {number}, {}: {hint}.", turn.guess)
}
