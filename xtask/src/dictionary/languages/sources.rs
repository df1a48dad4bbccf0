//! Reads a language's words as Debian installs them, and tells base forms from inflections.

use std::collections::{BTreeMap, HashSet};
use std::path::Path;

use anyhow::Result;

use super::hunspell::Affixes;
use crate::dictionary::packing::Tier;
use crate::dictionary::text::read;

pub(super) type Tiers = BTreeMap<String, Tier>;

pub(super) enum Source {
    /// The path of a `.dic` and an `.aff` file, without the extension.
    Hunspell(&'static str),
    /// Every form on a line of its own.
    List {
        path: &'static str,
        /// `ou>ar` says that FALOU is an inflection if FALAR is a word.
        inflections: &'static str,
    },
}

impl Source {
    /// Base forms are broad answers, and inflections are guesses.
    pub(super) fn read(
        &self,
        share: &Path,
        spell: impl Fn(&str) -> Option<String>,
    ) -> Result<Tiers> {
        let mut words = Tiers::new();
        let mut add = |form: &str, is_base: &dyn Fn() -> bool| {
            if let Some(word) = spell(form) {
                let tier = if is_base() { Tier::Broad } else { Tier::Guess };
                let best = words.entry(word).or_insert(tier);
                *best = tier.min(*best);
            }
        };
        match self {
            Self::Hunspell(path) => {
                let path = share.join(path);
                let rules = read(&path.with_extension("aff"))?;
                let affixes = Affixes::parse(&rules)?;
                // The first line is a count.
                for entry in read(&path.with_extension("dic"))?.lines().skip(1) {
                    let (headword, forms) = affixes.expand(entry);
                    for form in forms {
                        add(&form, &|| form == headword);
                    }
                }
            }
            Self::List { path, inflections } => {
                let text = read(&share.join(path))?;
                let forms = text.lines().collect();
                for form in text.lines() {
                    add(form, &|| !is_inflection(form, inflections, &forms));
                }
            }
        }
        Ok(words)
    }
}

fn is_inflection(form: &str, inflections: &str, forms: &HashSet<&str>) -> bool {
    let rules = inflections.split(' ');
    rules
        .filter_map(|rule| rule.split_once('>'))
        .filter_map(|(ending, base)| Some(format!("{}{base}", form.strip_suffix(ending)?)))
        .any(|base| forms.contains(base.as_str()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_inflection_needs_its_base_form() {
        let forms = ["falar", "falou", "gato", "gatos", "lápis"].into();
        let inflected = |form| is_inflection(form, "s> ou>ar", &forms);
        assert!(inflected("falou") && inflected("gatos"));
        assert!(!inflected("falar") && !inflected("lápis"));
    }
}
