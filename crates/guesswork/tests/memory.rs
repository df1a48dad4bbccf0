//! The memory limit, against an allocator that counts. It counts for the whole process, so this
//! file has only one test.

use std::sync::atomic::{AtomicU64, Ordering};

use guesswork::{Budget, Error, ErrorKind, Game, Goal, Mode, Options, Rules, Solution, WordList};
use peak_alloc::PeakAlloc;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn random_words(count: usize, length: usize) -> WordList {
    const LETTERS: &[u8] = b"EEEEAAARRRIIOOOTTNNSSLCUDPMHGBFYWKVXZJQ";
    let mut random = ChaCha8Rng::seed_from_u64(count as u64);
    let mut letter = || char::from(LETTERS[random.next_u32() as usize % LETTERS.len()]);
    let words = (0..count).map(|_| (0..length).map(|_| letter()).collect::<String>());
    WordList::new(words).unwrap()
}

fn own_words(answers: usize, guesses: usize, length: usize, mode: Mode) -> Options {
    let mut options = Options::new(Game::Word);
    (options.length, options.mode) = (Some(length), mode);
    options.answers = random_words(answers, length);
    options.guesses = Some(random_words(guesses, length));
    options
}

/// Solves for a while, and checks that the heap grew by no more than `mib`.
fn solve_within(options: &Options, mib: usize, threads: usize) -> Result<Solution, Error> {
    let rules = Rules::new(options.clone()).unwrap();
    // This makes the list of equations, which belongs to the rules.
    assert!(rules.secret_count() > 0);
    let asked = AtomicU64::new(0);
    let budget = Budget::default()
        .memory_mib(mib)
        .threads(threads)
        .stop_when(move || asked.fetch_add(1, Ordering::Relaxed) >= 4000);
    let before = HEAP.current_usage();
    HEAP.reset_peak_usage();
    let result = rules.solve(&Goal::default(), &budget);
    let used = HEAP.peak_usage() - before;
    assert!(
        used <= mib << 20,
        "{used} bytes of {mib} MiB, on {threads} threads, for {}",
        rules.subject()
    );
    result
}

#[test]
fn a_search_keeps_to_its_memory_and_a_refusal_advises_enough() {
    let mut codes = Options::new(Game::Code);
    (codes.pegs, codes.colors) = (5, 5);
    let mut hard = Options::new(Game::Word);
    hard.mode = Mode::Hard;
    // Each with a limit that has room for a table, but little to spare.
    for (options, enough_for_table) in [
        (hard, 8),
        (codes, 16),
        (Options::new(Game::Equation), 32),
        (own_words(400, 60_000, 7, Mode::Normal), 32),
        (own_words(12_000, 20_000, 8, Mode::Hard), 64),
        (own_words(1500, 1400, 14, Mode::Normal), 32),
    ] {
        let refusal = solve_within(&options, 1, 1).unwrap_err();
        assert_eq!(refusal.kind(), ErrorKind::TooLarge);
        let message = refusal.to_string();
        let advised = message.split(' ').find_map(|word| word.parse().ok());
        solve_within(&options, advised.expect("an amount is advised"), 4).unwrap();
        for (mib, threads) in [(enough_for_table, 16), (2 * enough_for_table, 4)] {
            let solution = solve_within(&options, mib, threads).unwrap();
            assert!(!solution.too_large, "{mib} MiB for {:?}", solution.opener);
        }
    }
}
