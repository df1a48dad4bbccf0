//! One file for each command: it turns arguments into library calls, and results into output.

pub(crate) mod about;
pub(crate) mod assist;
pub(crate) mod hint;
pub(crate) mod history;
pub(crate) mod play;
pub(crate) mod review;
pub(crate) mod solve;
pub(crate) mod stats;
pub(crate) mod verify;
pub(crate) mod words;
