//! `chess-tutor learn [LESSON]`.

use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::app::Start;
use crate::cli::env::Env;
use crate::cli::failure::Failure;
use crate::cli::repl;
use crate::text::{Lang, msg};
use crate::tutor::Plan;

pub fn define(lang: Lang) -> Command {
    let lesson = Arg::new("lesson")
        .value_name(msg!("learn-value-lesson").plain(lang))
        .help(msg!("learn-help-lesson").plain(lang));
    let step = Arg::new("step")
        .long("step")
        .value_name("N")
        .value_parser(value_parser!(usize))
        .requires("lesson")
        .help(msg!("learn-help-step").plain(lang));
    let test =
        Arg::new("test").long("test").action(ArgAction::SetTrue).help(msg!("learn-help-test").plain(lang));
    Command::new("learn").about(msg!("cli-about-learn").plain(lang)).args([lesson, step, test])
}

pub fn run(matches: &ArgMatches, env: &mut Env) -> Result<(), Failure> {
    let step = matches.get_one::<usize>("step");
    let test = matches.get_flag("test");
    let plan = Plan {
        start: step.map_or(0, |step| step.wrapping_sub(1)),
        only: step.is_some(),
        test,
        ..Plan::default()
    };
    match matches.get_one::<String>("lesson") {
        Some(name) => repl::run(env, Start::Lesson(name.clone(), plan)),
        None if test => Err(Failure::Usage(msg!("learn-test-needs-lesson"))),
        None => repl::run(env, Start::Resume),
    }
}
