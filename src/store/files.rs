//! Lesson files, and the built-in course.
