//! How likely a word is as another game's secret.

/// From 0, the likeliest, to [`LAST`].
pub(super) type Class = u8;

pub(super) const LAST: Class = 9;

/// How many in a thousand of each class's English five-letter words were among Wordle's answers
/// up to 2024, rounded and at least 1.
const WEIGHTS: [u16; LAST as usize + 1] = [620, 530, 440, 240, 150, 120, 50, 14, 3, 1];

/// The text of `weights.txt`.
pub(super) fn weights() -> String {
    WEIGHTS.map(|weight| weight.to_string()).join(" ") + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_fall_within_their_range() {
        assert!(WEIGHTS.is_sorted_by(|a, b| a > b));
        assert!(WEIGHTS.iter().all(|weight| (1..=1000).contains(weight)));
    }
}
