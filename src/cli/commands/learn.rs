//! `chess-tutor learn`.

use clap::{ArgMatches, Command};

use crate::cli::{Env, Failure};
use crate::text::{Lang, msg};

pub fn define(lang: Lang) -> Command {
    Command::new("learn").about(msg!("cli-about-learn").plain(lang))
}

pub fn run(_matches: &ArgMatches, _env: &mut Env) -> Result<(), Failure> {
    Err(Failure::Usage("learn is not written yet".into()))
}

/// The bare command: a welcome the first time, and later where the learner left off.
pub fn resume(_env: &mut Env) -> Result<(), Failure> {
    Err(Failure::Usage("learn is not written yet".into()))
}
