//! What the terminal and the page share.
