//! Where the pieces stand, and what they attack.

use super::{Bitboard, Piece, Role, Side, Square, attacks};

/// Any arrangement of pieces. [`super::Position`] adds the turn and the rights, and validates it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    roles: [Bitboard; 6],
    sides: [Bitboard; 2],
}

impl Board {
    pub fn start() -> Self {
        use Role::{Bishop, King, Knight, Pawn, Queen, Rook};
        let mut board = Self::default();
        for side in Side::ALL {
            for (file, role) in (0..).zip([Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook]) {
                board.put(Square::new(file, side.rank(0)), role.of(side));
                board.put(Square::new(file, side.rank(1)), Pawn.of(side));
            }
        }
        board
    }

    /// Puts a piece on a square, in place of whatever stood there.
    pub fn put(&mut self, square: Square, piece: Piece) {
        self.remove(square);
        self.toggle(piece, square.into());
    }

    /// As [`Board::put`], but a side's second king takes the place of its first.
    pub fn set_up(&mut self, square: Square, piece: Piece) {
        if let Some(king) = self.king(piece.side).filter(|_| piece.role == Role::King) {
            self.remove(king);
        }
        self.put(square, piece);
    }

    pub fn remove(&mut self, square: Square) -> Option<Piece> {
        let piece = self.piece_at(square)?;
        self.toggle(piece, square.into());
        Some(piece)
    }

    /// The board with the `cleared` squares emptied and then `piece` put on `to`, which must then be empty.
    ///
    /// Every bitboard is built afresh, for speed. Changing one in place, by its index, would make the
    /// compiler copy the whole board through memory, and a search would pay for that at every move.
    #[inline(always)]
    pub(super) fn moved(&self, cleared: Bitboard, piece: Piece, to: Square) -> Self {
        let set = |old: Bitboard, lands: bool| (old - cleared) | Bitboard(u64::from(lands) << to.index());
        Self {
            roles: std::array::from_fn(|role| set(self.roles[role], role == piece.role as usize)),
            sides: std::array::from_fn(|side| set(self.sides[side], side == piece.side as usize)),
        }
    }

    fn toggle(&mut self, piece: Piece, squares: Bitboard) {
        self.roles[piece.role as usize] ^= squares;
        self.sides[piece.side as usize] ^= squares;
    }

    pub fn occupied(&self) -> Bitboard {
        self.sides[0] | self.sides[1]
    }

    pub fn side(&self, side: Side) -> Bitboard {
        self.sides[side as usize]
    }

    pub fn role(&self, role: Role) -> Bitboard {
        self.roles[role as usize]
    }

    pub fn pieces(&self, piece: Piece) -> Bitboard {
        self.side(piece.side) & self.role(piece.role)
    }

    /// Teaching boards may have no king.
    pub fn king(&self, side: Side) -> Option<Square> {
        self.pieces(Role::King.of(side)).first()
    }

    pub fn role_at(&self, square: Square) -> Option<Role> {
        Role::ALL.into_iter().find(|&role| self.role(role).has(square))
    }

    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let side = if self.side(Side::White).has(square) { Side::White } else { Side::Black };
        Some(self.role_at(square)?.of(side))
    }

    /// What the piece on `from` attacks, its own side's pieces included.
    pub fn attacks_from(&self, from: Square) -> Bitboard {
        self.piece_at(from).map_or(Bitboard::EMPTY, |piece| attacks::of(piece, from, self.occupied()))
    }

    /// Every square that some piece of `side` attacks.
    pub fn attacks_by(&self, side: Side) -> Bitboard {
        self.attacks_through(side, self.occupied())
    }

    /// As [`Board::attacks_by`], with only the `occupied` squares stopping lines.
    #[inline]
    pub fn attacks_through(&self, side: Side, occupied: Bitboard) -> Bitboard {
        let [west, east] = attacks::pawns(side, self.pieces(Role::Pawn.of(side)));
        let mut all = west | east;
        for from in self.pieces(Role::King.of(side)) {
            all |= attacks::king(from);
        }
        for from in self.pieces(Role::Knight.of(side)) {
            all |= attacks::knight(from);
        }
        for from in self.side(side) & self.diagonal_sliders() {
            all |= attacks::bishop(from, occupied);
        }
        for from in self.side(side) & self.straight_sliders() {
            all |= attacks::rook(from, occupied);
        }
        all
    }

    fn diagonal_sliders(&self) -> Bitboard {
        self.role(Role::Bishop) | self.role(Role::Queen)
    }

    fn straight_sliders(&self) -> Bitboard {
        self.role(Role::Rook) | self.role(Role::Queen)
    }

    /// The pieces of `side` that attack `square`. A pinned piece still attacks.
    pub fn attackers(&self, square: Square, side: Side) -> Bitboard {
        self.attackers_through(square, side, self.occupied())
    }

    /// As [`Board::attackers`], with only the `occupied` squares stopping lines.
    #[inline]
    pub fn attackers_through(&self, square: Square, side: Side, occupied: Bitboard) -> Bitboard {
        let sliders = attacks::bishop(square, occupied) & self.diagonal_sliders()
            | attacks::rook(square, occupied) & self.straight_sliders();
        self.steppers_attacking(square, side) | sliders & self.side(side)
    }

    /// The pawns, knights and king of `side` that attack `square`.
    #[inline(always)]
    pub(super) fn steppers_attacking(&self, square: Square, side: Side) -> Bitboard {
        self.side(side)
            & (attacks::pawn(!side, square) & self.role(Role::Pawn)
                | attacks::knight(square) & self.role(Role::Knight)
                | attacks::king(square) & self.role(Role::King))
    }

    /// The sliders of `side` that would attack `square` if nothing stood between.
    #[inline(always)]
    pub(super) fn sliders_aimed_at(&self, square: Square, side: Side) -> Bitboard {
        self.side(side)
            & (attacks::diagonals(square) & self.diagonal_sliders()
                | attacks::rank_and_file(square) & self.straight_sliders())
    }

    /// The pieces that give check to the king of `side`.
    #[inline]
    pub fn checkers(&self, side: Side) -> Bitboard {
        self.king(side).map_or(Bitboard::EMPTY, |king| self.attackers(king, !side))
    }

    /// Each bishop, rook or queen of `side` that would attack `target` if one piece were not in the way,
    /// together with that piece. The piece may be of either side: pins and discovered checks both use this.
    #[inline]
    pub fn screened(&self, target: Square, side: Side) -> impl Iterator<Item = Screen> + use<> {
        let occupied = self.occupied();
        self.sliders_aimed_at(target, side).into_iter().filter_map(move |slider| {
            let screen = (attacks::between(slider, target) & occupied).single()?;
            Some(Screen { slider, screen })
        })
    }

    /// The pieces of `side` that are pinned to their king.
    pub fn pinned(&self, side: Side) -> Bitboard {
        let Some(king) = self.king(side) else {
            return Bitboard::EMPTY;
        };
        self.side(side) & self.screened(king, !side).map(|pin| pin.screen).collect::<Bitboard>()
    }
}

/// A slider, and the one piece that stands between it and some target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Screen {
    pub slider: Square,
    pub screen: Square,
}
