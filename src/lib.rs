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

/// The engine, for the benchmarks and the fuzzer. Nothing here is a stable interface.
#[cfg(feature = "internal")]
#[doc(hidden)]
pub mod internal {
    pub use crate::chess::{Game, Move, Position, Side, notation};
    pub use crate::chess::{piece_list, read_position, text_diagram};
    pub use crate::drill::Order;
    pub use crate::exercise::{Attempt, Context, Step, Verdict};
    pub use crate::lesson::{Lesson, read as read_lesson};
    pub use crate::progress::HandIn;
    pub use crate::search::{Budget, endgame, mate, opponent, perft};
    pub use crate::source::{Source, decode};
    pub use crate::store::files::course;
    pub use crate::teacher::{check, grade, import, report, worksheet};
    pub use crate::text::{Block, Cell, Lang, Text, Voice};
    pub use crate::tutor::drill::Practice;
    pub use crate::tutor::game::{GameOptions, Player, Playing, coach};
    pub use crate::tutor::{Conversation, Plan, Session, Studying, Turn, free_board};
}
