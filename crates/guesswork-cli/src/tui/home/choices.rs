//! The options that the home screen offers for a game. The command line has the rest.

use crate::tui::catalog::DIFFICULTIES;
use guesswork::{Game, Mode, Options, Seat, Tries, WordList};
use guesswork_app::rules::deal;

use crate::tui::input::cycled;

type Apply = Box<dyn Fn(&mut Options)>;

/// One option, and the values that it can take.
pub(super) struct Choice {
    pub name: &'static str,
    values: Vec<(String, Apply)>,
    chosen: usize,
}

impl Choice {
    fn new<T: Clone + 'static>(
        name: &'static str,
        values: impl IntoIterator<Item = (impl Into<String>, T)>,
        apply: fn(&mut Options, T),
    ) -> Self {
        let value = |(label, value): (_, T)| {
            (
                Into::<String>::into(label),
                Box::new(move |options: &mut Options| apply(options, value.clone())) as Apply,
            )
        };
        Self {
            name,
            values: values.into_iter().map(value).collect(),
            chosen: 0,
        }
    }

    fn starting_at(mut self, label: impl ToString) -> Self {
        self.chosen = self
            .values
            .iter()
            .position(|value| value.0 == label.to_string())
            .unwrap_or(0);
        self
    }

    pub(super) fn value(&self) -> &str {
        &self.values[self.chosen].0
    }

    pub(super) fn step(&mut self, step: isize) {
        self.chosen = cycled(self.chosen, step, self.values.len());
    }
}

fn counts(counts: impl Iterator<Item = usize>) -> impl Iterator<Item = (String, usize)> {
    counts.map(|count| (count.to_string(), count))
}

pub(super) fn offered(game: Game) -> Vec<Choice> {
    let usual = Options::new(game);
    let mut choices = match game {
        Game::HiLo => {
            let range = |max: i64| format!("1 to {max}");
            let ends = DIFFICULTIES.iter().map(|(_, max)| *max).chain([1_000_000]);
            vec![
                Choice::new(
                    "Range",
                    ends.map(|max| (range(max), max)),
                    |options, max| options.max = max,
                )
                .starting_at(range(usual.max)),
            ]
        }
        Game::Code => vec![
            Choice::new("Pegs", counts(2..=8), |options, pegs| options.pegs = pegs)
                .starting_at(usual.pegs),
            Choice::new("Colours", counts(2..=10), |options, colors| {
                options.colors = colors
            })
            .starting_at(usual.colors),
            Choice::new(
                "Repeats",
                [("allowed", false), ("none", true)],
                |options, none| options.no_repeats = none,
            ),
        ],
        _ if !game.uses_words() => Vec::new(),
        _ => {
            let lists = [
                ("usual", None),
                ("common", Some(WordList::common())),
                ("broad", Some(WordList::broad())),
            ];
            vec![
                Choice::new("Letters", counts(4..=8), |options, length| {
                    options.length = Some(length)
                })
                .starting_at(5),
                Choice::new("Answers", lists, |options, list| {
                    if let Some(list) = list {
                        options.answers = list;
                    }
                }),
            ]
        }
    };
    if game == Game::Word {
        let modes = [
            ("normal", Mode::Normal),
            ("hard", Mode::Hard),
            ("ultra", Mode::Ultra),
        ];
        choices.push(Choice::new("Mode", modes, |options, mode| {
            options.mode = mode
        }));
    }
    let limits = (3..=12).map(|tries: u32| (tries.to_string(), Tries::Limited(tries)));
    let tries = [("usual".into(), Tries::Usual)]
        .into_iter()
        .chain(limits)
        .chain([("unlimited".into(), Tries::Unlimited)]);
    choices.push(Choice::new("Tries", tries, |options, tries| {
        options.tries = tries
    }));
    choices
}

pub(super) fn options(game: Game, seat: Seat, choices: &[Choice]) -> Options {
    let mut options = deal::usual_options(game, seat);
    for choice in choices {
        choice.values[choice.chosen].1(&mut options);
    }
    options
}
