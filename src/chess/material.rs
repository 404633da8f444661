//! Whether the pieces on the board are enough for a mate, however badly the other side plays.

use super::{Bitboard, Board, Role, Shade, Side};

impl Board {
    /// Whether neither side has the pieces to mate. A board that lacks a king is a lesson, not a draw.
    ///
    /// Positions that are dead for another reason, such as a wall of pawns, are not recognised.
    pub fn is_dead(&self) -> bool {
        self.has_both_kings() && !Side::ALL.into_iter().any(|side| self.could_mate(side))
    }

    /// False only where no series of moves lets `side` mate.
    pub fn could_mate(&self, side: Side) -> bool {
        let [pawns, knights, bishops, _, queens, kings] = Role::ALL.map(|role| self.role(role));
        let (ours, theirs) = (self.side(side) - kings, self.side(!side) - kings);
        if ours.is_empty() || self.king(!side).is_none() {
            false
        } else if (ours - knights).is_empty() && !ours.more_than_one() {
            // A lone knight needs the king hemmed in by its own piece, and a queen would take the knight.
            (theirs - queens).any()
        } else if (ours - bishops).is_empty() {
            // Bishops of one colour need a piece on the other colour that cannot step into their check.
            let on = |shade| (bishops & Bitboard::shade(shade)).any();
            on(Shade::Light) && on(Shade::Dark) || (pawns | knights).any()
        } else {
            true
        }
    }

    pub(super) fn has_both_kings(&self) -> bool {
        Side::ALL.into_iter().all(|side| self.king(side).is_some())
    }
}
