//! Playing a drawn ending for a win. The tables rate every move alike, so the choice is by the tests that it sets.

use std::collections::HashMap;

use super::{force, wins_in_time};
use crate::chess::{Board, Move, Position};

/// How many of its own moves the stronger side plans.
const PLAN: u8 = 3;

/// The stronger side's move that gives a guessing defender the least chance to last. It avoids the boards `seen`.
pub fn hardest_try(position: &Position, seen: &[Board]) -> Option<Move> {
    let mut guesses = Guesses::default();
    position.legal_moves().into_iter().min_by_key(|&m| {
        let next = position.after(m);
        (gives_up(&next), seen.contains(next.board()), guesses.defending(&next, PLAN), m)
    })
}

/// As [`hardest_try`], planning no further than one move. A lesson's `expect`, and the board of a step that
/// follows on, are proved against this, so it must never change.
pub fn plain_try(position: &Position, seen: &[Board]) -> Option<Move> {
    position.legal_moves().into_iter().min_by_key(|&m| {
        let next = position.after(m);
        let holding = holding(&next).len();
        (gives_up(&next), seen.contains(next.board()), holding == next.count_moves(), holding, m)
    })
}

/// Whether the stronger side, which has just moved, has too little left or may lose what it has.
fn gives_up(position: &Position) -> bool {
    force(position).is_none() || position.legal_moves().into_iter().any(|m| position.captured(m).is_some())
}

/// Where the bare king's moves that keep the draw lead.
fn holding(position: &Position) -> Vec<Position> {
    position.legal_moves().into_iter().map(|m| position.after(m)).filter(|next| !wins_in_time(next)).collect()
}

/// In millionths, the chance that random moves hold the draw, by board and moves to go. Of the moves that hold,
/// the defender is taken to hit on the most comfortable.
#[derive(Default)]
struct Guesses(HashMap<(Board, u8), usize>);

impl Guesses {
    const SURE: usize = 1_000_000;

    fn defending(&mut self, position: &Position, moves: u8) -> usize {
        let key = (*position.board(), moves);
        if let Some(&chance) = self.0.get(&key) {
            return chance;
        } else if moves == 0 || gives_up(position) || !position.has_legal_move() {
            return Self::SURE;
        }
        let holding = holding(position);
        let later = holding.iter().map(|next| self.attacking(next, moves - 1)).max().unwrap_or(0);
        let chance = later * holding.len() / position.count_moves();
        self.0.insert(key, chance);
        chance
    }

    fn attacking(&mut self, position: &Position, moves: u8) -> usize {
        let tries = if moves == 0 { Vec::new() } else { position.legal_moves() };
        tries.into_iter().map(|m| self.defending(&position.after(m), moves)).min().unwrap_or(Self::SURE)
    }
}
