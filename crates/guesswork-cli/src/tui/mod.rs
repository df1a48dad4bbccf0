//! The full-screen application.
