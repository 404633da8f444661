//! `chess-tutor worksheet`.

use clap::{ArgMatches, Command};

use crate::cli::{Env, Failure};
use crate::text::{Lang, msg};

pub fn define(lang: Lang) -> Command {
    Command::new("worksheet").about(msg!("cli-about-worksheet").plain(lang))
}

pub fn run(_matches: &ArgMatches, _env: &mut Env) -> Result<(), Failure> {
    Err(Failure::Usage("worksheet is not written yet".into()))
}
