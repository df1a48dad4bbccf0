//! A typed hint that can be understood in two ways.

#![doc(hidden)]
#![allow(missing_docs, reason = "internal, and the names say it")]

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TwoReadings<Hint> {
    /// If its letters are those of the guess, in place.
    pub letters: Hint,
    /// If they are colours. This is how it is read where nobody can be asked.
    pub colours: Hint,
}
