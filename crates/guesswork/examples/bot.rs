//! A bot that plays every game by following the coach: `cargo run -p guesswork --example bot`.

use std::time::{Duration, Instant};

use guesswork::{Budget, Error, Game, Rules, Session};

fn main() -> Result<(), Error> {
    for &game in Game::ALL {
        let rules = Rules::usual(game);
        let secret = rules
            .secret(rules.secret_count() / 3)
            .expect("every game has secrets");
        let mut round = Session::play(&rules, &secret)?;
        println!("{game}: {}", rules.subject());
        while let Some(advice) = round.advise(1, &half_a_second())?.pop() {
            let hint = round.guess(&advice.guess)?;
            println!("  {} gets {hint}", advice.guess);
        }
        println!("  {:?}", round.status());
    }
    Ok(())
}

/// The library has no clock, so a time limit brings its own.
fn half_a_second() -> Budget {
    let start = Instant::now();
    Budget::default().time_limit(Duration::from_millis(500), move || start.elapsed())
}
