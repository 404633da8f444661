//! The command line: arguments, the rustyline loop and painting.

mod args;
mod bar;
mod commands;
mod destination;
mod env;
mod failure;
mod help;
mod input;
mod interrupt;
mod learner;
mod output;
mod paint;
mod repl;
mod usage;

use std::ffi::OsString;
use std::process::ExitCode;

use env::Env;
use failure::Failure;

/// Runs the program with the process's arguments.
pub fn run() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    let mut env = Env::new(args::Globals::scan(&arguments));
    let Err(failure) = dispatch(&arguments, &mut env) else {
        return ExitCode::SUCCESS;
    };
    if let Failure::Input(text) | Failure::Usage(text) = &failure {
        env.complain(text);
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
        None => commands::learn::resume(env),
    }
}
