//! The built-in opponent.
