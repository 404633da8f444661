//! The check command's work.
