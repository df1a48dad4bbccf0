//! A word's hint as people type it: in signs, colours, digits or emoji squares.

use crate::error::Result;
use crate::games::marks::{self, colour};
use crate::games::rulebook::unreadable;
use crate::games::scoring::{Mark, Pattern, pack_marks};
use crate::words::letters;

pub(super) fn read_hint(guess: &[&str], text: &str, fold_accents: bool) -> Result<Pattern> {
    let typed = marks::signs(text);
    let forms = "Use g for in place, y for elsewhere and b for absent; or 2, 1 and 0; or the letter, + and *.";
    if typed.len() != guess.len() {
        return Err(unreadable(format!(
            "The hint needs {} marks, not {}. {forms}",
            guess.len(),
            typed.len()
        )));
    }
    let read = |notation: &dyn Fn(&str, &str) -> Option<Mark>| {
        let marks: Option<Vec<Mark>> = typed
            .iter()
            .zip(guess)
            .map(|(sign, letter)| notation(sign, letter))
            .collect();
        marks.map(|marks| pack_marks(&marks))
    };
    let as_signs = read(&|sign, letter| match sign {
        "+" => Some(Mark::Elsewhere),
        "*" => Some(Mark::Absent),
        _ => (letters::normalize(sign, fold_accents)? == letter).then_some(Mark::InPlace),
    });
    let as_colours = read(&|sign, _| colour(sign));
    match (as_signs, as_colours) {
        (Some(signs), Some(colours)) if signs != colours => Err(unreadable(
            "That hint reads two ways: as the letters of the guess, all in place, or as colours. \
             Type it in digits: 2 for in place, 1 for elsewhere and 0 for absent.",
        )),
        (Some(pattern), _) | (_, Some(pattern)) => Ok(pattern),
        (None, None) => Err(unreadable(format!(
            "That is no hint for {}. {forms}",
            guess.concat()
        ))),
    }
}
