//! `chess-tutor progress`.

use clap::{ArgMatches, Command};

use crate::cli::{Env, Failure};
use crate::text::{Lang, msg};

pub fn define(lang: Lang) -> Command {
    Command::new("progress").about(msg!("cli-about-progress").plain(lang))
}

pub fn run(_matches: &ArgMatches, _env: &mut Env) -> Result<(), Failure> {
    Err(Failure::Usage("progress is not written yet".into()))
}

pub fn open(_repl: &mut crate::cli::repl::Repl) -> Result<(), Failure> {
    Err(Failure::Usage("not written yet".into()))
}

pub fn switch(_repl: &mut crate::cli::repl::Repl, _name: &str) -> Result<(), Failure> {
    Err(Failure::Usage("not written yet".into()))
}
