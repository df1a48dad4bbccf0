//! A list that is read can be written out and read again, unchanged.

#![no_main]

use guesswork::WordList;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let choice = bytes.len() % 8;
    let column = [None, None, Some("2"), Some("word")][choice / 2];
    match WordList::read(bytes, column, choice % 2 == 1) {
        Ok((list, reading)) => {
            assert!(!reading.to_string().contains(char::is_control));
            let words = list
                .lengths()
                .into_iter()
                .flat_map(|length| list.of_length(length));
            assert_eq!(WordList::new(words).as_ref(), Ok(&list));
        }
        Err(error) => assert!(!error.to_string().contains(['\x1b', '\r'])),
    }
});
