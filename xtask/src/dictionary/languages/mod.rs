//! The five-letter words of the languages other than English.

mod hunspell;
mod notices;
mod recipe;
mod sources;
mod spelling;
mod standing;

use std::path::Path;

use anyhow::{Context, Result};

use super::packing::Words;
pub(super) use notices::notices;
use recipe::Labels;
use sources::Source;
use spelling::LENGTH;

struct Language {
    code: &'static str,
    /// The marked letters that do not fold.
    own_letters: &'static str,
    source: Source,
}

const LANGUAGES: [Language; 4] = [
    Language {
        code: "es",
        own_letters: "ñ",
        source: Source::Hunspell("hunspell/es_ES"),
    },
    Language {
        code: "fr",
        own_letters: "",
        source: Source::Hunspell("hunspell/fr"),
    },
    Language {
        code: "pt",
        own_letters: "",
        // Endings in -a, -e and -o are left out: as many nouns as verb forms have them.
        source: Source::List {
            path: "dict/portuguese",
            inflections: "s> es> as>ar es>ar es>er es>ir am>ar am>er am>ir em>ar em>er em>ir \
                ai>ar ei>ar ei>er ou>ar eu>er iu>ir i>er i>ir ia>er ia>ir ava>ar",
        },
    },
    Language {
        code: "nl",
        own_letters: "",
        source: Source::List {
            path: "dict/dutch",
            inflections: "s> t>en te>en de>en",
        },
    },
];

/// Each file's name and words.
pub(super) fn lists(share: &Path) -> Result<Vec<(String, Words)>> {
    let list = |language: &Language| {
        let code = language.code;
        let spell = |word: &str| spelling::spell(word, language.own_letters);
        let words = language.source.read(share, spell)?;
        let words = Labels::read(code, spell)
            .and_then(|labels| recipe::grade(words, &labels))
            .with_context(|| format!("in xtask/dictionary/{code}"))?;
        Ok((format!("{code}/{LENGTH}.txt"), words))
    };
    LANGUAGES.iter().map(list).collect()
}
