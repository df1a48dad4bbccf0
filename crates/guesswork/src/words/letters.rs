//! What a letter is, and the one form in which words are kept and compared.

use unicode_segmentation::UnicodeSegmentation;

use super::unicode;

/// The fewest letters in a word.
pub(crate) const MIN_LENGTH: usize = 2;
/// The 3^20 hints of the longest word just fit 32 bits.
pub(crate) const MAX_LENGTH: usize = 20;

/// More than any script puts on one letter. Segmenting a pile of thousands takes very long.
const MOST_MARKS: usize = 8;

const DOT_ABOVE: char = '\u{307}';
const BREVE: char = '\u{306}';

/// The word in capitals and in NFC, with as many letters as before; `None` unless it is all
/// letters.
pub(crate) fn normalize(text: &str, fold_accents: bool) -> Option<String> {
    if text.is_ascii() {
        let is_word = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_alphabetic());
        return is_word.then(|| text.to_ascii_uppercase());
    }
    if text.chars().all(is_simple) {
        let letter = |c| simple_capital(c, fold_accents);
        return Some(text.chars().map(letter).collect());
    }
    normalize_any(text, fold_accents)
}

/// Most European letters, which never combine with a neighbour and so can be taken one by one.
fn is_simple(c: char) -> bool {
    matches!(c, 'A'..='Z' | 'a'..='z' | 'À'..='ſ' | 'Ѐ'..='џ') && !matches!(c, '×' | '÷' | 'İ')
}

fn simple_capital(letter: char, fold_accents: bool) -> char {
    if letter.is_ascii() {
        return letter.to_ascii_uppercase();
    }
    let letter = capital(letter);
    if !fold_accents || letter == 'Й' {
        return letter;
    }
    without_stroke(
        unicode::decomposed(letter.encode_utf8(&mut [0; 4]))
            .next()
            .unwrap_or(letter),
    )
}

fn normalize_any(text: &str, fold_accents: bool) -> Option<String> {
    let mut word = String::with_capacity(text.len());
    let mut base = None;
    let mut marks = 0;
    for c in unicode::decomposed(text) {
        if unicode::is_mark(c) || is_joiner(c) {
            marks += 1;
            let base = base.filter(|_| marks <= MOST_MARKS)?;
            // Turkish İ is the capital of i, so the two must meet at I.
            let is_dot_of_i = base == 'I' && c == DOT_ABOVE;
            if !(is_dot_of_i || fold_accents && is_accent(base, c)) {
                word.push(c);
            }
        } else if c.is_alphabetic() && !c.is_numeric() {
            let letter = capital(c);
            let letter = if fold_accents {
                without_stroke(letter)
            } else {
                letter
            };
            (base, marks) = (Some(letter), 0);
            word.push(letter);
        } else {
            return None;
        }
    }
    Some(if word.is_ascii() {
        word
    } else {
        unicode::composed(&word)
    })
}

/// How many letters a reader sees.
pub(crate) fn length(word: &str) -> usize {
    if word.is_ascii() {
        word.len()
    } else if word.chars().all(is_simple) {
        word.chars().count()
    } else {
        word.graphemes(true).count()
    }
}

/// A letter whose capital would be two letters, such as ß, stays as it is.
fn capital(letter: char) -> char {
    // By way of the small letter, so that ẞ meets ß.
    let small = only(letter.to_lowercase()).unwrap_or(letter);
    only(small.to_uppercase()).unwrap_or(small)
}

fn only(mut chars: impl ExactSizeIterator<Item = char>) -> Option<char> {
    if chars.len() == 1 { chars.next() } else { None }
}

/// Persian and Indic spelling needs these inside words.
fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}')
}

/// Other marks, such as Indic vowel signs or the breve of Й, make a different letter.
fn is_accent(base: char, mark: char) -> bool {
    matches!(mark, '\u{300}'..='\u{36f}') && (base, mark) != ('И', BREVE)
}

/// Unicode does not decompose these.
fn without_stroke(capital: char) -> char {
    match capital {
        'Ø' => 'O',
        'Ł' => 'L',
        'Đ' => 'D',
        'Ħ' => 'H',
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shortcut_for_simple_letters_agrees_with_the_general_way() {
        for letter in ('A'..='\u{500}').filter(|&c| is_simple(c)) {
            let text = format!("é{letter}i");
            for fold in [false, true] {
                assert_eq!(normalize(&text, fold), normalize_any(&text, fold));
            }
            assert_eq!(length(&text), text.graphemes(true).count());
        }
    }
}
