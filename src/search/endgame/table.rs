//! A finished table, and the one copy of each that a process keeps.

use std::sync::OnceLock;

use super::army::{Army, Force, Mirror};

use crate::chess::{Bitboard, Square};

/// The goal that a table counts the moves to. A goal counts as reached only if the position is still won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Mate,
    /// A promotion after which the new piece wins.
    Promote,
    /// A mate, a pawn move or a capture: whatever stops the fifty-move count.
    Reset,
}

/// For each army's slot, a set of squares of the bare king.
pub(super) type Layer = Vec<Bitboard>;

#[derive(Debug, PartialEq, Eq)]
pub struct Table {
    pub(super) force: Force,
    /// Layer `n` has the positions, stronger side to move, that are won within `n + 1` moves.
    pub(super) layers: Vec<Layer>,
}

impl Table {
    pub(super) fn of(force: Force, aim: Aim) -> &'static Self {
        static TABLES: [[OnceLock<Table>; 3]; 4] = [const { [const { OnceLock::new() }; 3] }; 4];
        let aim = match (force, aim) {
            (Force::Pawn, _) | (Force::TwoRooks, Aim::Reset) => aim,
            _ => Aim::Mate,
        };
        TABLES[force as usize][aim as usize].get_or_init(|| Self::build(force, aim))
    }

    /// The most moves that any win needs.
    pub fn longest(&self) -> usize {
        self.layers.len()
    }

    /// The moves in which `army`, to move, beats the king on `lone`, if it does.
    pub(super) fn distance(&self, army: Army, lone: Square) -> Option<u8> {
        let mirror = Mirror::for_king(army.king, self.force);
        let slot = self.force.slot(mirror.army(army));
        let lone = mirror.square(lone);
        // Each layer holds all that the one before it does.
        let too_few = self.layers.partition_point(|layer| !layer[slot].has(lone));
        (too_few < self.longest()).then_some(too_few as u8 + 1)
    }

    /// The bare king's squares that `army`, to move, beats within `moves`.
    pub(super) fn won(&self, army: Army, moves: usize) -> Bitboard {
        let layer = moves.min(self.longest()).checked_sub(1).map(|n| &self.layers[n]);
        layer.map_or(Bitboard::EMPTY, |layer| look_up(layer, self.force, army))
    }
}

pub(super) fn look_up(layer: &Layer, force: Force, army: Army) -> Bitboard {
    let mirror = Mirror::for_king(army.king, force);
    mirror.undo(layer[force.slot(mirror.army(army))])
}
