//! Fits the judge's weights to positions that Stockfish has scored. docs/architecture.md tells how to run it.

mod fit;
mod positions;

use std::error::Error;
use std::io::{Write, stdin, stdout};

use chess_tutor::internal::Position;

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let lines: Vec<String> = stdin().lines().collect::<Result<_, _>>()?;
    match &words.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["positions", count, seed] => {
            let starts: Vec<Position> = lines.iter().filter_map(|fen| Position::from_fen(fen)).collect();
            positions::write(&starts, count.parse()?, seed.parse()?, &mut stdout())
        }
        ["fit"] => {
            let sample = |line: &String| {
                let (fen, score) = line.split_once(';')?;
                fit::Sample::new(&Position::from_fen(fen)?, score.parse().ok()?)
            };
            Ok(stdout().write_all(fit::source(lines.iter().filter_map(sample).collect()).as_bytes())?)
        }
        _ => Err("usage: tune positions COUNT SEED < FENS, or tune fit < POSITIONS".into()),
    }
}
