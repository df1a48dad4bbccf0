//! Perfect play for words and codes.
