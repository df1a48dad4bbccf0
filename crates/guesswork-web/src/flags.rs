//! Rules as the fields of a link, such as `length=6&mode=hard`. Links are for ever: a name or a
//! value may be added, never changed.

use std::collections::BTreeMap;
use std::str::FromStr;

use guesswork::{Game, Mode, Options, Rules, Seat, Tries, WordList};
use guesswork_shared::deal;

pub type Flags = BTreeMap<String, String>;

const MODES: [(&str, Mode); 3] = [
    ("normal", Mode::Normal),
    ("hard", Mode::Hard),
    ("ultra", Mode::Ultra),
];
const SWITCH: [(&str, bool); 2] = [("yes", true), ("no", false)];

/// The seat's usual options, changed by `flags`. An empty value keeps the usual one.
pub fn read(game: Game, seat: Seat, flags: &Flags) -> Result<Options, String> {
    let mut options = deal::usual_options(game, seat);
    for (name, value) in flags {
        let value = value.trim();
        match name.as_str() {
            _ if value.is_empty() => {}
            "tries" if value == "unlimited" => options.tries = Tries::Unlimited,
            "tries" => options.tries = Tries::Limited(number("The number of tries", value)?),
            "min" => options.min = number("The lowest number", value)?,
            "max" => options.max = number("The highest number", value)?,
            "length" => options.length = Some(number("The length", value)?),
            "pegs" => options.pegs = number("The number of pegs", value)?,
            "colors" => options.colors = number("The number of colours", value)?,
            "mode" => options.mode = one_of(name, value, MODES)?,
            "repeats" => options.no_repeats = !one_of(name, value, SWITCH)?,
            "answers" => {
                options.answers = one_of(
                    name,
                    value,
                    [("common", WordList::common()), ("broad", WordList::broad())],
                )?;
            }
            _ => return Err(format!("There is no rule called {}.", shown(name))),
        }
    }
    Ok(options)
}

/// Every flag of the game, so that a form can show them all.
pub fn write(rules: &Rules) -> Flags {
    let options = rules.options();
    let mut flags = match options.game {
        Game::HiLo => vec![
            ("min", options.min.to_string()),
            ("max", options.max.to_string()),
        ],
        Game::Code => vec![
            ("pegs", options.pegs.to_string()),
            ("colors", options.colors.to_string()),
            ("repeats", name_of(!options.no_repeats, &SWITCH)),
        ],
        _ => vec![
            ("length", options.length.unwrap_or_default().to_string()),
            ("answers", options.answers.name().unwrap_or_default().into()),
        ],
    };
    if options.game == Game::Word {
        flags.push(("mode", name_of(options.mode, &MODES)));
    }
    // Left empty, the usual tries follow a changed range.
    let mut usual = options.clone();
    usual.tries = Tries::Usual;
    flags.push((
        "tries",
        match rules.tries() {
            tries if Rules::new(usual).is_ok_and(|usual| usual.tries() == tries) => String::new(),
            Some(tries) => tries.to_string(),
            None => "unlimited".into(),
        },
    ));
    flags
        .into_iter()
        .map(|(name, value)| (name.into(), value))
        .collect()
}

/// The fewest flags that give these rules in `seat`.
pub fn unusual(rules: &Rules, seat: Seat) -> Flags {
    let usual = Rules::new(deal::usual_options(rules.game(), seat))
        .map_or(Flags::new(), |usual| write(&usual));
    let mut flags = write(rules);
    flags.retain(|name, value| !value.is_empty() && usual.get(name) != Some(value));
    flags
}

fn number<T: FromStr>(what: &str, value: &str) -> Result<T, String> {
    value.parse().map_err(|_| {
        let digits = value.strip_prefix(['-', '+']).unwrap_or(value);
        if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
            format!("{what}, {}, is out of range.", shown(value))
        } else {
            format!(
                "{what} must be a whole number in digits, not {}.",
                shown(value)
            )
        }
    })
}

fn one_of<T, const N: usize>(
    name: &str,
    value: &str,
    choices: [(&str, T); N],
) -> Result<T, String> {
    let names = choices.each_ref().map(|(name, _)| *name).join(", ");
    let chosen = choices.into_iter().find(|(choice, _)| *choice == value);
    chosen.map(|(_, meaning)| meaning).ok_or_else(|| {
        format!(
            "The rule \"{name}\" is one of {names}; not {}.",
            shown(value)
        )
    })
}

fn name_of<T: PartialEq>(meaning: T, choices: &[(&str, T)]) -> String {
    choices
        .iter()
        .filter(|(_, choice)| *choice == meaning)
        .map(|(name, _)| *name)
        .collect()
}

fn shown(text: &str) -> String {
    format!("\"{}\"", text.chars().take(40).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(game: Game, query: &str) -> Result<Options, String> {
        let fields = query.split('&').filter_map(|field| field.split_once('='));
        read(
            game,
            Seat::Play,
            &fields
                .map(|(name, value)| (name.into(), value.into()))
                .collect(),
        )
    }

    #[test]
    fn written_flags_read_back_to_the_same_rules() {
        for (game, query) in [
            (
                Game::HiLo,
                "max=9223372036854775807&min=-9223372036854775808",
            ),
            (Game::Hidden, "length=7&tries=3"),
            (
                Game::Word,
                "answers=broad&length=6&mode=ultra&tries=unlimited",
            ),
            (Game::Code, "colors=10&pegs=5&repeats=no"),
        ] {
            let rules = Rules::new(parse(game, query).unwrap()).unwrap();
            let fields: Vec<_> = unusual(&rules, Seat::Play)
                .iter()
                .map(|(name, value)| format!("{name}={value}"))
                .collect();
            assert_eq!(fields.join("&"), query);
            let again = Rules::new(read(game, Seat::Play, &write(&rules)).unwrap()).unwrap();
            assert_eq!(again.options(), rules.options());
        }
    }

    #[test]
    fn a_bad_flag_is_named() {
        for (query, message) in [
            (
                "max=ten",
                "The highest number must be a whole number in digits, not \"ten\".",
            ),
            (
                "max=9223372036854775808",
                "The highest number, \"9223372036854775808\", is out of range.",
            ),
            (
                "mode=easy",
                "The rule \"mode\" is one of normal, hard, ultra; not \"easy\".",
            ),
            ("speed=2", "There is no rule called \"speed\"."),
        ] {
            assert_eq!(parse(Game::HiLo, query).unwrap_err(), message);
        }
    }
}
