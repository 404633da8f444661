//! Finding legal moves from checks and pins, without trying each one on the board.

use std::ops::ControlFlow::{self, Continue};

use super::batch::{Batch, BatchOrigin};
use crate::chess::{Bitboard, Position, Role, Square, Wing, attacks};

/// How checks and pins limit the moves of the pieces other than the king.
struct Limits {
    king: Option<Square>,
    in_check: bool,
    pinned: Bitboard,
    /// Where a piece may land: in check, only on the checker or in its way.
    targets: Bitboard,
}

impl Limits {
    #[inline(always)]
    fn of(position: &Position) -> Self {
        let board = position.board();
        let us = position.turn();
        let open = !(board.side(us) | board.role(Role::King));
        let mut limits =
            Self { king: board.king(us), in_check: false, pinned: Bitboard::EMPTY, targets: open };
        let Some(king) = limits.king else {
            return limits;
        };
        let mut checkers = board.steppers_attacking(king, !us);
        for slider in board.sliders_aimed_at(king, !us) {
            let screens = attacks::between(king, slider) & board.occupied();
            if screens.is_empty() {
                checkers |= slider;
            } else if !screens.more_than_one() {
                limits.pinned |= screens;
            }
        }
        for checker in checkers {
            limits.in_check = true;
            limits.targets &= attacks::between(king, checker) | checker;
        }
        limits
    }

    #[inline(always)]
    fn targets_of(&self, from: Square) -> Bitboard {
        match self.king {
            Some(king) if self.pinned.has(from) => self.targets & attacks::line(king, from),
            _ => self.targets,
        }
    }
}

impl Position {
    /// Shows `visit` the legal moves of the pieces on `movers`. The king's come last, as they cost most.
    #[inline(always)]
    pub(super) fn generate<B>(
        &self,
        movers: Bitboard,
        mut visit: impl FnMut(Batch) -> ControlFlow<B>,
    ) -> ControlFlow<B> {
        let board = self.board();
        let us = self.turn();
        let ours = board.side(us) & movers;
        let occupied = board.occupied();
        let limits = Limits::of(self);

        for from in ours & (board.role(Role::Knight) - limits.pinned) {
            visit(Batch::of(Role::Knight, from, attacks::knight(from) & limits.targets))?;
        }
        for from in ours & board.role(Role::Bishop) {
            visit(Batch::of(Role::Bishop, from, attacks::bishop(from, occupied) & limits.targets_of(from)))?;
        }
        for from in ours & board.role(Role::Rook) {
            visit(Batch::of(Role::Rook, from, attacks::rook(from, occupied) & limits.targets_of(from)))?;
        }
        for from in ours & board.role(Role::Queen) {
            visit(Batch::of(Role::Queen, from, attacks::queen(from, occupied) & limits.targets_of(from)))?;
        }

        let pawns = ours & board.role(Role::Pawn);
        let singly = pawns & (limits.pinned | Bitboard::rank(us.rank(6)));
        for (step, to) in self.pawn_steps(pawns - singly) {
            let to = to & limits.targets;
            visit(Batch { role: Role::Pawn, origin: BatchOrigin::Step(step), to, promotes: false })?;
        }
        for from in singly {
            let to = self.pawn_reach(from) & limits.targets_of(from);
            visit(Batch { promotes: from.rank() == us.rank(6), ..Batch::of(Role::Pawn, from, to) })?;
        }
        if let Some(crossed) = self.en_passant() {
            for from in pawns & attacks::pawn(!us, crossed) {
                if self.en_passant_is_safe(from, crossed) {
                    visit(Batch::of(Role::Pawn, from, crossed.into()))?;
                }
            }
        }

        if let Some(king) = limits.king.filter(|&king| movers.has(king)) {
            visit(Batch::of(Role::King, king, self.king_destinations(king, limits.in_check)))?;
        }
        Continue(())
    }

    /// Where the mover's pawn on `from` could go if its king did not matter, en passant aside.
    #[inline(always)]
    pub fn pawn_reach(&self, from: Square) -> Bitboard {
        let [(_, one), (_, two), (_, west), (_, east)] = self.pawn_steps(from.into());
        one | two | west | east
    }

    /// The single step, the double step and the two captures, each with where it takes `pawns`.
    #[inline(always)]
    fn pawn_steps(&self, pawns: Bitboard) -> [(i8, Bitboard); 4] {
        let board = self.board();
        let us = self.turn();
        let ahead = 8 * us.forward();
        let one = pawns.shifted(ahead) - board.occupied();
        let two = (one & Bitboard::rank(us.rank(2))).shifted(ahead) - board.occupied();
        let [west, east] = attacks::pawns(us, pawns);
        let theirs = board.side(!us);
        [(ahead, one), (2 * ahead, two), (ahead - 1, west & theirs), (ahead + 1, east & theirs)]
    }

    /// Whether taking en passant leaves the mover's king safe. The capture takes two pawns off one rank,
    /// so it can uncover a check although neither pawn was pinned.
    fn en_passant_is_safe(&self, from: Square, crossed: Square) -> bool {
        let board = self.board();
        let us = self.turn();
        let victim = Square::new(crossed.file(), from.rank());
        let occupied = (board.occupied() - from - victim) | crossed;
        board.king(us).is_none_or(|king| (board.attackers_through(king, !us, occupied) - victim).is_empty())
    }

    #[inline(always)]
    fn king_destinations(&self, king: Square, in_check: bool) -> Bitboard {
        let board = self.board();
        let us = self.turn();
        let steps = attacks::king(king) - board.side(us) - board.role(Role::King);
        if steps.is_empty() {
            return steps;
        }
        // The king is left off the board here, so that it cannot escape a check by stepping back along
        // the line of that check.
        let attacked = board.attacks_through(!us, board.occupied() - king);
        let mut legal = steps - attacked;
        for castle in [Wing::Short.of(us), Wing::Long.of(us)] {
            if self.rights().has(castle)
                && !in_check
                && (attacks::between(king, castle.rook_from()) & board.occupied()).is_empty()
                && (attacked & (Bitboard::of(castle.rook_to()) | castle.king_to())).is_empty()
            {
                legal |= castle.king_to();
            }
        }
        legal
    }
}
