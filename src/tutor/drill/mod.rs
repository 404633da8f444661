//! A run of made-up questions.
