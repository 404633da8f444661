//! `chess-tutor review`.

use clap::{ArgMatches, Command};

use crate::cli::{Env, Failure};
use crate::text::{Lang, msg};

pub fn define(lang: Lang) -> Command {
    Command::new("review").about(msg!("cli-about-review").plain(lang))
}

pub fn run(_matches: &ArgMatches, _env: &mut Env) -> Result<(), Failure> {
    Err(Failure::Usage("review is not written yet".into()))
}

pub fn open(_repl: &mut crate::cli::repl::Repl) -> Result<(), Failure> {
    Err(Failure::Usage("not written yet".into()))
}
