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
