//! `chess-tutor lessons`.

use clap::{ArgMatches, Command};

use crate::cli::{Env, Failure};
use crate::text::{Lang, msg};

pub fn define(lang: Lang) -> Command {
    Command::new("lessons").about(msg!("cli-about-lessons").plain(lang))
}

pub fn run(_matches: &ArgMatches, _env: &mut Env) -> Result<(), Failure> {
    Err(Failure::Usage("lessons is not written yet".into()))
}
