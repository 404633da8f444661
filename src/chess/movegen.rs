//! The legal moves of a position. A king is never captured, even on a teaching board.

use super::{Bitboard, Move, Position, Role, Square, Wing, attacks};

impl Position {
    /// Every legal move, in alphabetical order.
    pub fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        for from in self.board().side(self.turn()) {
            let pawn = self.board().role(Role::Pawn).has(from);
            for to in self.destinations(from) {
                let m = Move::new(from, to);
                if pawn && Bitboard::BACK_RANKS.has(to) {
                    moves.extend(Role::PROMOTIONS.map(|role| m.promoting(role)));
                } else {
                    moves.push(m);
                }
            }
        }
        moves.sort_unstable();
        moves
    }

    pub fn has_legal_move(&self) -> bool {
        self.board().side(self.turn()).into_iter().any(|from| self.destinations(from).any())
    }

    pub fn is_legal(&self, m: Move) -> bool {
        let promotes = self.board().role(Role::Pawn).has(m.from) && Bitboard::BACK_RANKS.has(m.to);
        self.destinations(m.from).has(m.to)
            && m.promotion.map_or(!promotes, |role| promotes && Role::PROMOTIONS.contains(&role))
    }

    /// Where the mover's piece on `from` may legally go, castling included.
    pub fn destinations(&self, from: Square) -> Bitboard {
        let (board, us) = (self.board(), self.turn());
        let Some(piece) = board.piece_at(from).filter(|piece| piece.side == us) else {
            return Bitboard::EMPTY;
        };
        let mut reach = board.attacks_from(from) - board.side(us);
        if piece.role == Role::Pawn {
            reach &= board.side(!us) | self.en_passant();
            let step = |from: Square| from.offset(0, us.forward()).filter(|&to| !board.occupied().has(to));
            reach |= step(from);
            reach |= step(from).filter(|_| from.rank() == us.rank(1)).and_then(step);
        }
        let mut legal =
            (reach - board.role(Role::King)).filter(|&to| self.after(Move::new(from, to)).is_playable());
        if piece.role == Role::King {
            for castle in Wing::ALL.map(|wing| wing.of(us)) {
                if self.rights().has(castle)
                    && (attacks::between(from, castle.rook_from()) & board.occupied()).is_empty()
                    && [from, castle.rook_to(), castle.king_to()]
                        .iter()
                        .all(|&square| board.attackers(square, !us).is_empty())
                {
                    legal |= castle.king_to();
                }
            }
        }
        legal
    }
}
