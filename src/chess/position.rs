//! A position: the board, the turn and the rights, and what a move does to them.

use super::{Bitboard, Board, Castle, Move, Rights, Role, Setup, Side, Square, Wing};

/// A valid position of a game or of a teaching board, which may lack kings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position(Setup);

impl Default for Position {
    /// The empty board.
    fn default() -> Self {
        Self(Setup::new(Board::default()))
    }
}

impl Position {
    pub fn start() -> Self {
        Self(Setup::new(Board::start()))
    }

    pub(super) fn trusted(setup: Setup) -> Self {
        Self(setup)
    }

    /// The parts, to read or to edit into another position.
    pub fn setup(&self) -> Setup {
        self.0
    }

    pub fn board(&self) -> &Board {
        &self.0.board
    }

    pub fn turn(&self) -> Side {
        self.0.turn
    }

    pub fn rights(&self) -> Rights {
        self.0.rights
    }

    /// The square that a pawn has just crossed, whether or not it can be taken there.
    pub fn en_passant(&self) -> Option<Square> {
        self.0.en_passant
    }

    /// Half-moves since the last capture or pawn move.
    pub fn clock(&self) -> u16 {
        self.0.clock
    }

    pub fn move_number(&self) -> u16 {
        self.0.move_number
    }

    /// The same board with `side` to move. A change of turn ends the chance of en passant.
    pub fn with_turn(&self, side: Side) -> Self {
        let en_passant = self.en_passant().filter(|_| side == self.turn());
        Self(Setup { turn: side, en_passant, ..self.0 })
    }

    /// The pieces that give check to the side to move.
    pub fn checkers(&self) -> Bitboard {
        self.board().checkers(self.turn())
    }

    pub fn is_check(&self) -> bool {
        self.checkers().any()
    }

    pub fn is_checkmate(&self) -> bool {
        self.is_check() && !self.has_legal_move()
    }

    /// A side with no king cannot be stalemated: it has only run out of moves.
    pub fn is_stalemate(&self) -> bool {
        self.board().king(self.turn()).is_some() && !self.is_check() && !self.has_legal_move()
    }

    /// Whether the side that has just moved is out of check, as it is in every game.
    pub fn is_playable(&self) -> bool {
        self.board().checkers(!self.turn()).is_empty()
    }

    /// The castling that `m` spells, legal or not: the mover's king, two squares from home.
    pub fn castle_of(&self, m: Move) -> Option<Castle> {
        let king = self.board().king(self.turn());
        Wing::ALL
            .into_iter()
            .map(|wing| wing.of(self.turn()))
            .find(|castle| castle.king_move() == m && king == Some(m.from))
    }

    /// Whether the legal move `m` captures en passant.
    pub fn is_en_passant(&self, m: Move) -> bool {
        self.en_passant() == Some(m.to) && self.board().role(Role::Pawn).has(m.from)
    }

    /// The square of the piece that the legal move `m` takes.
    pub fn captured(&self, m: Move) -> Option<Square> {
        if self.is_en_passant(m) {
            Some(Square::new(m.to.file(), m.from.rank()))
        } else {
            self.board().side(!self.turn()).has(m.to).then_some(m.to)
        }
    }

    /// The position after `m`, which must be legal but for leaving its own king in check.
    pub fn after(&self, m: Move) -> Self {
        self.board().role_at(m.from).map_or(*self, |role| self.after_move_of(role, m))
    }

    /// The position after these moves, played in turn.
    pub fn after_all(&self, moves: &[Move]) -> Self {
        moves.iter().fold(*self, |now, &m| now.after(m))
    }

    /// Each of these moves, played in turn, with the position before it.
    pub fn plies<'a>(&self, moves: &'a [Move]) -> impl Iterator<Item = (Self, Move)> + use<'a> {
        moves.iter().scan(*self, |now, &m| Some((std::mem::replace(now, now.after(m)), m)))
    }

    /// As [`Position::after`], for a search that knows which kind of piece moves.
    #[inline(always)]
    pub fn after_move_of(&self, role: Role, m: Move) -> Self {
        let us = self.turn();
        let mut cleared = Bitboard::of(m.from) | m.to;
        let mut rights = self.rights();
        let mut en_passant = None;
        rights.lose(cleared);
        if role == Role::Pawn {
            if m.from.rank().abs_diff(m.to.rank()) == 2 {
                en_passant = Some(Square::new(m.from.file(), us.rank(2)));
            } else if self.en_passant() == Some(m.to) {
                cleared |= Square::new(m.to.file(), m.from.rank());
            }
        }
        let mut board = self.board().moved(cleared, m.promotion.unwrap_or(role).of(us), m.to);
        if role == Role::King {
            rights.lose(Bitboard::rank(us.rank(0)));
            if m.from.file().abs_diff(m.to.file()) == 2
                && let Some(castle) = self.castle_of(m)
            {
                board = board.moved(castle.rook_from().into(), Role::Rook.of(us), castle.rook_to());
            }
        }
        let resets_clock = role == Role::Pawn || self.board().occupied().has(m.to);
        let clock = if resets_clock { 0 } else { self.clock().saturating_add(1) };
        let move_number = self.move_number().saturating_add(u16::from(us == Side::Black));
        Self(Setup { board, turn: !us, rights, en_passant, clock, move_number })
    }
}
