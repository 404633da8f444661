//! Help with the next move, a little more each time: what to look for, the piece, the move.

use crate::chess::{Game, Move, Position};
use crate::search::mate::{MateIn, Prover};
use crate::search::{Budget, exchange, opponent};
use crate::text::{Text, msg};

/// For the questions about the position, which are not worth a wait.
const NODES: u64 = 100_000;

/// The hint for someone who has had `given` already.
pub fn hint(game: &Game, given: usize, budget: &Budget) -> Option<Text> {
    let position = game.position();
    let (m, _) = opponent::advice(game, budget)?;
    let pointer = msg!("move-pointer", piece = Text::piece_on(position.board(), m.from));
    let mut ladder = nudge(position, m, &budget.at_most(NODES)).into_iter().chain([pointer]);
    Some(ladder.nth(given).unwrap_or_else(|| msg!("game-hint-move", played = Text::chess_move(position, m))))
}

/// What the move `m` is about, where that can be told.
fn nudge(position: &Position, m: Move, budget: &Budget) -> Option<Text> {
    let mate = |position: &Position, within| Prover::new(budget).best_move(position, MateIn(within)).ok()?;
    if let Some((_, MateIn(length))) = mate(position, 2) {
        return Some(msg!("game-hint-mate", length = length));
    }
    if position.is_check() {
        return Some(msg!("game-hint-check"));
    }
    let passed = position.with_turn(!position.turn());
    if let Some((threat, _)) = mate(&passed, 1) {
        let piece = Text::piece_on(position.board(), threat.from);
        return Some(msg!("game-hint-threat", piece = piece, to = threat.to));
    }
    if position.captured(m).is_some() && exchange::capture(position, m, budget).ok()?.gain > 0 {
        return Some(msg!("game-hint-capture"));
    }
    let grab = exchange::grabs(&passed, budget).ok()?.into_iter().next()?;
    Some(msg!("nudge-in-danger", piece = Text::piece_on(position.board(), passed.captured(grab.line[0])?)))
}
