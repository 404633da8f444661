//! A seed and a topic to exercises.
