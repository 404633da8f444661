//! The commands: one file for each, and one list.

pub mod board;
mod check;
mod completions;
pub mod drill;
mod grade;
mod import;
pub mod learn;
pub mod learner;
pub mod lessons;
mod new;
mod perft;
pub mod play;
pub mod progress;
mod report;
pub mod review;
mod solve;
mod worksheet;

use clap::ArgMatches;

use super::{Env, Failure};
use crate::text::Lang;

pub struct Command {
    pub name: &'static str,
    /// Its arguments and their help. The ids `lang`, `learner`, `board`, `palette` and `color` are taken.
    pub define: fn(Lang) -> clap::Command,
    pub run: fn(&ArgMatches, &mut Env) -> Result<(), Failure>,
}

/// In the order of `--help`: for students, for teachers, for programs.
pub const ALL: &[Command] = &[
    Command { name: "learn", define: learn::define, run: learn::run },
    Command { name: "lessons", define: lessons::define, run: lessons::run },
    Command { name: "drill", define: drill::define, run: drill::run },
    Command { name: "review", define: review::define, run: review::run },
    Command { name: "play", define: play::define, run: play::run },
    Command { name: "board", define: board::define, run: board::run },
    Command { name: "progress", define: progress::define, run: progress::run },
    Command { name: "new", define: new::define, run: new::run },
    Command { name: "check", define: check::define, run: check::run },
    Command { name: "import", define: import::define, run: import::run },
    Command { name: "worksheet", define: worksheet::define, run: worksheet::run },
    Command { name: "report", define: report::define, run: report::run },
    Command { name: "solve", define: solve::define, run: solve::run },
    Command { name: "grade", define: grade::define, run: grade::run },
    Command { name: "perft", define: perft::define, run: perft::run },
    Command { name: "completions", define: completions::define, run: completions::run },
];
