//! The command line: arguments, the rustyline loop and painting.

mod args;
mod bar;
mod commands;
mod destination;
mod disk;
mod env;
mod failure;
mod globals;
mod help;
mod input;
mod interrupt;
mod locale;
mod output;
mod paint;
mod problems;
mod repl;
mod usage;
mod wildcards;

use std::ffi::OsString;
use std::process::ExitCode;

use self::env::Env;
use self::failure::Failure;
use crate::app::Start;

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    let mut env = Env::new(globals::Globals::scan(&arguments));
    let Err(failure) = dispatch(&arguments, &mut env) else {
        return ExitCode::SUCCESS;
    };
    match &failure {
        Failure::Input(text) | Failure::Usage(text) => env.complain(text),
        Failure::Faulty(files) => {
            files.iter().for_each(|file| problems::tell(&file.source, &file.problems, &env))
        }
        Failure::Reported | Failure::ClosedPipe => {}
    }
    failure.status()
}

fn dispatch(arguments: &[OsString], env: &mut Env) -> Result<(), Failure> {
    let Some(matches) = args::parse(arguments, env)? else {
        return Ok(());
    };
    let chosen = commands::ALL
        .iter()
        .find_map(|command| Some((command.run, matches.subcommand_matches(command.name)?)));
    match chosen {
        Some((run, matches)) => run(matches, env),
        None if let Some(matches) = matches.subcommand_matches("completions") => {
            commands::completions::run(matches, args::definition(env.lang), env)
        }
        None => repl::run(env, Start::Resume),
    }
}
