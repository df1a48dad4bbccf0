//! Any file is read or refused in plain text, and a list that is read can be stored unchanged.

#![no_main]

use guesswork::Language;
use guesswork::internal::{Header, ListChoices, restore_list};
use guesswork_app::lists;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let choice = bytes.len();
    let choices = ListChoices {
        fold_accents: choice % 2 == 1,
        column: [None, None, Some("2"), Some("word")][choice / 2 % 4],
        header: [Header::Likely, Header::IfSetApart, Header::Absent][choice % 3],
        language: Language::ALL.get(choice % 31).copied(),
        encoding: ["windows-1251", "utf-16le"].get(choice % 11).copied(),
    };
    let Ok(outcome) = lists::read(bytes, choices) else {
        return;
    };
    assert!(!lists::account(&outcome.findings, |_| None).contains(char::is_control));
    if let Some(list) = outcome.list {
        let lengths = list.lengths().into_iter();
        let words = lengths.flat_map(|length| list.of_length(length));
        assert_eq!(restore_list(words).as_ref(), Ok(&list));
    }
});
