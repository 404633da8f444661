//! The stronger side's pieces, seen as White's, and their place in a table.

use crate::chess::{Bitboard, Position, Role, Side, Square, attacks};

/// What the stronger side has besides its king.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Force {
    Queen,
    Rook,
    TwoRooks,
    Pawn,
}

/// The stronger side's king and pieces. With only one piece, both entries of `pieces` hold its square.
#[derive(Clone, Copy, Debug)]
pub(super) struct Army {
    pub king: Square,
    pub pieces: [Square; 2],
}

/// A position of one of the endings, turned so that the stronger side plays up the board.
pub(super) struct OrientedEnding {
    pub strong: Side,
    pub force: Force,
    pub army: Army,
    pub lone: Square,
}

impl Army {
    pub fn single(king: Square, piece: Square) -> Self {
        Self { king, pieces: [piece; 2] }
    }

    pub fn read(position: &Position) -> Option<OrientedEnding> {
        let board = position.board();
        let strong = Side::ALL.into_iter().find(|&side| board.side(side).more_than_one())?;
        let king = board.king(strong)?;
        let lone = board.king(!strong)?;
        let pieces = board.side(strong) - king;
        let first = pieces.first()?;
        let last = pieces.into_iter().last()?;
        let force = match (board.occupied().len(), pieces.len(), board.role_at(first)?, board.role_at(last)?)
        {
            (3, 1, Role::Queen, _) => Force::Queen,
            (3, 1, Role::Rook, _) => Force::Rook,
            (3, 1, Role::Pawn, _) => Force::Pawn,
            (4, 2, Role::Rook, Role::Rook) => Force::TwoRooks,
            _ => return None,
        };
        let turn = |square: Square| Square::new(square.file(), strong.rank(square.rank()));
        let army = Self { king: turn(king), pieces: [first, last].map(turn) };
        Some(OrientedEnding { strong, force, army, lone: turn(lone) })
    }

    pub fn occupied(self) -> Bitboard {
        Bitboard::of(self.king) | self.pieces[0] | self.pieces[1]
    }

    /// Where the bare king may not step. That king is left off the board here, so a line of attack runs
    /// on through its square.
    pub fn guarded(self, force: Force) -> Bitboard {
        let reach = |from| attacks::of(force.role().of(Side::White), from, self.occupied());
        attacks::king(self.king) | self.king | reach(self.pieces[0]) | reach(self.pieces[1])
    }
}

impl Force {
    pub fn role(self) -> Role {
        match self {
            Self::Queen => Role::Queen,
            Self::Rook | Self::TwoRooks => Role::Rook,
            Self::Pawn => Role::Pawn,
        }
    }

    /// How many ways there are to place the pieces, for one square of the king. Two rooks are alike, so
    /// their order does not count.
    fn places(self) -> usize {
        if self == Self::TwoRooks { 64 * 63 / 2 } else { 64 }
    }

    /// The size of one layer of a table.
    pub(super) fn slots(self) -> usize {
        self.places() * if self == Self::Pawn { 32 } else { 10 }
    }

    /// The index of an army within a layer. Any [`Mirror`] that its king needs must already
    /// have been applied.
    pub(super) fn slot(self, army: Army) -> usize {
        let file = usize::from(army.king.file());
        let rank = usize::from(army.king.rank());
        let king = if self == Self::Pawn { rank * 4 + file } else { file * (file + 1) / 2 + rank };
        let [a, b] = army.pieces.map(Square::index);
        let low = a.min(b);
        let high = a.max(b);
        king * self.places() + if self == Self::TwoRooks { high * (high - 1) / 2 + low } else { low }
    }

    /// Every army that has a slot.
    pub(super) fn armies(self) -> Vec<Army> {
        let room = if self == Self::Pawn { !Bitboard::BACK_RANKS } else { Bitboard::FULL };
        let mut armies = Vec::with_capacity(self.slots());
        for king in Square::all().filter(|&king| Mirror::for_king(king, self) == Mirror::default()) {
            for a in room - king {
                let partners = if self == Self::TwoRooks { Bitboard((1 << a.index()) - 1) } else { a.into() };
                armies.extend((partners - king).into_iter().map(|b| Army { king, pieces: [a, b] }));
            }
        }
        armies
    }
}

/// The reflections that bring the stronger king into the triangle a1-d1-d4, so that a table need hold
/// only those ten squares for it. A pawn allows only the left-right reflection, onto files a to d.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Mirror {
    files: bool,
    ranks: bool,
    diagonal: bool,
}

impl Mirror {
    /// The mirror that brings the king into the part of the board that the table holds.
    pub fn for_king(king: Square, force: Force) -> Self {
        let pawnless = force != Force::Pawn;
        let flat = Self { files: king.file() > 3, ranks: pawnless && king.rank() > 3, diagonal: false };
        let king = flat.square(king);
        Self { diagonal: pawnless && king.rank() > king.file(), ..flat }
    }

    pub fn square(self, square: Square) -> Square {
        let file = if self.files { 7 - square.file() } else { square.file() };
        let rank = if self.ranks { 7 - square.rank() } else { square.rank() };
        if self.diagonal { Square::new(rank, file) } else { Square::new(file, rank) }
    }

    pub fn army(self, army: Army) -> Army {
        Army { king: self.square(army.king), pieces: army.pieces.map(|piece| self.square(piece)) }
    }

    /// Takes squares of the reflected board back to the real one.
    pub fn undo(self, Bitboard(mut bits): Bitboard) -> Bitboard {
        if self.diagonal {
            // Swaps the off-diagonal corners of blocks of 8, 4 and then 2 squares a side.
            for (shift, mask) in
                [(28, 0xf0f0_f0f0), (14, 0x0000_cccc_0000_cccc), (7, 0x00aa_00aa_00aa_00aa_u64)]
            {
                let moved = (bits ^ (bits >> shift)) & mask;
                bits ^= moved | moved << shift;
            }
        }
        if self.ranks {
            bits = bits.swap_bytes();
        }
        if self.files {
            bits = bits.reverse_bits().swap_bytes();
        }
        Bitboard(bits)
    }
}
