//! The tutor's side of a game: the judge, held back to one of five levels.
//!
//! Every search is bounded by nodes and every chance comes from a seed, so a game can be played again
//! move for move on any machine.

mod level;
#[cfg(test)]
mod tests;

use fastrand::Rng;

pub use level::Level;

use super::Budget;
use super::endgame::{self, Aim};
use super::exchange::lead;
use super::judge::evaluate::at_first_sight;
use super::judge::{Candidate, FORCED, Judge, Variant};
use crate::chess::{Game, Move, Position, Role};
use level::Strength;

/// The move that `level` plays in a game for `variant`, unless there is none.
pub fn reply(game: &Game, variant: Variant, level: Level, seed: u64, budget: &Budget) -> Option<Move> {
    let position = game.position();
    // The same seed must not throw the same dice at every move.
    let mut dice = Rng::with_seed(Rng::with_seed(seed).u64(..) ^ game.moves().len() as u64);
    let strength = if is_finishing(position) { Strength::FINISHER } else { level.strength() };
    let mut moves = position.legal_moves();
    let overlooks = dice.u8(..100) < strength.overlooks;
    if overlooks && !position.is_check() && moves.iter().any(|&m| position.captured(m).is_none()) {
        moves.retain(|&m| position.captured(m).is_none());
    }
    // Not `shuffle`, which draws a `usize` and so differs in WebAssembly.
    (1..moves.len()).for_each(|at| moves.swap(at, dice.u64(..=at as u64) as usize));
    let mut candidates: Vec<_> =
        moves.iter().map(|&m| Candidate { m, liking: dice.i32(0..=strength.whim) }).collect();
    let is_careless = dice.u8(..100) < strength.careless;
    let considered = || {
        let mut judge = Judge::in_game(game, variant, 1, &budget.at_most(strength.nodes));
        judge.favourite(&mut candidates, strength.depth, strength.nodes).ok().map(|line| line.first())
    };
    from_tables(position)
        .or((!is_careless).then(considered).flatten())
        .or_else(|| on_impulse(game, variant, &candidates))
        .map(|m| variant.natural(position.turn(), m))
}

/// The move that looks best to someone who does not think of the reply. It takes no search.
fn on_impulse(game: &Game, variant: Variant, candidates: &[Candidate]) -> Option<Move> {
    let mut game = game.clone();
    let appeal = |&&Candidate { m, liking }: &&Candidate| {
        game.play(m);
        let score = match variant.finish(&game) {
            Some(finish) if finish.winner().is_some() => FORCED,
            None if game.repetitions() == 1 => -at_first_sight(game.position(), variant),
            _ => 0,
        };
        game.undo();
        score + liking
    };
    candidates.iter().max_by_key(appeal).map(|candidate| candidate.m)
}

/// Whether the mover is far ahead of a king with nothing but pawns. Even the weakest level then plays
/// with care, since a beginner learns nothing from a lost game that never ends.
fn is_finishing(position: &Position) -> bool {
    let board = position.board();
    let us = position.turn();
    board.king(!us).is_some() && (board.side(!us) - board.role(Role::Pawn)).len() == 1 && lead(board, us) >= 3
}

/// The quickest win in a basic ending.
fn from_tables(position: &Position) -> Option<Move> {
    let (strong, _) = endgame::force(position)?;
    (strong == position.turn()).then(|| endgame::best_attack(position, Aim::Mate))?
}
