//! `chess-tutor perft FEN DEPTH`: the number of move paths after each first move, and then their sum.

use clap::{Arg, ArgMatches, Command, value_parser};
use rayon::prelude::*;

use super::solve::given;
use crate::chess::Move;
use crate::cli::bar::Bar;
use crate::cli::env::Env;
use crate::cli::failure::Failure;
use crate::search::perft;
use crate::text::{Lang, msg};

/// Beyond what any computer can count from a real position.
const MOST_PLIES: i64 = 20;

pub fn define(lang: Lang) -> Command {
    Command::new("perft").about(msg!("cli-about-perft").plain(lang)).args([
        given::argument(lang).required(true),
        Arg::new("depth")
            .value_name(msg!("perft-value-depth").plain(lang))
            .help(msg!("perft-help-depth").plain(lang))
            .value_parser(value_parser!(u8).range(0..=MOST_PLIES))
            .required(true),
    ])
}

pub fn run(matches: &ArgMatches, env: &mut Env) -> Result<(), Failure> {
    let position = given::in_arguments(matches, env)?.position;
    let Some(plies_after) = matches.get_one::<u8>("depth").and_then(|depth| depth.checked_sub(1)) else {
        return env.write(&format!("{}\n", perft::count(&position, 0)));
    };
    let moves = position.legal_moves();
    let bar = Bar::new(env, &msg!("perft-bar"), moves.len() as u64);
    let count = |&m: &Move| perft::count(&position.after(m), plies_after);
    let counts: Vec<u64> = moves.par_iter().with_max_len(1).map(count).inspect(|_| bar.advance()).collect();
    drop(bar);
    let lines: String = moves.iter().zip(&counts).map(|(m, count)| format!("{m}: {count}\n")).collect();
    env.write(&format!("{lines}{}\n", counts.iter().sum::<u64>()))
}
