//! The legal moves of a position. A king is never captured, even on a teaching board.

mod batch;
mod generate;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow::{self, Break, Continue};

use super::{Bitboard, Move, Position, Role, Square};

impl Position {
    /// Every legal move, in alphabetical order.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(48);
        self.for_each_move(|_, m| moves.push(m));
        moves.sort_unstable();
        moves
    }

    /// Shows `visit` every legal move and the kind of piece that makes it, in no useful order.
    #[inline]
    pub fn for_each_move(&self, mut visit: impl FnMut(Role, Move)) {
        let _ = self.try_each_move(|role, m| {
            visit(role, m);
            Continue::<()>(())
        });
    }

    /// As [`Position::for_each_move`], for the moves to `targets` and the promotions.
    #[inline]
    pub fn for_each_move_to(&self, targets: Bitboard, mut visit: impl FnMut(Role, Move)) {
        let _ = self.generate(Bitboard::FULL, |mut batch| {
            batch.to &= if batch.promotes { Bitboard::FULL } else { targets };
            batch.try_each(&mut |role, m| {
                visit(role, m);
                Continue::<()>(())
            })
        });
    }

    /// As [`Position::for_each_move`], until `visit` breaks off.
    #[inline]
    pub fn try_each_move<B>(&self, mut visit: impl FnMut(Role, Move) -> ControlFlow<B>) -> ControlFlow<B> {
        self.generate(Bitboard::FULL, |batch| batch.try_each(&mut visit))
    }

    /// The number of legal moves, without listing them.
    pub fn count_moves(&self) -> usize {
        let mut count = 0;
        let _ = self.generate(Bitboard::FULL, |batch| {
            count += batch.len();
            Continue::<()>(())
        });
        count
    }

    pub fn has_legal_move(&self) -> bool {
        self.generate(Bitboard::FULL, |batch| if batch.to.any() { Break(()) } else { Continue(()) })
            .is_break()
    }

    pub fn is_legal(&self, m: Move) -> bool {
        let promotes = self.board().role(Role::Pawn).has(m.from) && Bitboard::BACK_RANKS.has(m.to);
        self.destinations(m.from).has(m.to)
            && m.promotion.map_or(!promotes, |role| promotes && Role::PROMOTIONS.contains(&role))
    }

    /// Where the mover's piece on `from` may legally go, castling included.
    pub fn destinations(&self, from: Square) -> Bitboard {
        let mut all = Bitboard::EMPTY;
        let _ = self.generate(from.into(), |batch| {
            all |= batch.to;
            Continue::<()>(())
        });
        all
    }
}
