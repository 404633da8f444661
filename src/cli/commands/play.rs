//! `chess-tutor play`.

use clap::{ArgMatches, Command};

use crate::cli::{Env, Failure};
use crate::text::{Lang, msg};

pub fn define(lang: Lang) -> Command {
    Command::new("play").about(msg!("cli-about-play").plain(lang))
}

pub fn run(_matches: &ArgMatches, _env: &mut Env) -> Result<(), Failure> {
    Err(Failure::Usage("play is not written yet".into()))
}

pub fn open(_repl: &mut crate::cli::repl::Repl, _words: &str) -> Result<(), Failure> {
    Err(Failure::Usage("not written yet".into()))
}

pub fn save(_repl: &mut crate::cli::repl::Repl, _path: &str, _pgn: &str) -> Result<(), Failure> {
    Err(Failure::Usage("not written yet".into()))
}
