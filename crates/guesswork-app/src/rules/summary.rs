//! The rules in a few words.

use guesswork::internal::Field;
use guesswork::{Options, Rules};

use super::table::{self, Kind, Setting};
use crate::wording::phrases;

/// The rules that a form shows, such as "5 letters, 6 tries, hard".
pub fn summary(rules: &Rules) -> String {
    in_words(rules, |setting| setting.link.is_some() || setting.is_later)
}

/// The size of the game unless its length is not `wanted`, its tries, and whatever else is `wanted`.
pub(super) fn in_words(rules: &Rules, wanted: impl Fn(&Setting) -> bool) -> String {
    let mentions = table::shown_for(rules.game())
        .filter(|setting| wanted(setting))
        .filter_map(|setting| mention(setting, rules.options()));
    let size = wanted(table::setting(Field::Length)).then(|| size(rules.options()));
    let parts: Vec<String> = size
        .into_iter()
        .chain([phrases::allowance(rules.tries())])
        .chain(mentions.map(String::from))
        .collect();
    parts.join(", ")
}

/// How large a game is, such as "1 to 100" or "4 pegs, 6 colours".
pub fn size(options: &Options) -> String {
    let game = options.game;
    let settings = || table::shown_for(game);
    let ends: Vec<String> = settings()
        .filter(|setting| matches!(setting.kind, Kind::Number))
        .map(|setting| (setting.get)(options).to_string())
        .collect();
    let counts = settings().filter_map(|setting| {
        let unit = setting.count_in(game)?.unit;
        Some(format!("{} {unit}", (setting.get)(options)))
    });
    let parts: Vec<String> = (!ends.is_empty())
        .then(|| ends.join(" to "))
        .into_iter()
        .chain(counts)
        .collect();
    parts.join(", ")
}

pub(crate) fn mention(setting: &Setting, options: &Options) -> Option<&'static str> {
    match setting.kind {
        Kind::List(own) if setting.own_list(options).is_some() => Some(own.mention),
        _ => table::nth(setting.values, (setting.get)(options))?.mention,
    }
}
