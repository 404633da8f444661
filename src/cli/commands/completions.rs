//! `chess-tutor completions SHELL`: a script that lets a shell complete commands and options.

use clap::{Arg, ArgMatches, Command, value_parser};
use clap_complete::Shell;

use crate::cli::env::Env;
use crate::cli::failure::Failure;
use crate::text::{Lang, msg};

pub fn define(lang: Lang) -> Command {
    let shell = Arg::new("shell")
        .value_name(msg!("help-shell-value").plain(lang))
        .help(msg!("help-shell").plain(lang));
    Command::new("completions")
        .about(msg!("cli-about-completions").plain(lang))
        .arg(shell.required(true).value_parser(value_parser!(Shell)))
}

/// `program` is the whole command line.
pub fn run(matches: &ArgMatches, mut program: Command, env: &Env) -> Result<(), Failure> {
    // Through a buffer, because clap_complete panics on a closed pipe.
    let mut script = Vec::new();
    if let Some(&shell) = matches.get_one::<Shell>("shell") {
        clap_complete::generate(shell, &mut program, "chess-tutor", &mut script);
    }
    env.write(&String::from_utf8_lossy(&script))
}
