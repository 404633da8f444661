//! The tutor's side of a game: five levels of play, and the judgement behind hints and warnings.
//!
//! Every search is bounded by nodes and every chance comes from a seed, so a game can be played again
//! move for move on any machine.

mod evaluate;
mod level;
mod search;
mod variant;

#[cfg(test)]
mod tests;

use fastrand::Rng;

pub use level::Level;
pub use variant::{Finish, Variant};

use super::Budget;
use super::endgame::{self, Aim, Force};
use crate::chess::{Game, Move, Position, Role};
use level::Strength;
use search::{Candidate, Search};

/// A position's worth, in hundredths of a pawn.
pub type Score = i32;

/// A score beyond this is a forced win.
pub const WON: Score = 20_000;

/// The move that `level` plays, unless there is none.
pub fn reply(game: &Game, level: Level, seed: u64, budget: &Budget) -> Option<Move> {
    let position = game.position();
    // The same seed must not throw the same dice at every move.
    let mut dice = Rng::with_seed(Rng::with_seed(seed).u64(..) ^ game.moves().len() as u64);
    let mut strength = level.strength();
    if is_finishing(position) {
        strength = strength.max(Strength::FINISHER);
    }
    let mut moves = position.legal_moves();
    let overlooks = dice.u8(..100) < strength.overlooks;
    if overlooks && !position.is_check() && moves.iter().any(|&m| position.captured(m).is_none()) {
        moves.retain(|&m| position.captured(m).is_none());
    }
    dice.shuffle(&mut moves);
    let mut candidates = Candidate::list(game, &moves, || dice.i32(0..=strength.whim));
    let depth = if dice.u8(..100) < strength.careless { 0 } else { strength.depth };
    from_tables(position).or_else(|| Some(think(game, &mut candidates, depth, strength.nodes, budget)?.0))
}

/// The best move that the tutor can find, and what it leaves for the side that plays it.
pub fn advice(game: &Game, budget: &Budget) -> Option<(Move, Score)> {
    let Strength { depth, nodes, .. } = Level::HIGHEST.strength();
    let mut candidates = Candidate::list(game, &game.position().legal_moves(), || 0);
    let (m, score) = think(game, &mut candidates, depth, nodes, budget)?;
    Some(from_tables(game.position()).map_or((m, score), |exact| (exact, WON)))
}

/// A move beside the best one, both searched equally far and scored for their mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub better: Move,
    pub best: Score,
    pub played: Score,
}

/// Compares the legal move `m` with the best one, unless the budget allows no look at all.
pub fn compare(game: &Game, m: Move, budget: &Budget) -> Option<Comparison> {
    let Strength { depth, nodes, .. } = Level::HIGHEST.strength();
    let mut all = Candidate::list(game, &game.position().legal_moves(), || 0);
    let mut only = Candidate::list(game, &[m], || 0);
    let mut search = Search::new(Variant::of(game), &budget.at_most(nodes));
    let at = |depth| {
        let (better, best) = search.root(&mut all, depth).ok()??;
        Some(Comparison { better, best, played: search.root(&mut only, depth).ok()??.1 })
    };
    (1..=depth).map_while(at).last()
}

/// Looks one ply further each time, for as long as the nodes last.
fn think(
    game: &Game,
    candidates: &mut [Candidate],
    depth: u8,
    nodes: u64,
    budget: &Budget,
) -> Option<(Move, Score)> {
    let mut search = Search::new(Variant::of(game), &budget.at_most(nodes));
    let mut found = None;
    for depth in 0..=depth {
        let Ok(best) = search.root(candidates, depth) else { break };
        found = best;
        if depth > 0 && found.is_none_or(|(_, score)| score.abs() > WON) {
            break;
        }
    }
    found
}

/// Whether the mover is far ahead of a king with nothing but pawns. Even the weakest level then plays
/// with care, since a beginner learns nothing from a lost game that never ends.
fn is_finishing(position: &Position) -> bool {
    let board = position.board();
    let us = position.turn();
    board.king(!us).is_some()
        && (board.side(!us) - board.role(Role::Pawn)).len() == 1
        && evaluate::material(board, us) - evaluate::material(board, !us) >= 300
}

/// The quickest win in a basic ending. Two rooks need no table, and theirs is slow to work out.
fn from_tables(position: &Position) -> Option<Move> {
    let (strong, force) = endgame::force(position)?;
    (strong == position.turn() && force != Force::TwoRooks)
        .then(|| endgame::best_attack(position, Aim::Mate))?
}
