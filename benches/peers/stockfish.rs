//! Stockfish with `go mate`, which looks for one key only.

use std::path::Path;
use std::process::Command;

use crate::Result;
use crate::problems::Problem;
use crate::program::Dialogue;

pub const NAMES: &[&str] = &["stockfish"];

/// It never finds some composed mates, so each gets this long.
pub const MOST_SECONDS: u32 = 2;

/// A key of each problem whose mate it finds in time, from one process.
pub fn one_key_each(stockfish: &Path, problems: &[&Problem]) -> Result<Vec<Option<String>>> {
    let mut engine = Dialogue::start(&mut Command::new(stockfish))?;
    let solve = |&Problem { position, length }| {
        engine.send(&format!("ucinewgame\nposition fen {}", position.fen()))?;
        engine.send(&format!("go mate {length} movetime {}", MOST_SECONDS * 1000))?;
        let thoughts = engine.read_until("bestmove ")?;
        let key = engine.read_until("\n")?.split_whitespace().next().map(str::to_owned);
        let score = thoughts.rsplit(" score ").next().and_then(|score| score.strip_prefix("mate "));
        let found = score.and_then(|score| score.split(' ').next()?.parse::<u8>().ok());
        Ok(key.filter(|_| found.is_some_and(|found| found <= length)))
    };
    problems.iter().copied().map(solve).collect()
}
