//! What a game is played for. Without kings there is no mate, so something else must end it.

use crate::chess::{Ending, Game, Move, Position, Role, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variant {
    Chess,
    /// The first pawn to reach the last rank wins, as in a game of pawns alone. So does taking every piece.
    Race,
    /// As a race, but only for this side. The other has to take every piece.
    Runner(Side),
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
    /// What a game from this position is played for, unless something else is agreed.
    pub fn of(start: &Position) -> Self {
        let board = start.board();
        if board.role(Role::King).len() == 2 {
            Self::Chess
        } else if board.occupied() == board.role(Role::Pawn) {
            Self::Race
        } else {
            Self::Teaching
        }
    }

    /// How a game that is played for this has ended, if it has.
    pub fn finish(self, game: &Game) -> Option<Finish> {
        let position = game.position();
        let by_rule = game.ending().map(Finish::Rule);
        let has_promoted = game.moves().last().is_some_and(|m| m.promotion.is_some());
        if self == Self::Chess {
            return by_rule;
        }
        self.defeat(position, has_promoted).or(by_rule).or(if !position.has_legal_move() {
            Some(Finish::Blocked)
        } else if game.repetitions() >= 5 {
            Some(Finish::Rule(Ending::Fivefold))
        } else {
            (position.clock() >= 150).then_some(Finish::Rule(Ending::SeventyFiveMoves))
        })
    }

    /// The move as a person would play it. Where reaching the last rank wins, every promotion scores alike.
    pub fn natural(self, side: Side, m: Move) -> Move {
        Move { promotion: m.promotion.map(|role| if self.races(side) { Role::Queen } else { role }), ..m }
    }

    /// Whether `side` wins by reaching the last rank.
    pub fn races(self, side: Side) -> bool {
        self == Self::Race || self == Self::Runner(side)
    }

    /// How the side to move has lost, other than by mate, where the other `has_promoted` with its last move or not.
    pub fn defeat(self, position: &Position, has_promoted: bool) -> Option<Finish> {
        let us = position.turn();
        if has_promoted && self.races(!us) {
            Some(Finish::Promoted(!us))
        } else {
            position.board().side(us).is_empty().then_some(Finish::TookAll(!us))
        }
    }
}
