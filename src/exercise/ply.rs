//! A move for a front end to animate.

use crate::chess::{Move, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ply {
    /// It need not be where the last ply ended: a mate goes back to try another defence.
    pub before: Position,
    /// Legal in that position.
    pub m: Move,
    pub by: PlayedBy,
    /// Whether it is only shown, and then taken back.
    pub taken_back: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlayedBy {
    Learner,
    /// The other side's answer to a move that was accepted.
    Tutor,
    /// The line that shows why a move fails.
    Refutation,
    /// A demonstration.
    Example,
}

impl Ply {
    pub fn new(before: &Position, m: Move, by: PlayedBy) -> Self {
        Self { before: *before, m, by, taken_back: matches!(by, PlayedBy::Refutation | PlayedBy::Example) }
    }

    /// Moves played one after another from `start`.
    pub fn line(start: &Position, moves: &[Move], by: PlayedBy) -> Vec<Self> {
        start.plies(moves).map(|(before, m)| Self::new(&before, m, by)).collect()
    }

    pub fn after(&self) -> Position {
        self.before.after(self.m)
    }
}
