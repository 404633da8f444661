//! `chess-tutor today`.

use clap::{ArgMatches, Command};

use crate::app::Start;
use crate::cli::env::Env;
use crate::cli::failure::Failure;
use crate::cli::repl;
use crate::text::{Lang, msg};

pub fn define(lang: Lang) -> Command {
    Command::new("today").about(msg!("cli-about-today").plain(lang))
}

pub fn run(_: &ArgMatches, env: &mut Env) -> Result<(), Failure> {
    repl::run(env, Start::Today)
}
