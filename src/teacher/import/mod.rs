//! The import command's work.
