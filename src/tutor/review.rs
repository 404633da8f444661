//! The questions that are due.
