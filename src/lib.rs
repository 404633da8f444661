//! A chess tutor for the terminal. The stable interfaces are the command line, its JSON, the lesson
//! format and the progress database; the library exports only the program's entry point.

mod chess;
mod cli;
mod drill;
mod exercise;
mod lesson;
mod progress;
mod search;
mod source;
mod store;
mod teacher;
mod text;
mod tutor;

pub use cli::run;

/// The engine, for the benchmarks. Nothing here is a stable interface.
#[cfg(feature = "internal")]
#[doc(hidden)]
pub mod internal {
    pub use crate::chess::{Game, Move, Position, Side};
    pub use crate::search::{Budget, endgame, mate, opponent, perft};
    pub use crate::tutor::game::coach;
}
