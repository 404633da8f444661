//! Moves as people write them, in any language's letters and words.

mod write;

pub use write::san;
