//! A strategy file that verifies has figures that add up.

#![no_main]

use guesswork::{Game, Mode, Options, Rules, Tries, WordList};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for &game in Game::ALL {
        let mut options = Options::new(game);
        (options.min, options.max, options.pegs, options.colors) = (-2, 5, 2, 3);
        options.answers = WordList::new(["ab", "ba", "bb", "éa"]).unwrap();
        options.mode = [Mode::Normal, Mode::Hard, Mode::Ultra][text.len() % 3];
        options.tries = Tries::Limited(3);
        match Rules::new(options).unwrap().verify(text) {
            Ok(solution) => {
                assert!(solution.found <= solution.secrets && solution.worst() <= 3);
                assert_eq!(solution.histogram.iter().sum::<u128>(), solution.found);
            }
            Err(error) => assert!(!error.to_string().contains(char::is_control)),
        }
    }
});
