//! The one mapping between [`Options`] and what is stored. Export lines and puzzle codes both
//! follow from these tables, so a new option is a new row here.
//!
//! Puzzle codes number the rows: add new ones at the end, and never move or drop one.

use guesswork::{Game, Mode, Options, Tries, WordList};

/// How a setting's number is written in JSON.
#[derive(Clone, Copy)]
pub(super) enum Form {
    Count,
    /// A count, or `null` for 0: no limit.
    Limit,
    /// A string of digits, because JavaScript's numbers do not hold 64 bits.
    Wide,
    Flag,
    /// The name at that index.
    Choice(&'static [&'static str]),
    /// A built-in list's name as in `Choice`, or the id of a user's own, which the function finds.
    List(&'static [&'static str], ListSlot),
}

#[derive(Clone, Copy)]
pub(super) struct ListSlot {
    pub(super) get: fn(&Options) -> Option<&WordList>,
    pub(super) set: fn(&mut Options, WordList),
}

/// One option, seen as a number.
pub(super) struct Setting {
    pub(super) key: &'static str,
    pub(super) games: &'static [Game],
    pub(super) form: Form,
    pub(super) get: fn(&Options) -> i64,
    /// `None` if the option cannot hold the number.
    pub(super) set: fn(&mut Options, i64) -> Option<()>,
}

/// The settings that `game` reads, each with the number of its row.
pub(super) fn of(game: Game) -> impl Iterator<Item = (usize, &'static Setting)> {
    SETTINGS
        .iter()
        .enumerate()
        .filter(move |(_, setting)| setting.games.contains(&game))
}

const WORD_GAMES: &[Game] = &[Game::Hidden, Game::Word];
const MODES: [Mode; 3] = [Mode::Normal, Mode::Hard, Mode::Ultra];
const ANSWER_LISTS: &[&str] = &["common", "broad", "builtin"];
const GUESS_LISTS: &[&str] = &["usual", "common", "broad", "builtin"];

/// A setting that is one plain field.
macro_rules! field {
    ($field:ident, $games:expr, $form:expr) => {
        Setting {
            key: stringify!($field),
            games: $games,
            form: $form,
            get: |options| options.$field as i64,
            set: |options, number| number.try_into().ok().map(|value| options.$field = value),
        }
    };
}

macro_rules! flag {
    ($field:ident, $games:expr) => {
        Setting {
            key: stringify!($field),
            games: $games,
            form: Form::Flag,
            get: |options| options.$field.into(),
            set: |options, number| nth(&[false, true], number).map(|value| options.$field = value),
        }
    };
}

static SETTINGS: [Setting; 12] = [
    Setting {
        key: "tries",
        games: Game::ALL,
        form: Form::Limit,
        get: |options| match options.tries {
            Tries::Limited(tries) => tries.into(),
            Tries::Unlimited => 0,
            _ => -1,
        },
        set: |options, number| {
            let tries = u32::try_from(number).ok()?;
            options.tries = if tries == 0 {
                Tries::Unlimited
            } else {
                Tries::Limited(tries)
            };
            Some(())
        },
    },
    field!(min, &[Game::HiLo], Form::Wide),
    field!(max, &[Game::HiLo], Form::Wide),
    Setting {
        key: "mode",
        games: &[Game::Word],
        form: Form::Choice(&["normal", "hard", "ultra"]),
        get: |options| index(&MODES, Some(options.mode)),
        set: |options, number| nth(&MODES, number).map(|mode| options.mode = mode),
    },
    flag!(any_letters, &[Game::Word]),
    field!(pegs, &[Game::Code], Form::Count),
    field!(colors, &[Game::Code], Form::Count),
    flag!(no_repeats, &[Game::Code]),
    Setting {
        key: "length",
        games: WORD_GAMES,
        form: Form::Count,
        get: |options| options.length.unwrap_or_default() as i64,
        set: |options, number| {
            number
                .try_into()
                .ok()
                .map(|length| options.length = Some(length))
        },
    },
    Setting {
        key: "answers",
        games: WORD_GAMES,
        form: Form::List(
            ANSWER_LISTS,
            ListSlot {
                get: |options| Some(&options.answers),
                set: |options, list| options.answers = list,
            },
        ),
        get: |options| index(ANSWER_LISTS, options.answers.name()),
        set: |options, number| {
            built_in(nth(ANSWER_LISTS, number)?).map(|list| options.answers = list)
        },
    },
    Setting {
        key: "guesses",
        games: WORD_GAMES,
        form: Form::List(
            GUESS_LISTS,
            ListSlot {
                get: |options| options.guesses.as_ref(),
                set: |options, list| options.guesses = Some(list),
            },
        ),
        get: |options| {
            index(
                GUESS_LISTS,
                options.guesses.as_ref().and_then(WordList::name),
            )
        },
        set: |options, number| {
            nth(GUESS_LISTS, number).map(|name| options.guesses = built_in(name))
        },
    },
    flag!(fold_accents, WORD_GAMES),
];

fn built_in(name: &str) -> Option<WordList> {
    [WordList::common(), WordList::broad(), WordList::builtin()]
        .into_iter()
        .find(|list| list.name() == Some(name))
}

/// Where `wanted` stands among `choices`. Anything else counts as the first, the usual one.
fn index<T: Copy + PartialEq>(choices: &[T], wanted: Option<T>) -> i64 {
    choices
        .iter()
        .position(|&choice| Some(choice) == wanted)
        .unwrap_or_default() as i64
}

pub(super) fn nth<T: Copy>(choices: &[T], number: i64) -> Option<T> {
    choices.get(usize::try_from(number).ok()?).copied()
}
