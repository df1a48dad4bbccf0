//! A teacher's list, and the link that carries it. Links are for ever: `docs/web.md` gives the
//! format, and a change needs a new version byte.

use guesswork::{Game, Options, Rules, Session, Status, Tries, WordList};

use crate::codes::armor;
use crate::fault::Fault;
use crate::rules::each_word;
use crate::wording::phrases;

const MAX_WORDS: usize = 200;
const MAX_TITLE: usize = 60;

const VERSION: u8 = 1;

fn damaged() -> Fault {
    Fault::new(
        "This link to a word list is damaged or cut short. Ask for it again, and copy all of it.",
    )
}

/// Words to be played one after another.
#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    game: Game,
    /// For each word; 0 is unlimited.
    tries: u8,
    fold_accents: bool,
    title: String,
    /// In the order of play.
    words: Vec<String>,
}

impl Lesson {
    /// The games in which a list can be played. A link numbers them.
    pub const GAMES: [Game; 2] = [Game::Word, Game::Hidden];

    pub fn new(
        game: Game,
        tries: u8,
        fold_accents: bool,
        title: &str,
        list: &WordList,
    ) -> Result<Self, Fault> {
        let mut words = all_words(list);
        // In sorted order each word would give away the start of the next.
        words.sort_by_cached_key(|word| armor::seal(word.as_bytes()));
        let title = title.split_whitespace().collect::<Vec<_>>().join(" ");
        Self {
            game,
            tries,
            fold_accents,
            title,
            words,
        }
        .checked()
    }

    fn checked(self) -> Result<Self, Fault> {
        if !Self::GAMES.contains(&self.game) {
            return Err(Fault::new("A list of words is played in a game of words."));
        }
        if self.words.len() > MAX_WORDS {
            let count = phrases::grouped(self.words.len() as u128);
            return Err(Fault::new(format!(
                "A link holds up to {MAX_WORDS} words, and this list has {count}. Split it into several."
            )));
        }
        if self.title.chars().count() > MAX_TITLE {
            return Err(Fault::new(format!(
                "A title has up to {MAX_TITLE} characters."
            )));
        }
        WordList::new(&self.words)?;
        Ok(self)
    }

    /// The link's part after `#/list/`.
    pub fn encode(&self) -> String {
        let game = Self::GAMES
            .iter()
            .position(|game| *game == self.game)
            .unwrap_or_default();
        let mut body = vec![VERSION, game as u8, self.tries, self.fold_accents.into()];
        for line in std::iter::once(&self.title).chain(&self.words) {
            body.extend(line.bytes().chain([b'\n']));
        }
        armor::seal(&body)
    }

    pub fn decode(text: &str) -> Result<Self, Fault> {
        let bytes = armor::open(text).ok_or_else(damaged)?;
        let (game, tries, fold_accents, lines) = match bytes.as_slice() {
            [VERSION, game, tries, fold @ (0 | 1), lines @ .., b'\n'] => {
                (*game, *tries, *fold == 1, lines)
            }
            [version, ..] if *version > VERSION => {
                return Err(Fault::new(
                    "This link was made by a newer Guesswork. Reload the page while you are online.",
                ));
            }
            _ => return Err(damaged()),
        };
        let game = *Self::GAMES.get(usize::from(game)).ok_or_else(damaged)?;
        let mut lines = str::from_utf8(lines)
            .map_err(|_| damaged())?
            .lines()
            .map(String::from);
        let title = lines.next().ok_or_else(damaged)?;
        Self {
            game,
            tries,
            fold_accents,
            title,
            words: lines.collect(),
        }
        .checked()
    }

    pub fn title(&self) -> &str {
        if self.title.is_empty() {
            "Word list"
        } else {
            &self.title
        }
    }

    pub fn word_count(&self) -> usize {
        self.words.len()
    }

    /// The round of the word at `index`. A pupil may guess any letters, since the list may be in
    /// any language.
    pub fn round(&self, index: usize) -> Result<Session, Fault> {
        let word =
            (self.words.get(index)).ok_or_else(|| Fault::new("The list has no more words."))?;
        let mut options = Options::new(self.game);
        options.answers = WordList::new(&self.words)?;
        options.any_letters = true;
        options.fold_accents = self.fold_accents;
        options.tries = if self.tries == 0 {
            Tries::Unlimited
        } else {
            Tries::Limited(self.tries.into())
        };
        options.take_length_from(word)?;
        Ok(Session::play(&Rules::new(options)?, word)?)
    }

    /// What a pupil hands in, from each word's outcome and guesses. It names no word, so it spoils
    /// nothing for the next pupil.
    pub fn result(&self, outcomes: &[(Status, usize)]) -> String {
        let won = || {
            outcomes
                .iter()
                .filter(|(status, _)| *status == Status::Won)
                .map(|(_, guesses)| guesses)
        };
        let words = phrases::counted(self.words.len() as u128, "word", "words");
        let mut text = format!("{}: found {} of {words}", self.title(), won().count());
        if won().count() > 0 {
            text += &format!(
                ", in {:.2} guesses on average",
                won().sum::<usize>() as f64 / won().count() as f64
            );
        }
        let score = |(status, guesses): &(Status, usize)| {
            if *status == Status::Won {
                guesses.to_string()
            } else {
                "X".into()
            }
        };
        format!(
            "{text}.\nGuesses: {}",
            outcomes.iter().map(score).collect::<Vec<_>>().join(" ")
        )
    }
}

/// Shortest first, then sorted.
pub fn all_words(list: &WordList) -> Vec<String> {
    each_word(list).map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    const PINNED: &str = "NB55VZZ5GC9WT1S5XY0GJMGDCGXPDRWN7VSMJ1SFPZGPYAZ917A0";

    fn lesson(words: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Lesson, Fault> {
        Lesson::new(
            Game::Word,
            6,
            false,
            " Week\n3 ",
            &WordList::new(words).unwrap(),
        )
    }

    #[test]
    fn a_first_version_link_opens_for_ever() {
        assert_eq!(
            armor::seal(&[&[1, 0, 6, 0], "Week 3\nFRIEND\nPÖLLÖ\nCAT\n".as_bytes()].concat()),
            PINNED
        );
        let lesson = Lesson::decode(PINNED).unwrap();
        assert_eq!(
            (lesson.title(), lesson.game, lesson.tries),
            ("Week 3", Game::Word, 6)
        );
        assert_eq!(lesson.words, ["FRIEND", "PÖLLÖ", "CAT"]);
    }

    #[test]
    fn a_link_gives_back_its_lesson() {
        for last in ["ab", "abc", "abcd", "çiçek", "кошка"] {
            let lesson = lesson(["because", last]).unwrap();
            let link = lesson.encode();
            assert_eq!(Lesson::decode(&link).unwrap(), lesson);
        }
    }

    #[test]
    fn every_cut_and_every_changed_character_is_noticed() {
        for at in 0..PINNED.len() {
            assert_eq!(Lesson::decode(&PINNED[..at]).unwrap_err(), damaged());
            let other = if PINNED[at..].starts_with('A') {
                "B"
            } else {
                "A"
            };
            assert_eq!(
                Lesson::decode(&[&PINNED[..at], other, &PINNED[at + 1..]].concat()).unwrap_err(),
                damaged()
            );
        }
    }

    #[test]
    fn two_hundred_words_fit_and_one_more_does_not() {
        let words = |count| {
            ('a'..='z')
                .flat_map(|a| ('a'..='z').map(move |b| format!("{a}{b}")))
                .take(count)
        };
        assert_eq!(lesson(words(200)).unwrap().word_count(), 200);
        assert!(
            lesson(words(201))
                .unwrap_err()
                .to_string()
                .contains("up to 200 words, and this list has 201")
        );
    }

    #[test]
    fn a_pupil_may_guess_any_letters_and_hands_in_no_word() {
        let lesson = Lesson::decode(PINNED).unwrap();
        assert_eq!(
            lesson.round(2).unwrap().guess("xat").unwrap().to_string(),
            "*AT"
        );
        assert_eq!(
            lesson.result(&[(Status::Won, 2), (Status::Lost, 6), (Status::Won, 5)]),
            "Week 3: found 2 of 3 words, in 3.50 guesses on average.\nGuesses: 2 X 5"
        );
    }
}
