//! A whole turn as it is typed: `GUESS=HINT`.

use guesswork::Game;
use guesswork::internal::describe;

/// The guess, and its hint if one follows. The last `=` divides the two, unless it is the guess's own.
pub fn split_turn(game: Game, text: &str) -> (&str, Option<&str>) {
    let guess_has_one = describe(game).keys.iter().any(|row| row.contains('='));
    match text.rsplit_once('=') {
        Some((guess, hint)) if !guess_has_one || guess.contains('=') => (guess, Some(hint)),
        _ => (text, None),
    }
}
