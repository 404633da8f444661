//! `chess-tutor board [POSITION]`: the free board.

use clap::{Arg, ArgMatches, Command};

use crate::app::Start;
use crate::cli::env::Env;
use crate::cli::failure::Failure;
use crate::cli::repl;
use crate::text::{Lang, msg};

pub fn define(lang: Lang) -> Command {
    let position = Arg::new("position")
        .value_name(msg!("solve-value-position").plain(lang))
        .help(msg!("free-help-position").plain(lang))
        .num_args(1..);
    Command::new("board").about(msg!("cli-about-board").plain(lang)).arg(position)
}

pub fn run(matches: &ArgMatches, env: &mut Env) -> Result<(), Failure> {
    let words: Vec<String> = matches.get_many("position").into_iter().flatten().cloned().collect();
    repl::run(env, Start::FreeBoard(words.join(" ")))
}
