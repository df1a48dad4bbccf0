//! A listing turned into numbers.

use std::collections::HashMap;

use super::cost::UNLIMITED;
use crate::error::{Error, ErrorKind, Result};
use crate::games::listing::Listing;
use crate::games::mode::Mode;
use crate::games::scoring::{Pattern, Row, Scoring, symbols};

/// A letter or digit, by its place in the position's alphabet.
pub(super) type Symbol = u32;

/// A guess or secret, by its place in the order that breaks ties: answers first, then by the alphabet.
pub(super) type Word = u32;

pub(super) struct Position {
    pub scoring: Scoring,
    pub mode: Mode,
    pub length: usize,
    pub tries: u32,
    /// In ascending order.
    pub secrets: Vec<Word>,
    /// The words below this are the computer's legal guesses; those from it on were only asked about.
    pub guess_count: usize,
    /// The words below this are answers.
    pub answer_count: usize,
    /// The guesses of the turns so far.
    pub history: Vec<Row<Symbol>>,
    alphabet: Alphabet,
    spellings: Vec<Symbol>,
}

impl Position {
    pub(super) fn new(listing: &Listing) -> Result<Self> {
        if listing.secrets.is_empty() || listing.tries_left == Some(0) {
            let message = "There is nothing left to guess.";
            return Err(Error::new(ErrorKind::OutOfTurn, message));
        }
        let (scoring, mode, length) = (listing.scoring, listing.mode, listing.length);
        let mut alphabet = Alphabet::default();
        let history: Vec<Row<Symbol>> =
            (listing.history.iter().map(|(guess, _)| alphabet.row(guess))).collect();
        let is_legal = |guess: &[Symbol]| {
            let mut turns = history.iter().zip(&listing.history);
            turns.all(|(row, (_, hint))| mode.broken_clue(scoring, row, *hint, guess).is_none())
        };

        // Answers, then the rest: for each, the spellings and the places of the secrets among them.
        let mut groups: [(Vec<Symbol>, Vec<Word>); 2] = Default::default();
        let mut answers = listing.answers.iter().peekable();
        for (text, is_secret) in merged(&listing.guesses, &listing.secrets) {
            let row = alphabet.row(text);
            if !is_secret && mode != Mode::Normal && !is_legal(&row) {
                continue;
            }
            let mut is_answer = answers.next_if(|answer| *answer == text).is_some();
            while !is_answer && let Some(answer) = answers.next_if(|answer| *answer <= text) {
                is_answer = answer == text;
            }
            let (spellings, secrets) = &mut groups[usize::from(!is_answer)];
            if is_secret {
                secrets.push((spellings.len() / length) as Word);
            }
            spellings.extend_from_slice(&row);
        }
        let [(mut spellings, mut secrets), (more_spellings, more_secrets)] = groups;
        let answer_count = (spellings.len() / length) as Word;
        secrets.extend(more_secrets.iter().map(|word| word + answer_count));
        spellings.extend(more_spellings);
        Ok(Self {
            scoring,
            mode,
            length,
            tries: listing.tries_left.unwrap_or(UNLIMITED),
            secrets,
            guess_count: spellings.len() / length,
            answer_count: answer_count as usize,
            history,
            alphabet,
            spellings,
        })
    }

    /// The number of any text of the right length. One that is not listed gets a new number.
    pub(super) fn word(&mut self, text: &str) -> Word {
        let row = self.alphabet.row(text);
        assert_eq!(
            row.len(),
            self.length,
            "guesses are checked before a search"
        );
        let mut known = self.spellings.chunks_exact(self.length);
        let count = known.len();
        let place = known.position(|spelling| spelling[0] == row[0] && *spelling == *row);
        if place.is_none() {
            self.spellings.extend(row);
        }
        place.unwrap_or(count) as Word
    }

    pub(super) fn spelling(&self, word: Word) -> &[Symbol] {
        &self.spellings[word as usize * self.length..][..self.length]
    }

    pub(super) fn text(&self, word: Word) -> String {
        let symbols = self.spelling(word).iter();
        (symbols.map(|&symbol| self.alphabet.texts[symbol as usize].as_str())).collect()
    }

    pub(super) fn symbol_count(&self) -> usize {
        self.alphabet.texts.len()
    }

    /// The symbols, in the order of their texts.
    pub(super) fn sorted_symbols(&self) -> Vec<Symbol> {
        let mut symbols: Vec<Symbol> = (0..self.symbol_count() as Symbol).collect();
        symbols.sort_by_key(|&symbol| &self.alphabet.texts[symbol as usize]);
        symbols
    }

    pub(super) fn score(&self, secret: Word, guess: Word) -> Pattern {
        self.scoring
            .score(self.spelling(secret), self.spelling(guess))
    }

    pub(super) fn winning(&self) -> Pattern {
        self.scoring.winning(self.length)
    }

    /// No guess makes more parts than there are hints.
    pub(super) fn most_parts(&self) -> u32 {
        let pegs = self.length as u32;
        match self.scoring {
            // Every pair of counts, but for one misplaced peg beside all the others in place.
            Scoring::Pegs => (pegs + 1) * (pegs + 2) / 2 - 1,
            _ => self.winning() + 1,
        }
    }

    /// Orders equally good first guesses: a candidate, then an answer, then by the alphabet.
    pub(super) fn tie(&self, word: Word) -> (bool, Word) {
        (self.secrets.binary_search(&word).is_err(), word)
    }
}

/// The union of two sorted lists, and whether each word is in the second.
fn merged<'a>(
    guesses: &'a [String],
    secrets: &'a [String],
) -> impl Iterator<Item = (&'a String, bool)> {
    let (mut guesses, mut secrets) = (guesses.iter().peekable(), secrets.iter().peekable());
    std::iter::from_fn(move || {
        let order = match (guesses.peek(), secrets.peek()) {
            (Some(guess), Some(secret)) => guess.cmp(secret),
            (Some(_), None) => std::cmp::Ordering::Less,
            (None, _) => std::cmp::Ordering::Greater,
        };
        let guess = guesses.next_if(|_| order.is_le());
        let secret = secrets.next_if(|_| order.is_ge());
        Some((secret.or(guess)?, secret.is_some()))
    })
}

struct Alphabet {
    texts: Vec<String>,
    /// A short cut past the map, which would take most of the time on a long list.
    ascii: [Option<Symbol>; 128],
    numbers: HashMap<String, Symbol>,
}

impl Default for Alphabet {
    fn default() -> Self {
        Self {
            texts: Vec::new(),
            ascii: [None; 128],
            numbers: HashMap::new(),
        }
    }
}

impl Alphabet {
    fn row(&mut self, text: &str) -> Row<Symbol> {
        if !text.is_ascii() {
            return symbols(text).iter().map(|it| self.number(it)).collect();
        }
        let known = |(at, byte): (usize, u8)| match self.ascii[usize::from(byte)] {
            Some(symbol) => symbol,
            None => {
                let symbol = self.number(&text[at..=at]);
                *self.ascii[usize::from(byte)].insert(symbol)
            }
        };
        text.bytes().enumerate().map(known).collect()
    }

    fn number(&mut self, text: &str) -> Symbol {
        if let Some(&symbol) = self.numbers.get(text) {
            return symbol;
        }
        let symbol = self.texts.len() as Symbol;
        self.texts.push(text.to_owned());
        self.numbers.insert(text.to_owned(), symbol);
        symbol
    }
}
