//! Telling a check without playing the move.

use crate::chess::{Bitboard, Move, Position, Role, attacks};

/// The squares from which each kind of the mover's pieces would give check.
pub struct Checks([Bitboard; 6]);

impl Checks {
    #[inline(always)]
    pub fn of(position: &Position) -> Self {
        let board = position.board();
        let them = !position.turn();
        Self(board.king(them).map_or([Bitboard::EMPTY; 6], |king| {
            let diagonal = attacks::bishop(king, board.occupied());
            let straight = attacks::rook(king, board.occupied());
            [
                attacks::pawn(them, king),
                attacks::knight(king),
                diagonal,
                straight,
                diagonal | straight,
                Bitboard::EMPTY,
            ]
        }))
    }

    /// Whether a piece of this `role` checks from where `m` lands. Discovered checks are missed.
    #[inline(always)]
    pub fn include(&self, role: Role, m: Move) -> bool {
        self.0[m.promotion.unwrap_or(role) as usize].has(m.to)
    }
}

/// The mover's pieces that stand between one of its sliders and the enemy king, and so check by leaving.
#[inline(always)]
pub fn discoverers(position: &Position) -> Bitboard {
    let board = position.board();
    let us = position.turn();
    let screens = |king| board.screened(king, us).map(|battery| battery.screen).collect::<Bitboard>();
    board.side(us) & board.king(!us).map_or(Bitboard::EMPTY, screens)
}
