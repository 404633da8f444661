//! The report command's work.
