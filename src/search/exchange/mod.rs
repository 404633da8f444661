//! What a move or a run of captures wins or loses, in pawns, with the line that shows it.
//!
//! This is the count that defines the tactical goals. It is quick enough to prove a step with, and it never
//! changes, so a lesson that was proved stays proved. Whether a move is good is for the [judge](super::judge).
//!
//! Only legal moves count, so pins, checks, en passant and promotions do too. [`capture`], [`on_square`]
//! and [`grabs`] count as a beginner does, on one square at a time. [`after`], [`waiting`], [`loses`] and
//! [`can_beat`] look at the whole board, and see mates. All of them work on boards without kings.

mod lookahead;
mod swap;
#[cfg(test)]
mod tests;
mod tree;

pub use lookahead::{Depth, Gain, Outlook, after, can_beat, loses, waiting};
pub use swap::{capture, grabs, on_square};

use crate::chess::{Board, Move, Position, Role, Side};

/// How many pawns `side` is ahead.
pub fn lead(board: &Board, side: Side) -> i32 {
    let count = |role: Role, side| board.pieces(role.of(side)).len() as i32;
    Role::ALL.into_iter().map(|role| role.value() * (count(role, side) - count(role, !side))).sum()
}

/// The material that the legal move `m` takes, or makes by promoting.
#[inline]
pub fn material_gain(position: &Position, m: Move) -> i32 {
    let taken = position.captured(m).and_then(|square| position.board().role_at(square));
    taken.map_or(0, Role::value) + m.promotion.map_or(0, |role| role.value() - Role::Pawn.value())
}
