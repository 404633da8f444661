//! Moves as people write them, in any language's letters and words.
//!
//! A text becomes [`tokens`], and those become the [`pattern`]s that it might mean, the standard one
//! first. Only [`read`] looks at the position: it finds the legal moves that fit, or the piece to [`blame`].

mod blame;
mod descriptive;
mod line;
mod pattern;
mod read;
mod tokens;
mod write;

pub use descriptive::is_descriptive;
pub use line::{LineError, Turns, is_bare_square, read_line, split_moves, walk};
pub use read::{Illegal, Reading, read, standing_piece};
pub use write::{number, san, typed};
