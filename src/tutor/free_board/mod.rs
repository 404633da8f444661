//! The free board.
