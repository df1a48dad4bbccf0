//! Reading what a person brings: a teacher's list, or an export of games.

use guesswork::internal::{self, Doubt, Header, ListChoices};
use guesswork_app::history::History;
use guesswork_app::lessons::all_words;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::crossing::{Crossing, send};

/// What the teacher's form says about a list.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ListForm {
    is_pasted: bool,
    /// Its number. Blank leaves it to the reader.
    column: String,
    has_no_header: bool,
    fold_accents: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ListReading {
    /// How it was read, or why it was not.
    account: String,
    /// Empty if it was not.
    words: Vec<String>,
    /// Each with its number and its label.
    columns: Vec<(usize, String)>,
    /// Whether a first row was left out that may hold words.
    took_header: bool,
}

fn reading(bytes: &[u8], form: &ListForm) -> ListReading {
    let choices = ListChoices {
        column: Some(form.column.trim()).filter(|column| !column.is_empty()),
        header: match form {
            ListForm {
                has_no_header: true,
                ..
            } => Header::Absent,
            ListForm {
                is_pasted: true, ..
            } => Header::IfSetApart,
            _ => Header::Likely,
        },
        fold_accents: form.fold_accents,
        language: None,
    };
    let outcome = internal::read_list(bytes, choices);
    let (account, words) = match outcome.words {
        Ok((list, reading)) => (reading.to_string(), all_words(&list)),
        Err(error) => (error.to_string(), Vec::new()),
    };
    ListReading {
        account,
        words,
        columns: (outcome.columns.into_iter())
            .map(|it| (it.number, it.label))
            .collect(),
        took_header: matches!(
            outcome.doubt,
            Some(Doubt::TakenAsHeader(_) | Doubt::TakenAsTable { .. })
        ),
    }
}

#[wasm_bindgen(js_name = readList)]
pub fn read_list(bytes: &[u8], form: Ts<ListForm>) -> Crossing<ListReading> {
    send(&reading(bytes, &form.to_rust()?))
}

/// Refuses an export that is too large, so that it need not be read first.
#[wasm_bindgen(js_name = checkExportSize)]
pub fn check_export_size(bytes: f64) -> Result<(), JsError> {
    Ok(History::check_size(bytes as u64)?)
}

/// Checks an export in any encoding, and returns its lines as they are stored.
#[wasm_bindgen(js_name = readExport)]
pub fn read_export(bytes: &[u8]) -> Result<String, JsError> {
    Ok(History::read(bytes)?.export())
}
