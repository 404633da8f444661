//! Moves that are found together, and can be counted without being listed.

use std::ops::ControlFlow::{self, Continue};

use crate::chess::{Bitboard, Move, Role, Square};

/// Legal moves of one kind of piece, one to each square of `to`, or four where they promote.
#[derive(Clone, Copy)]
pub(super) struct Batch {
    pub role: Role,
    pub origin: BatchOrigin,
    pub to: Bitboard,
    pub promotes: bool,
}

#[derive(Clone, Copy)]
pub(super) enum BatchOrigin {
    /// One piece makes all the moves.
    At(Square),
    /// Several pawns make the same step, which adds this to a square's index.
    Step(i8),
}

impl Batch {
    #[inline(always)]
    pub fn of(role: Role, from: Square, to: Bitboard) -> Self {
        Self { role, origin: BatchOrigin::At(from), to, promotes: false }
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.to.len() * if self.promotes { Role::PROMOTIONS.len() } else { 1 }
    }

    #[inline(always)]
    pub fn try_each<B>(self, visit: &mut impl FnMut(Role, Move) -> ControlFlow<B>) -> ControlFlow<B> {
        for to in self.to {
            let from = match self.origin {
                BatchOrigin::At(from) => from,
                BatchOrigin::Step(step) => Square::from_index(to.index().wrapping_sub(step as usize)),
            };
            let m = Move::new(from, to);
            if self.promotes {
                Role::PROMOTIONS.into_iter().try_for_each(|role| visit(self.role, m.promoting(role)))?;
            } else {
                visit(self.role, m)?;
            }
        }
        Continue(())
    }
}
