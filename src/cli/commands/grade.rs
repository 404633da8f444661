//! `chess-tutor grade`: one JSON request to a line in, one JSON verdict to a line out.

use std::io::{self, BufRead, Read};
use std::path::Path;

use clap::{Arg, ArgMatches, Command};
use serde_json::json;

use super::{check, lessons};
use crate::cli::{Env, Failure};
use crate::lesson::Lesson;
use crate::search::Budget;
use crate::teacher::grade;
use crate::text::{Lang, msg};

/// The longest request, in bytes.
const LONGEST: u64 = 1 << 20;

pub fn define(lang: Lang) -> Command {
    let file = Arg::new("file")
        .value_name(msg!("grade-value-file").plain(lang))
        .help(msg!("grade-help-file").plain(lang));
    Command::new("grade").about(msg!("cli-about-grade").plain(lang)).arg(file)
}

pub fn run(matches: &ArgMatches, env: &mut Env) -> Result<(), Failure> {
    let lessons =
        matches.get_one::<String>("file").map(|name| load(name, env)).transpose()?.unwrap_or_default();
    let (mut input, mut result) = (io::stdin().lock(), Ok(()));
    let unreadable = |error: io::Error| Failure::Input(msg!("grade-cannot-read", cause = error.to_string()));
    loop {
        let mut line = Vec::new();
        if input.by_ref().take(LONGEST + 1).read_until(b'\n', &mut line).map_err(unreadable)? == 0 {
            return result;
        }
        let reply = if line.len() as u64 > LONGEST && !line.ends_with(b"\n") {
            input.skip_until(b'\n').map_err(unreadable)?;
            Err(msg!("grade-too-long").plain(env.lang))
        } else if line.trim_ascii().is_empty() {
            continue;
        } else {
            grade::reply(&line, &lessons, env.lang, &Budget::default())
        };
        let reply = reply.unwrap_or_else(|error| {
            result = Err(Failure::Reported);
            json!({ "error": error })
        });
        env.write(&format!("{reply}\n"))?;
    }
}

fn load(name: &str, env: &Env) -> Result<Vec<Lesson>, Failure> {
    match lessons::choose(name, env)? {
        lessons::Chosen::BuiltIn(at) => Ok(vec![lessons::built_in(at)?]),
        lessons::Chosen::Path => check::load(Path::new(name), env),
    }
}
