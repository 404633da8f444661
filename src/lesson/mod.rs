//! A lesson file's text to a lesson, or to every problem in it; and back.

mod name;
mod write;

pub use name::{default_id, stem};
pub use write::{write, write_step};
