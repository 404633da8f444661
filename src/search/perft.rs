//! Counting move paths, which checks the move generator.

use crate::chess::Position;

/// The number of ways to play `plies` half-moves from `position`.
pub fn count(position: &Position, plies: u8) -> u64 {
    let mut paths = 0;
    match plies {
        0 => paths = 1,
        1 => paths = position.count_moves() as u64,
        2 => position.for_each_move(|role, m| paths += position.after_move_of(role, m).count_moves() as u64),
        _ => position.for_each_move(|role, m| paths += count(&position.after_move_of(role, m), plies - 1)),
    }
    paths
}
