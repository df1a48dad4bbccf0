//! What line mode says. The starts of prompts, of hints and of a loss are fixed.

use clap::builder::styling::{AnsiColor, Style};
use guesswork::{Board, Game, Hint, Mark, Mode, Rules, Seat, Session, Status, Tries};
use guesswork_shared::captions;
use guesswork_shared::history::Round;
use guesswork_shared::phrases::{guesses, tries};

/// The start of a round. `explains` adds how the hints work.
pub(super) fn opening(session: &Session, explains: bool) -> Vec<String> {
    let rules = session.rules();
    let allowance = rules
        .tries()
        .map_or("unlimited tries".into(), |count| tries(count.into()));
    let terms = match session.seat() {
        Seat::Think => promise(rules, &allowance),
        _ => format!("You have {allowance}."),
    };
    let mut lines = vec![format!("{} {terms}", captions::opening(session))];
    if explains && rules.game() != Game::HiLo {
        lines.extend(explanation(session));
        lines.push("Type /help for the commands.".into());
    }
    lines
}

/// The turns of a round that was begun before. They are indented, so as not to pass for hints.
pub(super) fn earlier_turns(session: &Session) -> Vec<String> {
    let turns = session.view().turns;
    let heading = (!turns.is_empty()).then(|| "Your guesses so far:".into());
    let rows = turns
        .iter()
        .zip(1..)
        .map(|(turn, number)| format!("  {number}. {}  {}", turn.guess, painted(&turn.hint)));
    heading.into_iter().chain(rows).collect()
}

/// A daily puzzle that was finished before.
pub(super) fn result(round: &Round) -> Vec<String> {
    let view = round.session.view();
    let day = round
        .daily()
        .map(|day| format!(" for {day}"))
        .unwrap_or_default();
    let how = match view.status {
        Status::Won => format!(", and found it in {}", tries(view.turns.len() as u128)),
        _ => String::new(),
    };
    let mut lines = vec![format!("You have already played the puzzle{day}{how}.")];
    lines.extend(earlier_turns(&round.session).into_iter().skip(1));
    lines.extend(ending(&round.session));
    lines
}

/// Only in `hilo` is the most that the computer can need known without a search.
fn promise(rules: &Rules, allowance: &str) -> String {
    let mut options = rules.options().clone();
    options.tries = Tries::Usual;
    let needed = Rules::new(options)
        .ok()
        .and_then(|usual| usual.tries())
        .filter(|_| rules.game() == Game::HiLo);
    match needed {
        Some(needed) if rules.tries().is_none_or(|tries| tries >= needed) => {
            format!("I need {} at most.", guesses(needed.into()))
        }
        Some(needed) => format!(
            "I may need {}, but have only {allowance}.",
            guesses(needed.into())
        ),
        None => format!("I have {allowance}."),
    }
}

fn explanation(session: &Session) -> Vec<String> {
    let rules = session.rules();
    if (session.seat(), rules.game()) == (Seat::Think, Game::HiLo) {
        return vec![
            "Type h if your number is higher than my guess, l if it is lower, or c if I found it."
                .into(),
        ];
    }
    let mut lines = vec![rules.game().legend().to_owned()];
    if matches!(session.seat(), Seat::Think | Seat::Assist) && rules.game().uses_words() {
        lines.push(
            "You may also type a hint in colours: g for in place, y for elsewhere, b for absent."
                .into(),
        );
    }
    lines.extend(match rules.options().mode {
        Mode::Hard => {
            Some("Hard mode: letters in place stay, and revealed letters must be used.".into())
        }
        Mode::Ultra => Some("Ultra mode: a guess must fit every hint so far.".into()),
        _ => None,
    });
    lines
}

pub(super) fn help(session: &Session) -> Vec<String> {
    let mut lines = explanation(session);
    lines.push("  /left    what is still possible".into());
    lines.push("  /advice  the best guesses".into());
    if matches!(session.seat(), Seat::Think | Seat::Assist) {
        lines.push("  /undo    take back the last answer".into());
    }
    lines.push("  /giveup  end this round as lost".into());
    lines.push("  /quit    leave, which is no loss".into());
    lines
}

pub(super) fn prompt(session: &Session) -> String {
    let view = session.view();
    match (session.seat(), view.pending, view.board) {
        (Seat::Think, _, Board::Numbers { .. }) => {
            "Is your number (h)igher, (l)ower, or is this (c)orrect?".into()
        }
        (_, Some(guess), Board::Numbers { .. }) => format!("Hint for {guess} (HI, LO or CORRECT):"),
        (_, Some(guess), Board::Pegs { .. }) => format!("Hint for {guess} (exact,misplaced):"),
        (_, Some(guess), _) => format!("Hint for {guess}:"),
        _ => view
            .tries_left
            .map_or("Guess:".into(), |left| format!("Guess ({left} left):")),
    }
}

/// The line after an accepted guess.
pub(super) fn reply(hint: &Hint, session: &Session) -> String {
    let view = session.view();
    let meaning = match hint {
        _ if view.status == Status::Won => {
            format!(" - found in {}", tries(view.turns.len() as u128))
        }
        Hint::Number(verdict) => format!(" - {}", captions::verdict_meaning(*verdict)),
        Hint::Code { exact, misplaced } => format!(" - {exact} in place, {misplaced} misplaced"),
        _ => String::new(),
    };
    painted(hint) + &meaning
}

/// Colour only repeats what the signs say.
fn painted(hint: &Hint) -> String {
    let Hint::Word(letters) = hint else {
        return hint.to_string();
    };
    let sign = |letter: &(String, Mark)| {
        let style = match letter.1 {
            Mark::InPlace => AnsiColor::Green.on_default().bold(),
            Mark::Elsewhere => AnsiColor::Yellow.on_default().bold(),
            Mark::Absent => Style::new(),
        };
        format!("{style}{}{style:#}", Hint::Word(vec![letter.clone()]))
    };
    letters.iter().map(sign).collect()
}

pub(super) fn ending(session: &Session) -> Option<String> {
    let view = session.view();
    match (session.seat(), view.status, view.secret) {
        // The reply to the guess has said it all.
        (Seat::Play | Seat::Evil, Status::Won, _) => None,
        // With no full stop, so that a program can take the rest of the line.
        (_, Status::Lost, Some(secret)) => Some(format!("The secret was {secret}")),
        _ => captions::outcome(session),
    }
}
