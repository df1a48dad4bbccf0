//! Equations and their hints as people type them.

use super::arithmetic::{OPERATORS, Value};
use crate::error::{Error, ErrorKind, Result, quoted};
use crate::games::marks;
use crate::games::rulebook::unreadable;
use crate::games::scoring::{Mark, Pattern, pack_marks};

/// The symbol that a typed character stands for.
pub(super) fn symbol(typed: char) -> Option<char> {
    match typed {
        '0'..='9' | '+' | '-' | '*' | '/' | '=' => Some(typed),
        '×' | 'x' | 'X' => Some('*'),
        '÷' => Some('/'),
        // The true minus sign, and the dash that a word processor makes of a hyphen.
        '\u{2212}' | '\u{2013}' => Some('-'),
        _ => None,
    }
}

/// The symbols of `text`, without its spaces.
pub(super) fn plain(text: &str) -> Result<String> {
    let read = |typed: char| {
        symbol(typed).ok_or_else(|| {
            let typed = quoted(&typed.to_string());
            unreadable(format!(
                "An equation has digits, + - * / and =, but no {typed}."
            ))
        })
    };
    let typed = text.chars().filter(|typed| !typed.is_whitespace());
    typed.map(read).collect()
}

pub(super) fn read_equation(text: &str, length: usize) -> Result<String> {
    let equation = plain(text)?;
    if equation.len() != length {
        let typed = equation.len();
        return Err(unreadable(format!("Type {length} symbols, not {typed}.")));
    }
    let (left, right) = match equation.split('=').collect::<Vec<_>>()[..] {
        [left, right] => (left, right),
        [_] => return Err(unreadable("An equation needs an = sign.")),
        _ => return Err(unreadable("An equation has only one = sign.")),
    };
    if right.is_empty() || right.contains(OPERATORS) {
        return Err(unreadable("After = comes one whole number, 0 or more."));
    }
    let (value, result) = (left_side(left)?, number(right)?);
    if value.whole_within(result, result).is_none() {
        let cause = format!("{left} is {value}, not {result}.");
        return Err(Error::new(ErrorKind::NotAllowed, cause));
    }
    Ok(equation)
}

fn left_side(left: &str) -> Result<Value> {
    if !left.contains(OPERATORS) {
        return Err(unreadable("Before = there must be one of + - * /."));
    }
    let mut operands = left.split(OPERATORS).map(|digits| match digits {
        "" => Err(unreadable("Each of + - * / needs a number on both sides.")),
        "0" => Err(unreadable("The numbers before = are 1 or more.")),
        _ => number(digits),
    });
    let first = operands.next().expect("a split gives at least one part")?;
    let operators = left.chars().filter(|sign| OPERATORS.contains(sign));
    (operators.zip(operands)).try_fold(Value::of(first), |value, (operator, operand)| {
        Ok(value.then(operator, operand?))
    })
}

fn number(digits: &str) -> Result<i64> {
    if digits.len() > 1 && digits.starts_with('0') {
        return Err(unreadable(format!(
            "A number cannot start with 0, as {digits} does."
        )));
    }
    Ok(digits.parse().expect("a few digits make a number"))
}

pub(super) fn read_hint(text: &str, length: usize) -> Result<Pattern> {
    const FORMS: &str = "Use g for in place, y for elsewhere and b for absent; or 2, 1 and 0.";
    let marks: Option<Vec<Mark>> = marks::signs(text).map(marks::colour).collect();
    match marks {
        Some(marks) if marks.len() == length => Ok(pack_marks(&marks)),
        Some(marks) => Err(unreadable(format!(
            "The hint needs {length} marks, not {}. {FORMS}",
            marks.len()
        ))),
        None => Err(unreadable(format!("That is no hint. {FORMS}"))),
    }
}
