//! Quiet positions with Stockfish's scores, from games that it plays with some moves left to chance.

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use chess_tutor::internal::{Move, Position};

const DEPTH: u8 = 5;
const LONGEST_GAME: usize = 140;
/// A game is left once a side is this far ahead, in hundredths of a pawn.
const DECIDED: i32 = 900;

/// Writes `count` lines of `FEN;score for White`. Each game starts from one of `starts`.
pub fn write(
    starts: &[Position],
    count: usize,
    seed: u64,
    out: &mut impl Write,
) -> Result<(), Box<dyn Error>> {
    let mut stockfish = Command::new("stockfish").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut orders = stockfish.stdin.take().ok_or("no pipe to Stockfish")?;
    let mut answers = BufReader::new(stockfish.stdout.take().ok_or("no pipe from Stockfish")?).lines();
    let mut think = |position: &Position| -> Option<(Move, Option<i32>)> {
        orders.write_all(format!("position fen {}\ngo depth {DEPTH}\n", position.fen()).as_bytes()).ok()?;
        let mut score = None;
        loop {
            let line = answers.next()?.ok()?;
            let after = |word: &str| line.split(' ').skip_while(|its| *its != word).nth(1);
            if let Some(best) = after("bestmove") {
                return Some((Move::from_uci(best)?, score));
            } else if after("score").is_some() {
                score = after("cp").and_then(|score| score.parse().ok());
            }
        }
    };
    let mut dice = fastrand::Rng::with_seed(seed);
    let mut written = 0;
    while written < count {
        let mut position = *dice.choice(starts).ok_or("no position to start from")?;
        for ply in 0..LONGEST_GAME {
            let Some(any) = dice.choice(position.legal_moves()) else { break };
            let (best, score) = think(&position).ok_or("Stockfish has stopped")?;
            let is_quiet =
                !position.is_check() && position.captured(best).is_none() && best.promotion.is_none();
            if let Some(score) = score.filter(|_| is_quiet) {
                writeln!(out, "{};{}", position.fen(), score * i32::from(position.turn().forward()))?;
                written += 1;
            }
            let is_decided = score.is_none_or(|score| score.abs() > DECIDED);
            if is_decided && ply > 1 || position.clock() > 16 || position.board().occupied().len() < 4 {
                break;
            }
            position = position.after(if ply == 0 || dice.u8(..100) < 7 { any } else { best });
        }
    }
    drop(orders);
    stockfish.wait()?;
    Ok(())
}
