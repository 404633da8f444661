//! Positions in which no series of moves ends in mate. Only certain ones are recognised, so a live
//! position is never called dead.

use super::{Bitboard, Board, Position, Role, Shade, Side, attacks};

impl Position {
    /// Whether no mate can ever happen. A teaching board that lacks a king is never called dead, or it
    /// would be drawn before its exercise began.
    pub fn is_dead(&self) -> bool {
        self.board().lacks_mating_material() || self.is_locked()
    }

    /// Whether there are only kings and pawns, no pawn can move, and neither king can ever get to take
    /// one. Then no pawn ever moves, and nothing ever gives check.
    pub fn is_locked(&self) -> bool {
        let board = self.board();
        let pawns = board.role(Role::Pawn);
        let is_stuck = |side: Side| {
            let ours = pawns & board.side(side);
            let theirs = pawns - board.side(side);
            let [west, east] = attacks::pawns(!side, theirs);
            let guarded = west | east;
            let en_passant = self.en_passant().filter(|_| side != self.turn());
            (ours.shifted(8 * side.forward()) - pawns).is_empty()
                && (guarded & (board.side(side) | en_passant)).is_empty()
                && (roaming(board.pieces(Role::King.of(side)), !(ours | guarded)) & theirs).is_empty()
        };
        pawns.any()
            && board.has_both_kings()
            && board.occupied() == pawns | board.role(Role::King)
            && Side::ALL.into_iter().all(is_stuck)
    }
}

/// Every square that a king can walk to from those `reached`, over the `open` ones.
fn roaming(reached: Bitboard, open: Bitboard) -> Bitboard {
    let further = reached.into_iter().fold(reached, |all, square| all | attacks::king(square) & open);
    if further == reached { reached } else { roaming(further, open) }
}

impl Board {
    /// Whether both kings are there, and neither side has the pieces to mate.
    pub fn lacks_mating_material(&self) -> bool {
        self.has_both_kings() && !Side::ALL.into_iter().any(|side| self.could_mate(side))
    }

    /// False only where no series of moves lets `side` mate.
    pub fn could_mate(&self, side: Side) -> bool {
        let [pawns, knights, bishops, _, queens, kings] = Role::ALL.map(|role| self.role(role));
        let ours = self.side(side) - kings;
        let theirs = self.side(!side) - kings;
        if ours.is_empty() || self.king(!side).is_none() {
            false
        } else if (ours - knights).is_empty() && !ours.more_than_one() {
            // A lone knight mates only a king that is hemmed in by one of its own pieces. A queen will
            // not do for that, since she could take the knight.
            (theirs - queens).any()
        } else if (ours - bishops).is_empty() {
            // Bishops that all stand on one colour need the king to be hemmed in on the other colour, by
            // a pawn, a knight or a bishop. A rook or a queen there could always answer the check.
            let on = |shade| (bishops & Bitboard::shade(shade)).any();
            on(Shade::Light) && on(Shade::Dark) || (pawns | knights).any()
        } else {
            true
        }
    }

    pub fn has_both_kings(&self) -> bool {
        Side::ALL.into_iter().all(|side| self.king(side).is_some())
    }
}
