//! What a search remembers of the positions that it has met.

use super::score::{FORCED, Score};
use crate::chess::{Move, Position, Role, Side};

/// Tells a position from others, nearly always. The clock is no part of it.
pub(super) type Key = u64;

pub(super) fn key(position: &Position) -> Key {
    let board = position.board();
    let mix = |a: u64, b: u64, salt: u64| {
        let wide = u128::from(a ^ salt) * u128::from(b ^ salt.rotate_left(29) ^ 0x2545_f491_4f6c_dd1d);
        (wide >> 64) as u64 ^ wide as u64
    };
    let [pawns, knights, bishops, rooks, queens, kings] = Role::ALL.map(|role| board.role(role).0);
    let crossed = position.en_passant().map_or(0, |square| 1 << square.index());
    let state = position.rights().rooks().0 | crossed | (position.turn() as u64) << 32;
    let pieces = mix(pawns, knights, 0x9e37_79b9_7f4a_7c15)
        ^ mix(bishops, rooks, 0xbf58_476d_1ce4_e5b9)
        ^ mix(queens, kings, 0x94d0_49bb_1331_11eb);
    mix(pieces, mix(board.side(Side::White).0, state, 0xd6e8_feb8_6659_fd93), 0xa076_1d64_78bd_642f)
}

/// How a stored score stands to the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    AtMost,
    Exact,
    AtLeast,
}

#[derive(Clone, Copy)]
pub(super) struct Finding {
    check: u32,
    score: i16,
    depth: i8,
    bound: Bound,
    pub best: Option<Move>,
}

impl Finding {
    /// The score, if it is deep enough and settles the window.
    pub fn settles(&self, depth: i32, ply: usize, alpha: Score, beta: Score) -> Option<Score> {
        let score = recounted(self.score.into(), -(ply as Score));
        let fits = match self.bound {
            Bound::AtMost => score <= alpha,
            Bound::Exact => true,
            Bound::AtLeast => score >= beta,
        };
        (fits && i32::from(self.depth) >= depth).then_some(score)
    }
}

/// A search counts the plies to a win from its root, and the table from the position itself.
fn recounted(score: Score, plies: Score) -> Score {
    if score.abs() >= FORCED { score + score.signum() * plies } else { score }
}

pub(super) struct Table(Vec<Option<Finding>>);

impl Table {
    /// For a search of about so many nodes. It takes 3 MiB at most.
    pub fn new(nodes: u64) -> Self {
        Self(vec![None; (nodes / 2).clamp(1 << 8, 1 << 18).next_power_of_two() as usize])
    }

    fn slot(&self, key: Key) -> usize {
        (key as usize) & (self.0.len() - 1)
    }

    pub fn get(&self, key: Key) -> Option<Finding> {
        self.0[self.slot(key)].filter(|found| found.check == (key >> 32) as u32)
    }

    pub fn put(
        &mut self,
        key: Key,
        (depth, ply): (i32, usize),
        score: Score,
        bound: Bound,
        best: Option<Move>,
    ) {
        let slot = self.slot(key);
        // The many captures at the leaves must not push out what took long to find.
        if depth <= 0 && self.0[slot].is_some_and(|old| old.depth > 0) {
            return;
        }
        let best = best.or_else(|| self.get(key)?.best);
        let score = recounted(score, ply as Score) as i16;
        self.0[slot] = Some(Finding { check: (key >> 32) as u32, score, depth: depth as i8, bound, best });
    }
}
