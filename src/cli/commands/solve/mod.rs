//! `chess-tutor solve`: every key of a mate, for one position or for a file of them.

mod answer;
pub(super) mod given;
mod ordered;

use std::path::PathBuf;

use clap::{Arg, ArgAction, ArgGroup, ArgMatches, Command, value_parser};
use rayon::ThreadPoolBuilder;

use crate::cli::bar::Bar;
use crate::cli::env::Env;
use crate::cli::failure::Failure;
use crate::search::Budget;
use crate::search::mate::MateIn;
use crate::text::{Lang, Text, msg};
use answer::{SolveOptions, Solved};

const MOST_JOBS: i64 = 1024;

pub fn define(lang: Lang) -> Command {
    let option = |name: &'static str, help: Text| Arg::new(name).long(name).help(help.plain(lang));
    let source = ArgGroup::new("source").args([given::POSITION, "file"]).required(true);
    Command::new("solve").about(msg!("cli-about-solve").plain(lang)).group(source).args([
        given::argument(lang),
        option("mate", msg!("solve-help-mate", most = MateIn::MAX.0))
            .value_name("N")
            .value_parser(value_parser!(u8).range(1..=i64::from(MateIn::MAX.0))),
        option("file", msg!("solve-help-file"))
            .value_name(msg!("solve-value-file").plain(lang))
            .value_parser(value_parser!(PathBuf)),
        option("json", msg!("solve-help-json")).action(ArgAction::SetTrue),
        option("jobs", msg!("solve-help-jobs"))
            .value_name("J")
            .value_parser(value_parser!(u16).range(1..=MOST_JOBS)),
        option("nodes", msg!("solve-help-nodes"))
            .value_name("N")
            .value_parser(value_parser!(u64).range(1..))
            .default_value(Budget::DEFAULT_NODES.to_string()),
    ])
}

pub fn run(matches: &ArgMatches, env: &mut Env) -> Result<(), Failure> {
    let options = SolveOptions {
        within: matches.get_one("mate").copied().map(MateIn),
        nodes: matches.get_one("nodes").copied().unwrap_or(Budget::DEFAULT_NODES),
        json: matches.get_flag("json"),
    };
    let (problems, faults) = match matches.get_one::<PathBuf>("file") {
        Some(path) => given::in_file(path, env)?,
        None => (vec![given::in_arguments(matches, env)?], 0),
    };
    // To rayon, 0 means every core.
    let jobs = matches.get_one::<u16>("jobs").map_or(0, |&jobs| jobs.into());
    let pool = ThreadPoolBuilder::new().num_threads(jobs).build();
    let pool = pool.map_err(|_| Failure::Input(msg!("solve-no-threads", cause = msg!("system-busy"))))?;
    if let [problem] = problems[..] {
        let bar = Bar::new(env, &msg!("solve-bar-one"), options.nodes);
        let answer = pool.install(|| Solved::find(problem, options, &|nodes| bar.set(nodes)));
        drop(bar);
        answer.write(env)?;
    } else {
        let bar = Bar::new(env, &msg!("solve-bar-many"), problems.len() as u64);
        for answer in ordered::map(&pool, problems, move |problem| Solved::find(problem, options, &|_| ())) {
            bar.advance();
            if env.stdout().is_terminal() { bar.aside(|| answer.write(env))? } else { answer.write(env)? }
        }
    }
    if faults > 0 { Err(Failure::Input(msg!("solve-lines-skipped", count = faults))) } else { Ok(()) }
}
