//! `chess-tutor grade`: one JSON request to a line in, one JSON verdict to a line out.

use std::io;
use std::path::PathBuf;

use clap::{Arg, ArgMatches, Command, value_parser};
use serde_json::json;

use crate::cli::disk::Disk;
use crate::cli::env::Env;
use crate::cli::failure::Failure;
use crate::search::Budget;
use crate::source::{BadLine, LineStream};
use crate::teacher::grade;
use crate::text::{Lang, msg};

/// The longest request, in bytes.
const LONGEST: usize = 1 << 20;

pub fn define(lang: Lang) -> Command {
    let file = Arg::new("file")
        .value_name(msg!("grade-value-file").plain(lang))
        .value_parser(value_parser!(PathBuf))
        .help(msg!("grade-help-file").plain(lang));
    Command::new("grade").about(msg!("cli-about-grade").plain(lang)).arg(file)
}

pub fn run(matches: &ArgMatches, env: &mut Env) -> Result<(), Failure> {
    let named = matches.get_one::<PathBuf>("file");
    let lessons = named.map(|name| Disk::new(env).load(name, env.lang)).transpose()?.unwrap_or_default();
    let mut result = Ok(());
    for line in LineStream::new(io::stdin().lock(), LONGEST) {
        let reply = match line {
            Ok(line) if line.trim().is_empty() => continue,
            Ok(line) => grade::reply(&line, &lessons, env.lang, &Budget::default()),
            Err(BadLine::TooLong(_)) => Err(msg!("grade-too-long").plain(env.lang)),
            Err(BadLine::NotText) => Err(msg!("grade-not-text").plain(env.lang)),
            Err(BadLine::Failed(cause)) => {
                return Err(Failure::Input(msg!("grade-cannot-read", cause = &cause)));
            }
        };
        let reply = reply.unwrap_or_else(|error| {
            result = Err(Failure::Reported);
            json!({ "error": error })
        });
        env.write(&format!("{reply}\n"))?;
    }
    result
}
