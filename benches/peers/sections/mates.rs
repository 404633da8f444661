//! Every key of the longer mates, beside Popeye and Stockfish.

use std::collections::BTreeSet;
use std::time::Duration;

use serde::Deserialize;

use super::Section;
use crate::problems::{self, Problem};
use crate::{Bench, Result, measure, popeye, program, row, stockfish};

pub const SECTION: Section =
    Section { name: "mates", about: "every key, on one thread (target: 30 times Popeye's speed)", run };

/// Shorter mates would time the start of a process and little else.
const SHORTEST: u8 = 4;

#[derive(Deserialize)]
struct Solved {
    fen: String,
    keys: Vec<String>,
    undecided: bool,
}

fn run(bench: &Bench) -> Result {
    let Some(mates) = bench.mates(|length| length >= SHORTEST) else { return Ok(()) };
    for length in mates.iter().map(|mate| mate.length).collect::<BTreeSet<_>>() {
        let mates: Vec<_> = mates.iter().copied().filter(|mate| mate.length == length).collect();
        let file = bench.file("mates.epd", &problems::epd(&mates))?;
        let mut solve = program::tutor(bench, &["solve", "--json", "--jobs", "1", "--file", &file]);
        let (output, time) = measure::median(|| program::output(&mut solve))?;
        let ours: Vec<Solved> =
            output.lines().map(serde_json::from_str).collect::<serde_json::Result<_>>()?;
        if let Some(open) = ours.iter().find(|solved| solved.undecided) {
            return Err(format!("undecided: {}", open.fen).into());
        }
        row(&format!("{} mates in {length}", mates.len()), format!("{time:.1?}"));
        beside_popeye(bench, &mates, &ours, time)?;
        beside_stockfish(&mates, &ours, time)?;
    }
    Ok(())
}

fn beside_popeye(bench: &Bench, mates: &[&Problem], ours: &[Solved], our_time: Duration) -> Result {
    let Some(program) = program::on_path(popeye::NAMES) else {
        row("  Popeye", "missing from PATH");
        return Ok(());
    };
    let (theirs, time) = measure::once(|| popeye::keys(bench, &program, mates))?;
    if let Some((ours, theirs)) = ours.iter().zip(&theirs).find(|(ours, theirs)| ours.keys != **theirs) {
        return Err(format!("{}: our keys are {:?}, Popeye's {theirs:?}", ours.fen, ours.keys).into());
    }
    row("  Popeye", format!("{time:.1?}, {:.1} times ours; the same keys", time.div_duration_f64(our_time)));
    Ok(())
}

fn beside_stockfish(mates: &[&Problem], ours: &[Solved], our_time: Duration) -> Result {
    let name = format!("  Stockfish, one key, {} s at most", stockfish::MOST_SECONDS);
    let Some(program) = program::on_path(stockfish::NAMES) else {
        row(&name, "missing from PATH");
        return Ok(());
    };
    let (theirs, time) = measure::once(|| stockfish::one_key_each(&program, mates))?;
    for (ours, key) in ours.iter().zip(&theirs) {
        if let Some(key) = key.as_ref().filter(|key| !ours.keys.contains(key)) {
            return Err(format!("{}: our keys are {:?}, Stockfish's {key}", ours.fen, ours.keys).into());
        }
    }
    let ratio = time.div_duration_f64(our_time);
    let unsolved = theirs.iter().filter(|key| key.is_none()).count();
    row(&name, format!("{time:.1?}, {ratio:.1} times ours; {unsolved} unsolved, the other keys among ours"));
    Ok(())
}
