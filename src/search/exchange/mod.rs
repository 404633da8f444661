//! What a move or a run of captures wins or loses, in pawns, with the line that shows it.
//!
//! Only legal moves count, so pins, checks, en passant and promotions do too. [`capture`], [`on_square`]
//! and [`grabs`] count as a beginner does, on one square at a time. [`after`], [`waiting`] and [`can_beat`]
//! look at the whole board, and see mates. All of them work on boards without kings.

mod lookahead;
mod swap;
#[cfg(test)]
mod tests;

pub use lookahead::{Depth, Gain, Outlook, after, can_beat, waiting};
pub use swap::{capture, grabs, on_square};

use crate::chess::{Move, Position, Role};

/// The material that the legal move `m` takes, or makes by promoting.
pub fn booty(position: &Position, m: Move) -> i32 {
    let taken = position.captured(m).and_then(|square| position.board().role_at(square));
    taken.map_or(0, Role::value) + m.promotion.map_or(0, |role| role.value() - Role::Pawn.value())
}
