//! Spells a word as the game does.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub(super) const LENGTH: usize = 5;

/// The word without accents and ligatures; `None` for another length, a name or a phrase.
pub(super) fn spell(word: &str, own_letters: &str) -> Option<String> {
    // Folding never shortens a composed word.
    if word.chars().count() > LENGTH {
        return None;
    }
    let mut spelled = String::new();
    for letter in word.chars() {
        match letter {
            'æ' => spelled.push_str("ae"),
            'œ' => spelled.push_str("oe"),
            'ĳ' => spelled.push_str("ij"),
            _ if own_letters.contains(letter) => spelled.push(letter),
            _ => spelled.extend(letter.nfd().filter(|&c| !is_combining_mark(c))),
        }
    }
    let is_letter = |c: char| c.is_ascii_lowercase() || own_letters.contains(c);
    (spelled.chars().count() == LENGTH && spelled.chars().all(is_letter)).then_some(spelled)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accents_and_ligatures_fold_but_own_letters_stay() {
        for (word, own_letters, spelled) in [
            ("cañón", "ñ", "cañon"),
            ("señor", "", "senor"),
            ("maçãs", "", "macas"),
            ("cœur", "", "coeur"),
            ("æquo", "", "aequo"),
            ("prĳs", "", "prijs"),
        ] {
            assert_eq!(spell(word, own_letters).as_deref(), Some(spelled));
        }
    }

    #[test]
    fn names_phrases_and_other_lengths_are_no_words() {
        for word in ["Paris", "Évora", "l'eau", "e-pos", "prof.", "cœurs", "año"] {
            assert_eq!(spell(word, "ñ"), None, "{word}");
        }
    }
}
