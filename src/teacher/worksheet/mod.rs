//! The worksheet command's work.
