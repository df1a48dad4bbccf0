//! The shortest win against the dodging host, held against playing every line of guesses.

use std::collections::BTreeSet;

use guesswork::{Budget, Game, Mode, Options, Rules, Session, Status, Tries, WordList};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Few letters make many words that differ in one place.
fn words(rng: &mut ChaCha8Rng, count: usize) -> BTreeSet<String> {
    let letters = rng.random_range(4..9);
    let mut letter = |place: u8| char::from(b'A' + rng.random_range(0..letters.min(2 + 3 * place)));
    let mut word = |_| (0..3).map(&mut letter).collect();
    (0..count).map(&mut word).collect()
}

/// Whether some line of up to `depth` of these guesses wins. It knows only the host's replies.
fn can_win(round: &Session, guesses: &[String], depth: usize) -> bool {
    let wins_after = |guess: &String| {
        let mut next = round.clone();
        next.guess(guess).is_ok()
            && (next.status() == Status::Won || can_win(&next, guesses, depth - 1))
    };
    depth > 0 && guesses.iter().any(wins_after)
}

fn check(round: &Session, guesses: &[String]) {
    let budget = Budget::default();
    let win = round.shortest_win(&budget).unwrap();
    assert!(win.proven && win.at_least == win.line.len());
    assert!(!can_win(round, guesses, win.line.len() - 1), "{win:?}");
    let mut followed = round.clone();
    for left in (1..=win.line.len()).rev() {
        let told = followed.recommend(3, &budget).unwrap().unwrap().recommended;
        assert_eq!((told.expected, told.win_chance), (left as f64, 1.0));
        followed.guess(&told.guess).unwrap();
    }
    let mut played = round.clone();
    win.line
        .iter()
        .for_each(|it| drop(played.guess(it).unwrap()));
    assert_eq!([played.status(), followed.status()], [Status::Won; 2]);
}

#[test]
fn no_line_of_words_is_shorter() {
    for seed in 0..90 {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut options = Options::new([Game::Word, Game::Word, Game::Hidden][seed as usize % 3]);
        if options.game == Game::Word {
            options.mode = [Mode::Normal, Mode::Hard, Mode::Ultra][seed as usize / 3 % 3];
        }
        let answers = words(rng, 13);
        let guesses = Vec::from_iter(words(rng, 5).union(&answers).cloned());
        options.answers = WordList::new(&answers).unwrap();
        options.guesses = Some(WordList::new(&guesses).unwrap());
        options.tries = Tries::Unlimited;
        let mut round = Session::evil(&Rules::new(options).unwrap()).unwrap();
        check(&round, &guesses);
        round
            .guess(&guesses[rng.random_range(0..guesses.len())])
            .unwrap();
        check(&round, &guesses);
    }
}

#[test]
fn no_line_of_codes_or_numbers_is_shorter() {
    for (game, size) in [
        (Game::Code, 3),
        (Game::Code, 4),
        (Game::HiLo, 7),
        (Game::HiLo, 12),
    ] {
        let mut options = Options::new(game);
        (options.pegs, options.colors, options.max) = (2, size, size as i64);
        options.tries = Tries::Unlimited;
        let rules = Rules::new(options).unwrap();
        let guesses = Vec::from_iter((0..).map_while(|index| rules.secret(index)));
        check(&Session::evil(&rules).unwrap(), &guesses);
    }
}

#[test]
fn an_impossible_win_is_not_promised() {
    let mut options = Options::new(Game::HiLo);
    options.tries = Tries::Limited(5);
    let round = Session::evil(&Rules::new(options).unwrap()).unwrap();
    let advice = &round.advise(1, &Budget::default()).unwrap()[0];
    assert_eq!((advice.win_chance, advice.proven), (0.0, true));
}

#[test]
fn a_review_charges_whole_guesses_and_knows_no_luck() {
    let mut round = Session::evil(&Rules::usual(Game::HiLo)).unwrap();
    for guess in ["1", "90"] {
        round.guess(guess).unwrap();
    }
    let review = round.review(&Budget::default()).unwrap();
    assert_eq!((review.par, review.par_win_chance), (7.0, 1.0));
    // 1 leaves 99 numbers, which the 6 tries that remain cannot cover.
    assert_eq!(
        (review.turns[0].win_chance_lost, review.turns[0].skill),
        (1.0, 0.0)
    );
    assert!(review.turns.iter().all(|turn| turn.luck == 0.0));
}

#[test]
fn the_usual_advice_wins_in_four_with_no_time_to_search() {
    let mut round = Session::evil(&Rules::usual(Game::Word)).unwrap();
    let budget = Budget::default().stop_when(|| true);
    for left in [4.0, 3.0, 2.0, 1.0] {
        let told = round.recommend(3, &budget).unwrap().unwrap().recommended;
        assert_eq!((told.expected, told.win_chance), (left, 1.0));
        round.guess(&told.guess).unwrap();
    }
    assert_eq!(round.status(), Status::Won);
}
