//! Popeye, the problemists' solver, which lists every key too.

use std::fmt::Write;
use std::fs::File;
use std::path::Path;
use std::process::Command;

use crate::problems::Problem;
use crate::{Bench, Result, program};

pub const NAMES: &[&str] = &["popeye", "py"];

/// The keys of each problem, in UCI notation and alphabetical order, from one process.
pub fn keys(bench: &Bench, popeye: &Path, problems: &[&Problem]) -> Result<Vec<Vec<String>>> {
    let input: Vec<String> = problems.iter().map(|problem| describe(problem)).collect::<Result<_>>()?;
    let input =
        bench.file("popeye.inp", &format!("BeginProblem\n{}EndProblem\n", input.join("NextProblem\n")))?;
    let output = program::output(Command::new(popeye).stdin(File::open(input)?))?;
    let solutions: Vec<&str> = output.split("solution finished").collect();
    if solutions.len() != problems.len() + 1 {
        return Err(format!("Popeye did not solve every problem:\n{output}").into());
    }
    let read = |(solution, problem): (&str, &&Problem)| {
        let keys = solution.lines().filter_map(|line| line.trim().strip_prefix("1.")?.strip_suffix('!'));
        let mut keys: Vec<String> = keys.map(|key| uci(key, problem)).collect();
        keys.sort();
        keys
    };
    Ok(solutions.into_iter().zip(problems).map(read).collect())
}

fn black_moves(problem: &Problem) -> bool {
    problem.position.turn().name() == "black"
}

fn describe(problem: &Problem) -> Result<String> {
    let fen = problem.position.fen();
    let [board, _, rights, crossed, ..] = fen.split(' ').collect::<Vec<_>>()[..] else {
        return Err(format!("not a FEN: {fen}").into());
    };
    // Popeye's knight is the German Springer.
    let board = board.replace('N', "S").replace('n', "s");
    let mut text = format!("Forsyth {board}\nStipulation #{}\nOption NoBoard\n", problem.length);
    for (right, rook) in [('K', "h1"), ('Q', "a1"), ('k', "h8"), ('q', "a8")] {
        if !rights.contains(right) {
            writeln!(text, "Option NoCastling {rook}")?;
        }
    }
    if let Some((file, rank)) = crossed.split_at_checked(1).filter(|_| crossed != "-") {
        let (from, to) = if rank == "6" { (7, 5) } else { (2, 4) };
        writeln!(text, "Option EnPassant {file}{from}{crossed}{file}{to}")?;
    }
    if black_moves(problem) {
        text.push_str("Option HalfDuplex\n");
    }
    Ok(text)
}

/// `Sb3*d2 +`, `e7-e8=S` or `0-0`, in UCI notation.
fn uci(key: &str, problem: &Problem) -> String {
    let key = key.split(' ').next().unwrap_or_default();
    let rank = if black_moves(problem) { 8 } else { 1 };
    match key {
        "0-0" => format!("e{rank}g{rank}"),
        "0-0-0" => format!("e{rank}c{rank}"),
        _ => key
            .trim_start_matches(char::is_uppercase)
            .replace(['-', '*', '='], "")
            .replace('S', "n")
            .to_lowercase(),
    }
}
