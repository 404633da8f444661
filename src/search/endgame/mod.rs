//! Exact play in the basic endings: a queen, a rook, two rooks or a pawn against the bare king.
//!
//! The tables are worked out on first use and kept for the life of the process. They are small enough
//! to need no budget.

mod army;
mod build;
mod table;
#[cfg(test)]
mod tests;
mod tries;

pub use army::Force;
pub use table::{Aim, Table};
pub use tries::{hardest_try, plain_try};

use crate::chess::{Move, Position, Role, Side};
use army::Army;

/// The half-moves without a capture or a pawn move that allow a draw to be claimed.
pub const FIFTY_MOVES: u32 = 100;

/// The side with more than its king and what it has, if this is one of the endings. The tables do not
/// know castling, which can only shorten a mate that is there anyway.
pub fn force(position: &Position) -> Option<(Side, Force)> {
    Army::read(position).map(|seen| (seen.strong, seen.force))
}

/// How many more moves the stronger side needs to reach `aim` against the best defence, whoever is to
/// move and whatever the clock says. `None` is a draw, or other material.
pub fn distance(position: &Position, aim: Aim) -> Option<u8> {
    let seen = Army::read(position)?;
    if position.turn() == seen.strong {
        return Table::of(seen.force, aim).distance(seen.army, seen.lone);
    }
    // The pawn has already promoted, so no more moves are needed, provided that the new piece wins.
    if aim == Aim::Promote && seen.force != Force::Pawn {
        return distance(position, Aim::Mate).map(|_| 0);
    }
    if position.is_checkmate() {
        return Some(0);
    }
    let mut longest = None;
    for m in position.legal_moves() {
        let needed = distance(&position.after(m), aim)?;
        let resets = aim == Aim::Reset && position.captured(m).is_some();
        longest = longest.max(Some(if resets { 0 } else { needed }));
    }
    longest
}

/// Whether the stronger side wins, and does so before the fifty-move rule can be claimed.
pub fn wins_in_time(position: &Position) -> bool {
    let waits = force(position).is_some_and(|(strong, _)| strong != position.turn());
    let fits =
        |moves: u8| u32::from(position.clock()) + 2 * u32::from(moves) < FIFTY_MOVES + 2 - u32::from(waits);
    let won = |aim| distance(position, aim).map(fits);
    // A mate counts whatever the clock says. Otherwise it is enough to mate or to reset the clock in
    // time, since fifty fresh moves suffice for any of these endings.
    position.is_checkmate() || won(Aim::Mate).is_some_and(|soon| soon || won(Aim::Reset) == Some(true))
}

/// The stronger side's quickest move to `aim` that wins in time; the alphabetically first of equals.
pub fn best_attack(position: &Position, aim: Aim) -> Option<Move> {
    let winning = position.legal_moves().into_iter().filter(|&m| wins_in_time(&position.after(m)));
    // Where a queen and a rook arrive equally soon, the queen is the one to show.
    winning.min_by_key(|&m| (distance(&position.after(m), aim), m.promotion == Some(Role::Rook), m))
}

/// The bare king's best move: one that draws, or else the longest; the alphabetically first of equals.
pub fn best_defence(position: &Position, aim: Aim) -> Option<Move> {
    position.legal_moves().into_iter().min_by_key(|&m| {
        let next = position.after(m);
        (wins_in_time(&next), distance(&next, aim).map(std::cmp::Reverse), m)
    })
}
