//! A game: the moves from some position, and the ways that the rules end it.

use super::{Board, Move, Position, Rights, Role, Side, Square};

/// A position with its history, which repetition depends on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Position,
    moves: Vec<Move>,
    /// The position after each move.
    positions: Vec<Position>,
}

/// What ends a game at once, with no claim needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Checkmate {
        winner: Side,
    },
    Stalemate,
    /// Too little material for a mate.
    DeadPosition,
    LockedPawns,
    Fivefold,
    SeventyFiveMoves,
}

/// A draw that a player may claim.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Threefold,
    FiftyMoves,
}

impl Game {
    pub fn new(start: Position) -> Self {
        Self { start, moves: Vec::new(), positions: Vec::new() }
    }

    /// Plays a legal move.
    pub fn play(&mut self, m: Move) {
        self.positions.push(self.position().after(m));
        self.moves.push(m);
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<Move> {
        self.positions.pop();
        self.moves.pop()
    }

    pub fn position(&self) -> &Position {
        self.positions.last().unwrap_or(&self.start)
    }

    pub fn start(&self) -> &Position {
        &self.start
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The last move, with the position before it.
    pub fn last(&self) -> Option<(Position, Move)> {
        Some((*self.history().nth_back(1)?, *self.moves.last()?))
    }

    /// How many times the present position has stood on the board, this time included.
    pub fn repetitions(&self) -> usize {
        let now = identity(self.position());
        // Nothing before the last capture or pawn move can come again.
        let recent = self.history().rev().take(usize::from(self.position().clock()) + 1);
        recent.filter(|earlier| *earlier.board() == now.0 && identity(earlier) == now).count()
    }

    /// How the game has ended, if it has. Mate comes first: a mate on the seventy-fifth move is still a win.
    pub fn ending(&self) -> Option<Ending> {
        let position = self.position();
        if position.is_checkmate() {
            Some(Ending::Checkmate { winner: !position.turn() })
        } else if position.is_stalemate() {
            Some(Ending::Stalemate)
        } else if !position.board().has_both_kings() {
            None
        } else if position.is_locked() {
            Some(Ending::LockedPawns)
        } else if position.is_dead() {
            Some(Ending::DeadPosition)
        } else if self.repetitions() >= 5 {
            Some(Ending::Fivefold)
        } else {
            (position.clock() >= 150).then_some(Ending::SeventyFiveMoves)
        }
    }

    /// The draws that may be claimed in a game that has not ended.
    pub fn claims(&self) -> Vec<Claim> {
        if self.ending().is_some() || !self.position().board().has_both_kings() {
            return Vec::new();
        }
        let threefold = (self.repetitions() >= 3).then_some(Claim::Threefold);
        let fifty = (self.position().clock() >= 100).then_some(Claim::FiftyMoves);
        threefold.into_iter().chain(fifty).collect()
    }

    /// Every position, from the first to the present one.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = &Position> {
        std::iter::once(&self.start).chain(&self.positions)
    }
}

/// What makes two positions the same. A double step counts only if it can really be taken en passant.
fn identity(position: &Position) -> (Board, Side, Rights, Option<Square>) {
    let pawns = position.board().pieces(Role::Pawn.of(position.turn()));
    let takeable = |&passed: &Square| pawns.into_iter().any(|pawn| position.destinations(pawn).has(passed));
    (*position.board(), position.turn(), position.rights(), position.en_passant().filter(takeable))
}
