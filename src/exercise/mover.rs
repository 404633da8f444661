//! One piece given the turn, which is what `moves` and `captures` ask about.

use super::{Ability, Keys, Reason, Reported, Setting, WrittenStep, illegal};
use crate::chess::{Bitboard, Move, Piece, Position, Role, Square, attacks};
use crate::text::{Text, msg};

pub struct Mover {
    pub position: Position,
    pub square: Square,
    pub piece: Piece,
}

impl Mover {
    pub fn read(keys: &mut Keys, setting: &Setting) -> Result<Self, Reported> {
        let (square, piece) = setting.piece_at(keys, "square")?;
        Ok(Self { position: setting.position().with_turn(piece.side), square, piece })
    }

    pub fn named(&self) -> Text {
        Text::Piece(self.piece, Some(self.square))
    }

    pub fn destinations(&self) -> Bitboard {
        self.position.destinations(self.square)
    }

    /// The enemy king's square, if the piece attacks it. Some teachers count it, though no king is ever taken.
    pub fn allowed(&self) -> Vec<(Bitboard, Text)> {
        let board = self.position.board();
        vec![(board.attacks_from(self.square) & board.king(!self.piece.side), msg!("mover-allowed-king"))]
    }

    /// The most basic reason why the piece may not go to `to`, if it may not.
    pub fn why_not(&self, to: Square) -> Option<Reason> {
        let promotes = self.piece.role == Role::Pawn && to.rank() == self.piece.side.rank(7);
        let m = Move { from: self.square, to, promotion: promotes.then_some(Role::Queen) };
        self.position.why_illegal(m).first().map(|&cause| illegal::reason(&self.position, cause))
    }

    /// What holds the piece back from squares that it attacks: a pin or a check.
    pub fn restraint(&self) -> Text {
        let board = self.position.board();
        let side = self.piece.side;
        let pin = board
            .king(side)
            .and_then(|king| board.screened(king, !side).find(|pin| pin.screen == self.square));
        let barred =
            board.attacks_from(self.square) - board.side(side) - board.role(Role::King) - self.destinations();
        match pin {
            _ if self.piece.role == Role::King => {
                msg!("mover-king-barred", squares = barred).when(barred.any()).into()
            }
            Some(pin) => {
                msg!("mover-pinned", piece = self.named(), pinner = Text::piece_on(board, pin.slider))
            }
            None => msg!("mover-in-check").when(self.position.is_check()).into(),
        }
    }
}

/// What a step about the piece on its `square` practises: the `usual`, or en passant where that is in question.
pub fn ability(step: &WrittenStep, usual: Ability) -> Ability {
    let from = Square::parse(&step.words("square"));
    let is_beside_a_pawn = from.is_some_and(|from| en_passant_squares(&step.position(), from).any());
    if is_beside_a_pawn { Ability::EnPassant } else { usual }
}

/// Where a pawn on `from` would land by taking en passant, whether it may or not.
pub fn en_passant_squares(position: &Position, from: Square) -> Bitboard {
    let board = position.board();
    let pawn =
        board.piece_at(from).filter(|piece| piece.role == Role::Pawn && from.rank() == piece.side.rank(4));
    pawn.map_or(Bitboard::EMPTY, |pawn| {
        let beside =
            |to: &Square| board.pieces(Role::Pawn.of(!pawn.side)).has(Square::new(to.file(), from.rank()));
        (attacks::pawn(pawn.side, from) - board.occupied()).filter(beside)
    })
}
