//! The form in which a game's rules are chosen. Its values are the fields of a link.

use guesswork::Game;
use guesswork::internal::{Field, Preset, describe};
use serde::Serialize;

use crate::codes::daily;
use crate::rules::fields::{self, Fields};
use crate::rules::language;
use crate::rules::table::{self, Kind, Setting};
use crate::wording::phrases::capitalized;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RulesForm {
    pub presets: Vec<PresetChoice>,
    pub fields: Vec<FormField>,
    pub files: Vec<FileField>,
}

/// A list that the player may bring as a file.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FileField {
    pub name: &'static str,
    pub label: &'static str,
    /// What the file holds.
    pub note: String,
    pub has_weights: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct PresetChoice {
    pub title: String,
    /// The fields that it sets. The others stay as they are.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, string>"))]
    pub values: Fields,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct FormField {
    pub name: &'static str,
    pub label: String,
    pub choices: Vec<Choice>,
    /// Whether any value may be typed, so that the choices are only suggestions.
    pub is_typed: bool,
    /// What the choices mean.
    pub note: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Choice {
    /// Empty for the usual one, where that depends on other fields.
    pub value: String,
    pub label: String,
}

/// What the rules are chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Round,
    /// A round whose secret somebody else picked, and which the player may know something about.
    OthersSecret,
    Daily,
    /// A puzzle with a typed secret, which sets the length and needs no list.
    OwnSecret,
}

impl RulesForm {
    pub fn new(game: Game, purpose: Purpose) -> Self {
        let is_open = |field: Field| match purpose {
            Purpose::Round | Purpose::OthersSecret => true,
            Purpose::Daily => daily::FREE.contains(&field),
            Purpose::OwnSecret => !matches!(field, Field::Length | Field::Answers),
        };
        let presets = describe(game).presets.iter();
        Self {
            presets: presets
                .filter(|preset| preset.values.iter().all(|(field, _)| is_open(*field)))
                .map(PresetChoice::of)
                .collect(),
            fields: table::shown_for(game)
                .filter(|setting| is_open(setting.field))
                .filter_map(|setting| FormField::of(game, setting, purpose))
                .collect(),
            files: fields::of_files(game)
                .filter(|_| purpose == Purpose::OthersSecret)
                .map(|setting| FileField {
                    name: setting.key,
                    label: setting.label,
                    note: capitalized(setting.meaning) + ".",
                    has_weights: setting.field == Field::Weights,
                })
                .collect(),
        }
    }
}

impl PresetChoice {
    fn of(preset: &Preset) -> Self {
        let value = |&(field, number): &_| {
            let setting = table::setting(field);
            Some((setting.link?.into(), setting.write(number)))
        };
        Self {
            title: capitalized(preset.title),
            values: preset.values.iter().filter_map(value).collect(),
        }
    }
}

impl FormField {
    fn of(game: Game, setting: &Setting, purpose: Purpose) -> Option<Self> {
        let count = setting.count_in(game);
        let numbers = count.into_iter().flat_map(|count| count.offered.clone());
        let numbers = numbers.map(|number| number as i64);
        let plain = numbers
            .chain(setting.suggestions.iter().copied())
            .map(|it| Choice {
                value: setting.write(it),
                label: setting.write(it),
            });
        // A form takes no list, so a secret can be dealt only from built-in words.
        let can_be_played = |(number, _): &(i64, _)| {
            setting.field != Field::Language
                || purpose == Purpose::OwnSecret
                || language::numbered(*number).is_some_and(language::has_words)
        };
        let named = setting
            .offered()
            .filter(can_be_played)
            .map(|(_, value)| Choice {
                value: value.name.into(),
                label: value.label.unwrap_or_default().into(),
            });
        let usual = matches!(setting.kind, Kind::Limit).then(|| Choice {
            value: String::new(),
            label: "usual".into(),
        });
        let notes: Vec<String> = (setting.offered())
            .filter_map(|(_, value)| Some(format!("{}: {}.", value.label?, value.explanation?)))
            .collect();
        Some(Self {
            name: setting.link?,
            label: count.map_or(setting.label.into(), |count| capitalized(count.unit)),
            choices: usual.into_iter().chain(plain).chain(named).collect(),
            is_typed: matches!(setting.kind, Kind::Limit | Kind::Number),
            note: (!notes.is_empty()).then(|| notes.join(" ")),
        })
    }
}
