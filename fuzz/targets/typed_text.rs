//! Lines typed as guesses and hints, in every game: a refusal changes nothing, and whatever is
//! accepted survives a replay.

#![no_main]

use guesswork::{Game, Options, Rules, Session, WordList};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for &game in Game::ALL {
        let mut options = Options::new(game);
        (options.min, options.pegs, options.colors) = (i64::MIN, 3, 3);
        options.answers = WordList::new(["bye", "öljy", "été", "tee"]).unwrap();
        options.fold_accents = text.len() % 2 == 1;
        let rules = Rules::new(options).unwrap();
        let mut session = Session::assist(&rules).unwrap();
        for line in text.lines() {
            rules.symbols(line);
            let before = session.view();
            let outcome = match before.pending {
                None => session.propose(line),
                Some(_) => session.answer(line).map(drop),
            };
            if let Err(error) = outcome {
                assert_eq!(session.view(), before);
                assert!(!error.to_string().contains(char::is_control));
            }
        }
        assert_eq!(
            Session::replay(&session.record()).unwrap().view().turns,
            session.view().turns
        );
    }
});
