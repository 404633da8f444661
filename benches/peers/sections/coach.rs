//! The coach's warnings in games between the two weakest levels, each put to Stockfish.

use std::process::Command;
use std::time::Duration;

use chess_tutor::internal::coach::{self, Mistake};
use chess_tutor::internal::judge::Variant;
use chess_tutor::internal::opponent::{self, Level};
use chess_tutor::internal::{Budget, Game, Position};

use super::Section;
use crate::program::{self, Dialogue};
use crate::{Bench, Result, measure, row, stockfish};

pub const SECTION: Section =
    Section { name: "coach", about: "warnings that Stockfish agrees with (target: 95%)", run };

const WARNINGS: usize = 200;
const STOCKFISH_NODES: u32 = 100_000;
/// In hundredths of a pawn: what a move must cost, beside Stockfish's own, to be a mistake.
const MISTAKE: i32 = 100;
/// A mate's score, less [`MISTAKE`] for each move that it takes: to put one off is a mistake too.
const MATE: i32 = 100_000;

fn run(_: &Bench) -> Result {
    let (warnings, mut times) = sample()?;
    let [median, longest] = [50, 100].map(|percent| measure::percentile(&mut times, percent));
    row(&format!("{} moves judged", times.len()), format!("one takes {median:.1?}, at most {longest:.1?}"));
    let Some(path) = program::on_path(stockfish::NAMES) else {
        row("  Stockfish", "missing from PATH");
        return Ok(());
    };
    let mut engine = Dialogue::start(&mut Command::new(path))?;
    let mut agreed = 0;
    let mut slower = 0;
    for mistake @ Mistake { before, cost, .. } in &warnings {
        let m = mistake.played();
        let best = score(&mut engine, before, "")?;
        let played = score(&mut engine, before, &format!(" searchmoves {m}"))?;
        if best - played >= MISTAKE {
            agreed += 1;
            slower += usize::from(played > MATE / 2);
        } else {
            row("  disputed", format!("{m} in {}: {played} for {best}; {cost:?}", before.fen()));
        }
    }
    row(&format!("{WARNINGS} warnings"), format!("{agreed} agreed, of which {slower} only put off a mate"));
    if agreed * 100 < WARNINGS * 95 { Err("Stockfish disputes too many".into()) } else { Ok(()) }
}

/// The first warnings of seeded games, and the time that judging each move took.
fn sample() -> Result<(Vec<Mistake>, Vec<Duration>)> {
    let mut warnings = Vec::new();
    let mut times = Vec::new();
    let budget = Budget::default();
    let mut game = Game::new(Position::start());
    let mut seed = 0;
    while warnings.len() < WARNINGS {
        if Variant::Chess.finish(&game).is_some() {
            game = Game::new(Position::start());
            seed += 1;
        }
        let level =
            Level::new(1 + (seed >> game.position().turn() as u8) as u8 % 2).ok_or("no such level")?;
        let m = opponent::reply(&game, Variant::Chess, level, seed, &budget)
            .ok_or("no move in a game that goes on")?;
        let (warning, time) = measure::once(|| Ok(coach::judge(&game, m, &budget)))?;
        warnings.extend(warning.filter(Mistake::is_plain));
        times.push(time);
        game.play(m);
    }
    Ok((warnings, times))
}

/// Stockfish's score for the side to move.
fn score(engine: &mut Dialogue, position: &Position, limit: &str) -> Result<i32> {
    engine
        .send(&format!("ucinewgame\nposition fen {}\ngo nodes {STOCKFISH_NODES}{limit}", position.fen()))?;
    let thoughts = engine.read_until("bestmove ")?;
    let mut words = thoughts.rsplit(" score ").next().unwrap_or_default().split_whitespace();
    match (words.next(), words.next().and_then(|number| number.parse::<i32>().ok())) {
        (Some("cp"), Some(score)) => Ok(score),
        (Some("mate"), Some(moves)) => Ok(moves.signum() * MATE - moves * MISTAKE),
        _ => Err(format!("no score in {thoughts:?}").into()),
    }
}
