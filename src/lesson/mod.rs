//! A file's text to a lesson, or to every problem in it; and back.
