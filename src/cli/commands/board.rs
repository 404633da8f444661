//! `chess-tutor board`.

use clap::{ArgMatches, Command};

use crate::cli::{Env, Failure};
use crate::text::{Lang, msg};

pub fn define(lang: Lang) -> Command {
    Command::new("board").about(msg!("cli-about-board").plain(lang))
}

pub fn run(_matches: &ArgMatches, _env: &mut Env) -> Result<(), Failure> {
    Err(Failure::Usage("board is not written yet".into()))
}

pub fn open(_repl: &mut crate::cli::repl::Repl, _words: &str) -> Result<(), Failure> {
    Err(Failure::Usage("not written yet".into()))
}

pub fn explore(
    _repl: &mut crate::cli::repl::Repl,
    _seen: &crate::text::Diagram,
    _position: crate::chess::Position,
) -> Result<(), Failure> {
    Err(Failure::Usage("not written yet".into()))
}

pub fn save(
    _repl: &mut crate::cli::repl::Repl,
    _path: &str,
    _step: &crate::source::Fields,
) -> Result<(), Failure> {
    Err(Failure::Usage("not written yet".into()))
}
