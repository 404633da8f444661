//! `chess-tutor drill`.

use clap::{ArgMatches, Command};

use crate::cli::{Env, Failure};
use crate::text::{Lang, msg};

pub fn define(lang: Lang) -> Command {
    Command::new("drill").about(msg!("cli-about-drill").plain(lang))
}

pub fn run(_matches: &ArgMatches, _env: &mut Env) -> Result<(), Failure> {
    Err(Failure::Usage("drill is not written yet".into()))
}

pub fn open(_repl: &mut crate::cli::repl::Repl, _words: &str) -> Result<(), Failure> {
    Err(Failure::Usage("not written yet".into()))
}
