//! The format of the built-in words.

use std::collections::BTreeMap;

/// The words of one file, in order.
pub(super) type Words = BTreeMap<String, Tier>;

/// The first list that holds a word; it is in the later ones too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tier {
    Common,
    Broad,
    Guess,
    /// Only a person may guess it.
    Offensive,
}

/// Writes words of one length in the format that `data/words/README.md` describes.
pub(super) fn pack(words: &Words) -> String {
    let mut text = String::new();
    let mut previous = "";
    for (word, tier) in words {
        let pairs = word.chars().zip(previous.chars());
        let shared = pairs.take_while(|(a, b)| a == b).count();
        // Lines break where the words say, not at a width, so that an edit changes one line.
        if shared >= (word.chars().count() / 2).min(3) {
            text.push(' ');
            text.extend(word.chars().skip(shared));
        } else {
            if !text.is_empty() {
                text.push('\n');
            }
            text.push_str(word);
        }
        text.push_str(match tier {
            Tier::Common => "*",
            Tier::Broad => "+",
            Tier::Guess => "",
            Tier::Offensive => "!",
        });
        previous = word;
    }
    text + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_share_letters_not_bytes() {
        let words = [
            ("dañar", Tier::Common),
            ("daños", Tier::Guess),
            ("ñandu", Tier::Broad),
            ("ñoñez", Tier::Offensive),
        ];
        let words = words.map(|(word, tier)| (word.to_owned(), tier));
        assert_eq!(pack(&words.into()), "dañar* os\nñandu+\nñoñez!\n");
    }
}
