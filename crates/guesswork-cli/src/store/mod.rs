//! The history of games, in SQLite.
