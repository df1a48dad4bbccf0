//! The built-in dictionary, and users' own lists.
