//! `setup`: the squares where a side's pieces of one kind start the game.

use super::{Built, Kind};
use crate::chess::{Bitboard, Board, Piece, Position, Role, Side, Square};
use crate::exercise::list::{self, ListQuestion};
use crate::exercise::{Code, Keys, Reason, Setting};
use crate::text::{Text, msg};

pub const KIND: Kind = Kind::new("setup", &["piece", "side", "ask"], build);

fn build(keys: &mut Keys, setting: &Setting) -> Built {
    let role = keys.required::<Role>("piece");
    let side = keys.or("side", Side::White);
    list::build(keys, Setup { position: setting.position(), piece: role?.of(side?) })
}

struct Setup {
    position: Position,
    piece: Piece,
}

impl ListQuestion for Setup {
    fn position(&self) -> &Position {
        &self.position
    }

    fn ask(&self, count: bool) -> Text {
        if count {
            msg!("setup-ask-count", piece = self.piece, side = self.piece.side)
        } else {
            msg!("setup-ask", piece = self.piece, side = self.piece.side, count = self.required().len())
        }
    }

    fn required(&self) -> Bitboard {
        Board::start().pieces(self.piece)
    }

    fn subject_role(&self) -> Option<Role> {
        Some(self.piece.role)
    }

    fn stray(&self, square: Square) -> Reason {
        match Board::start().piece_at(square) {
            Some(other) => Reason::new(Code::OtherPiece, msg!("setup-other-piece", piece = other)),
            None => Reason::new(Code::StartsEmpty, msg!("setup-starts-empty")),
        }
    }

    fn nudge(&self) -> Text {
        let rank = self.piece.side.rank(u8::from(self.piece.role == Role::Pawn)) + 1;
        msg!("setup-nudge", piece = self.piece, rank = rank)
    }

    fn pointer(&self, _: Square) -> Text {
        self.explanation()
    }

    fn explanation(&self) -> Text {
        msg!("setup-rule", piece = self.piece)
    }
}
