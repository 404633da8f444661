//! What a game is played for. Without kings there is no mate, so something else must end it.

use crate::chess::{Ending, Game, Position, Role, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Chess,
    /// Pawns alone: the first to reach the last rank wins.
    Pawns,
    /// A board that lacks a king: taking every piece wins too.
    Teaching,
}

/// An end that needs no word from either player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Rule(Ending),
    Promoted(Side),
    TookAll(Side),
    /// The side to move has pieces but no king and no move, which is a draw as stalemate is.
    Blocked,
}

impl Finish {
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Rule(Ending::Checkmate { winner }) | Self::Promoted(winner) | Self::TookAll(winner) => {
                Some(winner)
            }
            Self::Rule(_) | Self::Blocked => None,
        }
    }
}

impl Variant {
    /// The first position decides, so that the rules never change during a game.
    pub fn of(game: &Game) -> Self {
        let board = game.start().board();
        if board.role(Role::King).len() == 2 {
            Self::Chess
        } else if board.occupied() == board.role(Role::Pawn) {
            Self::Pawns
        } else {
            Self::Teaching
        }
    }

    pub fn finish(game: &Game) -> Option<Finish> {
        let variant = Self::of(game);
        let position = game.position();
        let by_rule = game.ending().map(Finish::Rule);
        if by_rule.is_some() || variant == Self::Chess {
            return by_rule;
        }
        variant.defeat(position).or(if !position.has_legal_move() {
            Some(Finish::Blocked)
        } else if game.repetitions() >= 5 {
            Some(Finish::Rule(Ending::Fivefold))
        } else {
            (position.clock() >= 150).then_some(Finish::Rule(Ending::SeventyFiveMoves))
        })
    }

    /// How the side to move has lost, if it has, other than by mate.
    pub(super) fn defeat(self, position: &Position) -> Option<Finish> {
        let board = position.board();
        let us = position.turn();
        if self == Self::Pawns && board.occupied() != board.role(Role::Pawn) {
            Some(Finish::Promoted(!us))
        } else {
            board.side(us).is_empty().then_some(Finish::TookAll(!us))
        }
    }
}
