//! Puzzle codes, as typed and with a valid checksum: one that opens can be shared on.

#![no_main]

use guesswork_app::codes::{armor, puzzle};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for code in [
        String::from_utf8_lossy(bytes).into_owned(),
        armor::seal(bytes),
    ] {
        if let Ok(session) = puzzle::session(&code) {
            let again = puzzle::session(&puzzle::code(&session).unwrap()).unwrap();
            assert_eq!(again.record().secret, session.record().secret);
            assert_eq!(again.view(), session.view());
        }
    }
});
