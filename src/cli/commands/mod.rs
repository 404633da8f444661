//! The commands: one file for each, and one list.

mod analyse;
mod board;
mod check;
pub mod completions;
mod drill;
mod grade;
mod import;
mod learn;
mod lessons;
mod new;
mod perft;
mod play;
mod progress;
mod report;
mod review;
mod serve;
mod solve;
mod today;
mod worksheet;

use clap::ArgMatches;

use crate::cli::env::Env;
use crate::cli::failure::Failure;
use crate::text::Lang;

pub struct Subcommand {
    pub name: &'static str,
    /// Its arguments and their help. The ids `lang`, `learner`, `board`, `palette` and `color` are taken.
    pub define: fn(Lang) -> clap::Command,
    pub run: fn(&ArgMatches, &mut Env) -> Result<(), Failure>,
}

/// In the order of `--help`: for students, for teachers, for programs. `completions` follows, and is not
/// here because it describes all the others.
pub const ALL: &[Subcommand] = &[
    Subcommand { name: "learn", define: learn::define, run: learn::run },
    Subcommand { name: "today", define: today::define, run: today::run },
    Subcommand { name: "serve", define: serve::define, run: serve::run },
    Subcommand { name: "lessons", define: lessons::define, run: lessons::run },
    Subcommand { name: "drill", define: drill::define, run: drill::run },
    Subcommand { name: "review", define: review::define, run: review::run },
    Subcommand { name: "play", define: play::define, run: play::run },
    Subcommand { name: "analyse", define: analyse::define, run: analyse::run },
    Subcommand { name: "board", define: board::define, run: board::run },
    Subcommand { name: "progress", define: progress::define, run: progress::run },
    Subcommand { name: "new", define: new::define, run: new::run },
    Subcommand { name: "check", define: check::define, run: check::run },
    Subcommand { name: "import", define: import::define, run: import::run },
    Subcommand { name: "worksheet", define: worksheet::define, run: worksheet::run },
    Subcommand { name: "report", define: report::define, run: report::run },
    Subcommand { name: "solve", define: solve::define, run: solve::run },
    Subcommand { name: "grade", define: grade::define, run: grade::run },
    Subcommand { name: "perft", define: perft::define, run: perft::run },
];
