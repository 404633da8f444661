//! Why a move is illegal, and which pieces make it so.

use super::{Bitboard, Castle, Move, Piece, Position, Role, Side, Square, attacks};

/// What a written move says about where its piece stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum NamedOrigin {
    #[default]
    Anywhere,
    File(u8),
    Rank(u8),
    Square(Square),
}

impl NamedOrigin {
    pub fn squares(self) -> Bitboard {
        match self {
            Self::Anywhere => Bitboard::FULL,
            Self::File(file) => Bitboard::file(file),
            Self::Rank(rank) => Bitboard::rank(rank),
            Self::Square(square) => square.into(),
        }
    }
}

/// One rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The move starts on an empty square.
    NoPiece {
        from: Square,
    },
    /// The move names a piece that the side does not have there.
    NoSuchPiece {
        piece: Piece,
        origin: NamedOrigin,
    },
    /// The move names only a square, and none of the side's pieces moves that way.
    NoneReaches {
        to: Square,
    },
    NotYours {
        from: Square,
    },
    /// The piece does not move that way, even on an empty board.
    WrongShape {
        from: Square,
        to: Square,
    },
    OwnPiece {
        from: Square,
        to: Square,
    },
    /// The first piece in the way. For a pawn it may stand on `to`.
    Blocked {
        from: Square,
        to: Square,
        blocker: Square,
    },
    TakesKing {
        from: Square,
        king: Square,
    },
    /// A pawn steps diagonally onto an empty square.
    NothingToCapture {
        from: Square,
        to: Square,
    },
    /// The move asks for a capture and names no square, and there is no such capture.
    NoSuchCapture {
        by: Option<Role>,
        victim: Option<Role>,
    },
    /// The move asks for en passant, and no pawns stand side by side for it.
    NoEnPassant,
    /// The enemy `pawn` stands beside ours, but has not just made a double step.
    EnPassantExpired {
        from: Square,
        to: Square,
        pawn: Square,
    },
    /// A promotion that is missing, misplaced, or to a king or a pawn.
    BadPromotion {
        m: Move,
    },
    Pinned {
        m: Move,
        pinner: Square,
        king: Square,
    },
    /// The king would stand attacked.
    IntoCheck {
        m: Move,
        attackers: Bitboard,
    },
    /// Another piece moves, and leaves the check unanswered.
    StillInCheck {
        m: Move,
        checkers: Bitboard,
        king: Square,
    },
    CastleNoRight {
        castle: Castle,
    },
    CastleBlocked {
        castle: Castle,
        blockers: Bitboard,
    },
    CastleInCheck {
        castle: Castle,
        checkers: Bitboard,
    },
    CastleThroughCheck {
        castle: Castle,
        attackers: Bitboard,
    },
    CastleIntoCheck {
        castle: Castle,
        attackers: Bitboard,
    },
}

impl Cause {
    /// The squares of the pieces to blame, or of the piece that is missing.
    pub fn squares(&self) -> Bitboard {
        match *self {
            Self::NoSuchPiece { origin: NamedOrigin::Square(square), .. }
            | Self::NoPiece { from: square }
            | Self::NotYours { from: square }
            | Self::WrongShape { from: square, .. }
            | Self::OwnPiece { to: square, .. }
            | Self::Blocked { blocker: square, .. }
            | Self::TakesKing { king: square, .. }
            | Self::NothingToCapture { from: square, .. }
            | Self::EnPassantExpired { pawn: square, .. }
            | Self::BadPromotion { m: Move { from: square, .. } }
            | Self::Pinned { pinner: square, .. } => square.into(),
            Self::IntoCheck { attackers: squares, .. }
            | Self::StillInCheck { checkers: squares, .. }
            | Self::CastleBlocked { blockers: squares, .. }
            | Self::CastleInCheck { checkers: squares, .. }
            | Self::CastleThroughCheck { attackers: squares, .. }
            | Self::CastleIntoCheck { attackers: squares, .. } => squares,
            Self::CastleNoRight { castle } => Bitboard::of(castle.king_from()) | castle.rook_from(),
            Self::NoSuchPiece { .. }
            | Self::NoneReaches { .. }
            | Self::NoSuchCapture { .. }
            | Self::NoEnPassant => Bitboard::EMPTY,
        }
    }
}

impl Position {
    /// The rules that `m` breaks, the most basic first. Empty exactly when `m` is legal.
    pub fn why_illegal(&self, m: Move) -> Vec<Cause> {
        let Some(piece) = self.board().piece_at(m.from) else {
            return vec![Cause::NoPiece { from: m.from }];
        };
        if piece.side != self.turn() {
            return vec![Cause::NotYours { from: m.from }];
        }
        if let Some(castle) = self.castle_of(m) {
            return self.why_not_castle(castle);
        }
        let mut causes = self.why_unreachable(piece, m);
        if causes.is_empty() {
            let promotes = piece.role == Role::Pawn && Bitboard::BACK_RANKS.has(m.to);
            if m.promotion.map_or(promotes, |role| !promotes || !Role::PROMOTIONS.contains(&role)) {
                causes.push(Cause::BadPromotion { m });
            }
            causes.extend(self.why_unsafe(Move::new(m.from, m.to)));
        }
        causes
    }

    /// The conditions of castling that fail. If the king or the rook is not at home, the only cause
    /// given is that the right is lost.
    pub fn why_not_castle(&self, castle: Castle) -> Vec<Cause> {
        let board = self.board();
        let king = castle.king_from();
        let mut causes =
            Vec::from_iter((!self.rights().has(castle)).then_some(Cause::CastleNoRight { castle }));
        if castle.at_home(board) {
            let blockers = attacks::between(king, castle.rook_from()) & board.occupied();
            let [checkers, crossing, landing] = [king, castle.rook_to(), castle.king_to()]
                .map(|square| board.attackers(square, !castle.side));
            let conditions = [
                Cause::CastleBlocked { castle, blockers },
                Cause::CastleInCheck { castle, checkers },
                Cause::CastleThroughCheck { castle, attackers: crossing },
                Cause::CastleIntoCheck { castle, attackers: landing },
            ];
            causes.extend(conditions.into_iter().filter(|cause| cause.squares().any()));
        }
        causes
    }

    /// What stops the piece from getting there, check aside.
    fn why_unreachable(&self, piece: Piece, Move { from, to, .. }: Move) -> Vec<Cause> {
        let board = self.board();
        let pawn = piece.role == Role::Pawn;
        let steps = pawn && pawn_steps(piece.side, from).has(to);
        if !steps && !attacks::of(piece, from, Bitboard::EMPTY).has(to) {
            return vec![Cause::WrongShape { from, to }];
        }
        let mut causes = Vec::new();
        if !steps && board.side(piece.side).has(to) {
            causes.push(Cause::OwnPiece { from, to });
        }
        let in_the_way = (attacks::between(from, to) | steps.then_some(to)) & board.occupied();
        if let Some(blocker) = in_the_way.into_iter().min_by_key(|&square| from.distance(square)) {
            causes.push(Cause::Blocked { from, to, blocker });
        } else if board.king(!piece.side) == Some(to) {
            causes.push(Cause::TakesKing { from, king: to });
        } else if pawn && !steps && !board.occupied().has(to) && self.en_passant() != Some(to) {
            let beside = Square::new(to.file(), from.rank());
            if from.rank() == piece.side.rank(4) && board.pieces(Role::Pawn.of(!piece.side)).has(beside) {
                causes.push(Cause::EnPassantExpired { from, to, pawn: beside });
            } else {
                causes.push(Cause::NothingToCapture { from, to });
            }
        }
        causes
    }

    /// How a move that the piece can make leaves its own king attacked.
    fn why_unsafe(&self, m: Move) -> Vec<Cause> {
        let attackers = self.after(m).board().checkers(self.turn());
        let Some(king) = self.board().king(self.turn()).filter(|_| attackers.any()) else {
            return Vec::new();
        };
        if king == m.from {
            return vec![Cause::IntoCheck { m, attackers }];
        }
        let checkers = attackers & self.checkers();
        let pins = (attackers - checkers).into_iter().map(|pinner| Cause::Pinned { m, pinner, king });
        pins.chain(checkers.any().then_some(Cause::StillInCheck { m, checkers, king })).collect()
    }
}

/// Where a pawn steps on an empty board.
fn pawn_steps(side: Side, from: Square) -> Bitboard {
    let double = from.offset(0, 2 * side.forward()).filter(|_| from.rank() == side.rank(1));
    Bitboard::from(from.offset(0, side.forward())) | double
}
