//! Stored games, and what is derived from them.
