//! The unchecked parts of a [`Position`], and the checks that they must pass to become one.

use super::{Bitboard, Board, Castle, Position, Rights, Role, Side, Square};

/// The parts of a position, free to be edited.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub board: Board,
    pub turn: Side,
    pub rights: Rights,
    /// The square that a pawn has just crossed in a double step.
    pub en_passant: Option<Square>,
    /// Half-moves since the last capture or pawn move.
    pub clock: u16,
    pub move_number: u16,
}

/// Why a setup is not a position, even for a teaching board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupError {
    TwoKings(Side),
    PawnOnBackRank(Square),
    /// No pawn can just have crossed this square.
    NoDoubleStep(Square),
}

impl Setup {
    /// White to move, with every castling whose king and rook stand at home.
    pub fn new(board: Board) -> Self {
        Self {
            board,
            turn: Side::White,
            rights: Rights::at_home(&board),
            en_passant: None,
            clock: 0,
            move_number: 1,
        }
    }

    /// `position` with its pieces changed by hand. A king and a rook that have just been put at home may castle;
    /// those that had lost the right may not.
    pub fn rearranged(position: &Position, board: Board) -> Self {
        let may = |castle: &Castle| position.rights().has(*castle) || !castle.at_home(position.board());
        Self { turn: position.turn(), rights: Castle::all().filter(may).collect(), ..Self::new(board) }
    }

    /// Checks the parts. Rights whose king or rook is not at home are dropped.
    ///
    /// The side not to move may be in check, which suits questions about attacks. Whoever plays
    /// moves asks [`Position::is_playable`] first.
    pub fn position(mut self) -> Result<Position, SetupError> {
        let board = self.board;
        if let Some(side) =
            Side::ALL.into_iter().find(|&side| board.pieces(Role::King.of(side)).more_than_one())
        {
            return Err(SetupError::TwoKings(side));
        }
        if let Some(pawn) = (board.role(Role::Pawn) & Bitboard::BACK_RANKS).first() {
            return Err(SetupError::PawnOnBackRank(pawn));
        }
        if let Some(crossed) = self.en_passant {
            let on = |rank| Square::new(crossed.file(), self.turn.rank(rank));
            let stepped = crossed == on(5)
                && board.pieces(Role::Pawn.of(!self.turn)).has(on(4))
                && (board.occupied() & (Bitboard::of(crossed) | on(6))).is_empty();
            if !stepped {
                return Err(SetupError::NoDoubleStep(crossed));
            }
        }
        self.rights = self.rights.iter().filter(|castle| castle.at_home(&board)).collect();
        self.move_number = self.move_number.max(1);
        Ok(Position::trusted(self))
    }
}
