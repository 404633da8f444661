//! `chess-tutor import`.

use clap::{ArgMatches, Command};

use crate::cli::{Env, Failure};
use crate::text::{Lang, msg};

pub fn define(lang: Lang) -> Command {
    Command::new("import").about(msg!("cli-about-import").plain(lang))
}

pub fn run(_matches: &ArgMatches, _env: &mut Env) -> Result<(), Failure> {
    Err(Failure::Usage("import is not written yet".into()))
}
