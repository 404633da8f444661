//! The judge's own games against Stockfish, each with a fixed number of nodes for a move.

use std::process::Command;

use chess_tutor::internal::judge::{Judge, Variant};
use chess_tutor::internal::opponent::{self, Level};
use chess_tutor::internal::{Budget, Game, Move, Position, Side};

use super::Section;
use crate::program::{self, Dialogue};
use crate::{Bench, Result, row, stockfish};

pub const SECTION: Section = Section { name: "strength", about: "the judge against Stockfish", run };

/// The judge's nodes, and Stockfish's.
const MATCHES: [(u64, u64); 3] = [(10_000, 300), (10_000, 1_000), (50_000, 3_000)];
/// Each is played with both colours, after so many plies of the opponent's level 4.
const OPENINGS: u64 = 15;
const OPENING_PLIES: usize = 6;

fn run(_: &Bench) -> Result {
    let Some(path) = program::on_path(stockfish::NAMES) else {
        row("Stockfish", "missing from PATH");
        return Ok(());
    };
    let mut engine = Dialogue::start(&mut Command::new(path))?;
    for nodes in MATCHES {
        let mut results = [0; 3];
        for number in 0..2 * OPENINGS {
            let side = Side::ALL[number as usize % 2];
            let winner = play(&mut engine, side, nodes, number / 2)?;
            results[winner.map_or(1, |winner| if winner == side { 0 } else { 2 })] += 1;
        }
        let [won, drew, lost] = results;
        row(
            &format!("{} nodes against {}", nodes.0, nodes.1),
            format!("won {won}, drew {drew}, lost {lost}"),
        );
    }
    Ok(())
}

/// The winner of a game in which the judge has `side`.
fn play(engine: &mut Dialogue, side: Side, (ours, theirs): (u64, u64), seed: u64) -> Result<Option<Side>> {
    let budget = Budget::default();
    let mut game = Game::new(Position::start());
    engine.send("ucinewgame")?;
    while Variant::Chess.finish(&game).is_none() && game.claims().is_empty() {
        let m = if game.moves().len() < OPENING_PLIES {
            Level::new(4).and_then(|level| opponent::reply(&game, Variant::Chess, level, seed, &budget))
        } else if game.position().turn() == side {
            Judge::in_game(&game, Variant::Chess, 1, &budget).best(ours).ok().map(|line| line.first())
        } else {
            let moves: Vec<String> = game.moves().iter().map(Move::to_string).collect();
            engine.send(&format!("position startpos moves {}\ngo nodes {theirs}", moves.join(" ")))?;
            engine.read_until("bestmove ")?;
            engine.read_until("\n")?.split_whitespace().next().and_then(Move::from_uci)
        };
        game.play(m.ok_or("no move in a game that goes on")?);
    }
    Ok(Variant::Chess.finish(&game).and_then(|finish| finish.winner()))
}
