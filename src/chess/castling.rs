//! The two ways to castle, and who still has the right to.

use super::{Bitboard, Board, Move, Role, Side, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Wing {
    Short,
    Long,
}

/// One side's castling on one wing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Castle {
    pub side: Side,
    pub wing: Wing,
}

impl Wing {
    pub const ALL: [Self; 2] = [Self::Short, Self::Long];

    pub const fn of(self, side: Side) -> Castle {
        Castle { side, wing: self }
    }
}

impl Castle {
    /// All four, in FEN's order.
    pub fn all() -> impl Iterator<Item = Self> {
        Side::ALL.into_iter().flat_map(|side| Wing::ALL.map(|wing| wing.of(side)))
    }

    const fn square(self, short: u8, long: u8) -> Square {
        let file = match self.wing {
            Wing::Short => short,
            Wing::Long => long,
        };
        Square::new(file, self.side.rank(0))
    }

    pub const fn king_from(self) -> Square {
        self.square(4, 4)
    }

    pub const fn king_to(self) -> Square {
        self.square(6, 2)
    }

    pub const fn rook_from(self) -> Square {
        self.square(7, 0)
    }

    /// Where the rook lands, which is also the square that the king crosses.
    pub const fn rook_to(self) -> Square {
        self.square(5, 3)
    }

    pub const fn king_move(self) -> Move {
        Move::new(self.king_from(), self.king_to())
    }

    /// Whether this king and rook stand on their first squares.
    pub fn at_home(self, board: &Board) -> bool {
        board.pieces(Role::King.of(self.side)).has(self.king_from())
            && board.pieces(Role::Rook.of(self.side)).has(self.rook_from())
    }
}

/// The castlings whose king and rook have never moved, held as the rooks' squares.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rights(Bitboard);

impl Rights {
    pub const NONE: Self = Self(Bitboard::EMPTY);

    /// Every castling whose king and rook stand at home.
    pub fn at_home(board: &Board) -> Self {
        Castle::all().filter(|castle| castle.at_home(board)).collect()
    }

    pub fn has(self, castle: Castle) -> bool {
        self.0.has(castle.rook_from())
    }

    /// The squares of the rooks that may still castle.
    pub fn rooks(self) -> Bitboard {
        self.0
    }

    pub fn iter(self) -> impl Iterator<Item = Castle> {
        Castle::all().filter(move |&castle| self.has(castle))
    }

    /// Drops the rights of the rooks that start on these squares.
    pub(super) fn lose(&mut self, rooks: Bitboard) {
        self.0 -= rooks;
    }
}

impl FromIterator<Castle> for Rights {
    fn from_iter<I: IntoIterator<Item = Castle>>(castles: I) -> Self {
        Self(castles.into_iter().map(Castle::rook_from).collect())
    }
}
