//! A chess tutor. The stable interfaces are the command line, its JSON, the lesson format and the progress
//! database; the library exports only the program's entry point.

// Without a front end, nothing calls the rest.
#![cfg_attr(not(feature = "terminal"), allow(dead_code, unused_imports))]

mod app;
mod chess;
mod class;
#[cfg(feature = "terminal")]
mod cli;
mod drill;
mod exercise;
mod lesson;
mod page;
mod progress;
mod search;
#[cfg(feature = "server")]
mod server;
mod source;
#[cfg(feature = "sqlite")]
mod store;
mod teacher;
mod text;
mod tutor;
#[cfg(feature = "wasm")]
#[path = "../web/wasm.rs"]
mod wasm;

#[cfg(feature = "terminal")]
pub use cli::run;

/// The engine, for the benchmarks and the fuzzer. Nothing here is a stable interface.
#[cfg(feature = "internal")]
#[doc(hidden)]
pub mod internal {
    pub use crate::app::{App, Choices, Frame, FrontEnd, Input, NoFiles, Screen, Start};
    pub use crate::chess::{Game, Move, Position, Side, notation};
    pub use crate::chess::{piece_list, read_position, text_diagram};
    pub use crate::class::{Change, Class, changed};
    pub use crate::drill::Order;
    pub use crate::exercise::{Attempt, Context, Step, Verdict};
    pub use crate::lesson::{Lesson, course, read as read_lesson};
    pub use crate::page::Route;
    pub use crate::progress::{HandIn, Memory, Name};
    pub use crate::search::{Budget, endgame, judge, mate, opponent, perft};
    #[cfg(feature = "server")]
    pub use crate::server::{Classroom, Hosts, Setup, run as serve};
    pub use crate::source::{Source, decode};
    #[cfg(feature = "server")]
    pub use crate::store::class::Folder;
    pub use crate::teacher::{check, grade, import, report, worksheet};
    pub use crate::text::{Block, Cell, Lang, Text, Voice};
    pub use crate::tutor::Plan;
    pub use crate::tutor::coach;
    pub use crate::tutor::game::GameOptions;
}
