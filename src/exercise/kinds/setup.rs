//! `setup`: the squares where a side's pieces of one kind start the game.

use super::{Built, Holds, Key, Kind};
use crate::chess::{Bitboard, Board, Piece, Position, Role, Side, Square};
use crate::exercise::list::{self, ListQuestion};
use crate::exercise::{Code, Keys, Reason, Setting};
use crate::text::{Diagram, Text, msg};

pub const KIND: Kind = Kind::new("setup", KEYS, build);

const KEYS: &[Key] =
    &[Key::PIECE.usually("rook"), Key::SIDE.usually("white"), Key::ASK, Key::new("placed", Holds::Squares)];

fn build(keys: &mut Keys, setting: &Setting) -> Built {
    let role = keys.required::<Role>("piece");
    let side = keys.or("side", Side::White);
    let placed = keys.optional::<Bitboard>("placed");
    // They are only drawn, and do not change the question.
    keys.hash("placed", "");
    list::build(
        keys,
        Setup { position: setting.position(), piece: role?.of(side?), placed: placed?.unwrap_or_default() },
    )
}

struct Setup {
    position: Position,
    piece: Piece,
    /// The starting squares whose pieces stand on the board already.
    placed: Bitboard,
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

    fn diagram(&self) -> Diagram {
        let mut board = *self.position.board();
        for square in self.placed - self.required() - board.occupied() {
            Board::start().piece_at(square).inspect(|&piece| board.put(square, piece));
        }
        Diagram::new(&board)
    }

    fn piece_to_place(&self) -> Option<Piece> {
        Some(self.piece)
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
