//! The seats and ranges that the menus offer.

use guesswork_app::rules::Way;

pub(super) const SEATS: [(Way, &str, &str); 4] = [
    (Way::Play, "Play", "You guess"),
    (
        Way::Think,
        "Think",
        "You pick the secret, and the computer guesses",
    ),
    (
        Way::Assist,
        "Assist",
        "Advice for a game that you play elsewhere",
    ),
    (
        Way::Evil,
        "Evil",
        "You guess, against a host that dodges for as long as it can",
    ),
];
pub(super) const DIFFICULTIES: [(&str, i64); 3] = [("easy", 50), ("classic", 100), ("hard", 1000)];

pub(super) fn seat_title(seat: guesswork::Seat) -> &'static str {
    let found = SEATS.iter().find(|(way, ..)| way.seat() == seat);
    found.map_or("", |(_, title, _)| title)
}
