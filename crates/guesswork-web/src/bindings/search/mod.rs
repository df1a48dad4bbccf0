//! All that needs the solver, which only the worker has.

pub mod coach;
pub mod halving;
