//! A teacher's list: reading it, its link, and a pupil's way through it.

use std::collections::BTreeMap;

use guesswork::{Status, WordList};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::archive::Archive;
use super::table::Table;
use super::view::StatusView;
use super::{Crossing, refusal, send};
use crate::lesson::{self, Lesson};

#[derive(Serialize, Tsify)]
pub struct ListReading {
    account: String,
    words: Vec<String>,
}

#[wasm_bindgen(js_name = readList)]
pub fn read_list(file: &[u8], column: &str, fold_accents: bool) -> Crossing<ListReading> {
    let column = Some(column.trim()).filter(|column| !column.is_empty());
    // The remedy here is a field, not a flag.
    let for_page = |text: String| text.replace("--column", "the column field");
    let (list, reading) = WordList::read(file, column, fold_accents)
        .map_err(|error| refusal(for_page(error.to_string())))?;
    send(&ListReading {
        account: for_page(reading.to_string()),
        words: lesson::all_words(&list),
    })
}

#[wasm_bindgen(js_name = lessonLink)]
pub fn lesson_link(
    game: &str,
    tries: u8,
    fold_accents: bool,
    title: &str,
    words: Vec<String>,
) -> Result<String, JsError> {
    Ok(Lesson::new(
        game.parse()?,
        tries,
        fold_accents,
        title,
        &WordList::new(words)?,
    )
    .map_err(refusal)?
    .encode())
}

/// One pupil's go at a list. Its rounds are ordinary stored games, whose ids count up from a
/// random number, so that number is all that there is to remember.
#[wasm_bindgen]
pub struct Attempt {
    lesson: Lesson,
    first_id: u64,
}

#[derive(Serialize, Tsify)]
pub struct Progress {
    title: String,
    words: Vec<LessonWord>,
    /// The text to hand in, once every word is played.
    result: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct LessonWord {
    status: StatusView,
    guesses: usize,
    /// Only once its round is over.
    word: Option<String>,
}

impl Attempt {
    fn id(&self, index: usize) -> u64 {
        self.first_id.wrapping_add(index as u64)
    }
}

#[wasm_bindgen]
impl Attempt {
    #[wasm_bindgen(constructor)]
    pub fn new(link: &str, first_id: u64) -> Result<Self, JsError> {
        Ok(Self {
            lesson: Lesson::decode(link).map_err(refusal)?,
            first_id,
        })
    }

    /// A fresh round of the word at `index`.
    pub fn table(&self, index: usize) -> Result<Table, JsError> {
        Table::of(self.lesson.round(index).map_err(refusal)?, self.id(index))
    }

    pub fn progress(&self, archive: &Archive) -> Crossing<Progress> {
        let entries = archive
            .history
            .entries()
            .into_iter()
            .filter(|entry| entry.is_finished());
        let finished: BTreeMap<_, _> = entries
            .filter_map(|entry| Some((u64::from_str_radix(&entry.id, 16).ok()?, entry)))
            .collect();
        let played: Vec<_> = (0..self.lesson.word_count())
            .map(|index| finished.get(&self.id(index)))
            .collect();
        let words = played.iter().map(|entry| LessonWord {
            status: entry.map_or(Status::Playing, |entry| entry.status).into(),
            guesses: entry.map_or(0, |entry| entry.turns.len()),
            word: entry.and_then(|entry| entry.secret.clone()),
        });
        let outcomes: Option<Vec<_>> = played
            .iter()
            .map(|entry| entry.map(|entry| (entry.status, entry.turns.len())))
            .collect();
        send(&Progress {
            title: self.lesson.title().into(),
            words: words.collect(),
            result: outcomes.map(|outcomes| self.lesson.result(&outcomes)),
        })
    }
}
