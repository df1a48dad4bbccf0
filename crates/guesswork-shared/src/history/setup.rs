//! A set of rules as it is stored.

use std::collections::BTreeMap;

use guesswork::{Game, Options, Rules, WordList};
use serde_json::Value;

use super::settings::{self, Form, Setting};
use super::{Fault, List, tamed};
use crate::catalog;

/// A game and its settings. A user's own lists appear by their ids only.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub game: Game,
    pub(super) settings: BTreeMap<String, Value>,
}

impl Setup {
    /// The stored form of `rules`, and the user's own lists that it names.
    pub fn of(rules: &Rules) -> (Self, Vec<List>) {
        let mut lists = Vec::new();
        let mut write = |setting: &Setting| match own_list(setting, rules.options()) {
            Some(words) => {
                let list = List::new(words.clone());
                let id = list.id().into();
                lists.push(list);
                id
            }
            None => to_json(setting.form, (setting.get)(rules.options())),
        };
        let game = rules.game();
        let settings = settings::of(game)
            .map(|(_, setting)| (setting.key.into(), write(setting)))
            .collect();
        (Self { game, settings }, lists)
    }

    /// Reads a game's name and the text of [`Setup::json`].
    pub fn read(game: &str, json: &str) -> Result<Self, Fault> {
        let settings = serde_json::from_str(json)
            .map_err(|_| Fault::new("The rules are not a JSON object."))?;
        Self::named(game, settings)
    }

    pub(super) fn named(game: &str, settings: BTreeMap<String, Value>) -> Result<Self, Fault> {
        let unknown = |_| Fault::too_new(&format!("the game \"{}\"", tamed(game)));
        Ok(Self {
            game: game.parse().map_err(unknown)?,
            settings,
        })
    }

    /// The settings. Equal rules give equal text.
    pub fn json(&self) -> String {
        serde_json::to_string(&self.settings).expect("JSON values can be written")
    }

    /// The ids of the user's own lists that these rules need.
    pub fn list_ids(&self) -> Vec<&str> {
        let id = |(_, setting): (_, &Setting)| list_id(setting, self.settings.get(setting.key)?);
        settings::of(self.game).filter_map(id).collect()
    }

    /// The rules; `find_list` gives the words for an id. A missing setting is the usual one, so
    /// that a later release can add some.
    pub fn rules(&self, find_list: impl Fn(&str) -> Option<WordList>) -> Result<Rules, Fault> {
        let mut options = Options::new(self.game);
        for (key, value) in &self.settings {
            let (_, setting) = settings::of(self.game)
                .find(|(_, setting)| setting.key == key)
                .ok_or_else(|| Fault::too_new(&format!("the rule \"{}\"", tamed(key))))?;
            if let (Form::List(_, slot), Some(id)) = (setting.form, list_id(setting, value)) {
                let missing = || Fault::new(format!("The word list \"{}\" is missing.", tamed(id)));
                (slot.set)(&mut options, find_list(id).ok_or_else(missing)?);
            } else {
                from_json(setting.form, value)
                    .and_then(|number| (setting.set)(&mut options, number))
                    .ok_or_else(|| {
                        Fault::new(format!(
                            "The rule \"{key}\" cannot be {}.",
                            tamed(&value.to_string())
                        ))
                    })?;
            }
        }
        Ok(Rules::new(options)?)
    }

    /// The rules in a few words. Different rules read differently, and no list is loaded.
    pub fn summary(&self) -> String {
        let Ok(rules) = self.rules(|_| WordList::new(["ANY"]).ok()) else {
            return "unknown rules".into();
        };
        let options = rules.options();
        let mut text = catalog::summary(&rules);
        let marks = [
            (options.answers.name() == Some("builtin"), "all words"),
            (
                options
                    .guesses
                    .as_ref()
                    .is_some_and(|list| list.name().is_some()),
                "built-in guesses",
            ),
            (
                options
                    .guesses
                    .as_ref()
                    .is_some_and(|list| list.name().is_none()),
                "own guesses",
            ),
            (options.any_letters, "any letters"),
            (options.fold_accents, "accents folded"),
        ];
        for (_, mark) in marks.iter().filter(|(applies, _)| *applies) {
            text = format!("{text}, {mark}");
        }
        let tags: Vec<String> = self
            .list_ids()
            .iter()
            .map(|id| id.chars().take(4).collect())
            .collect();
        if tags.is_empty() {
            text
        } else {
            format!("{text} (#{})", tags.join(" #"))
        }
    }
}

/// The user's own list that `setting` stands for in `options`.
pub(super) fn own_list<'a>(setting: &Setting, options: &'a Options) -> Option<&'a WordList> {
    match setting.form {
        Form::List(_, slot) => (slot.get)(options).filter(|list| list.name().is_none()),
        _ => None,
    }
}

fn list_id<'a>(setting: &Setting, value: &'a Value) -> Option<&'a str> {
    match setting.form {
        Form::List(names, _) => value.as_str().filter(|text| !names.contains(text)),
        _ => None,
    }
}

fn to_json(form: Form, number: i64) -> Value {
    match form {
        Form::Limit if number == 0 => Value::Null,
        Form::Count | Form::Limit => number.into(),
        Form::Wide => number.to_string().into(),
        Form::Flag => (number != 0).into(),
        Form::Choice(names) | Form::List(names, _) => settings::nth(names, number).into(),
    }
}

fn from_json(form: Form, value: &Value) -> Option<i64> {
    match form {
        Form::Limit if value.is_null() => Some(0),
        Form::Count | Form::Limit => value.as_i64().filter(|&count| count > 0),
        Form::Wide => value.as_i64().or_else(|| value.as_str()?.parse().ok()),
        Form::Flag => value.as_bool().map(i64::from),
        Form::Choice(names) | Form::List(names, _) => names
            .iter()
            .position(|&name| value == name)
            .map(|at| at as i64),
    }
}
