//! Refusals of what comes from outside.

use std::fmt;

/// Why a date, a rule, a code or a stored game was refused, in words for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault(String);

impl Fault {
    pub(crate) fn new(message: impl Into<String>) -> Self {
        Self(message.into())
    }

    /// `what` is unknown to this release.
    pub(crate) fn too_new(what: &str) -> Self {
        Self(format!(
            "This needs a newer release of Guesswork: {what} is not known here."
        ))
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Fault {}

impl From<guesswork::Error> for Fault {
    fn from(error: guesswork::Error) -> Self {
        Self(error.to_string())
    }
}

/// Text from outside, made safe and short enough to repeat in a message.
pub(crate) fn tamed(text: &str) -> String {
    const SHOWN: usize = 80;
    let shown = text
        .chars()
        .take(SHOWN)
        .map(|c| if c.is_control() { '?' } else { c });
    let cut = if text.chars().nth(SHOWN).is_some() {
        "..."
    } else {
        ""
    };
    shown.chain(cut.chars()).collect()
}
