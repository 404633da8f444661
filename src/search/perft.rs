//! Counting move paths, which checks the move generator.
