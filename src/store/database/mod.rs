//! The progress database.
