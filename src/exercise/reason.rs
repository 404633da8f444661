//! Why an answer is wrong or illegal.

use super::Code;
use crate::chess::{Bitboard, Move, Square};
use crate::text::{Diagram, Mark, Stroke, StrokeStyle, Text};

/// One cause of a wrong or illegal answer: for programs, in words, and drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub code: Code,
    /// In a list, the square that it explains.
    pub about: Option<Square>,
    /// The pieces that cause it.
    pub squares: Bitboard,
    /// Whole sentences.
    pub text: Text,
    pub marks: Vec<(Square, Mark)>,
    pub lines: Vec<Stroke>,
    /// Where it says why a move wins material: the play that shows it, from that move on.
    pub winning: Vec<Move>,
}

impl Reason {
    pub fn new(code: Code, text: Text) -> Self {
        Self {
            code,
            about: None,
            squares: Bitboard::EMPTY,
            text,
            marks: Vec::new(),
            lines: Vec::new(),
            winning: Vec::new(),
        }
    }

    /// Blames these pieces, which are then marked as causes.
    pub fn blame(mut self, pieces: impl Into<Bitboard>) -> Self {
        self.squares |= pieces;
        self
    }

    pub fn mark(mut self, squares: impl Into<Bitboard>, mark: Mark) -> Self {
        self.marks.extend(squares.into().into_iter().map(|square| (square, mark)));
        self
    }

    /// Draws a line of attack from each of `pieces` to `target`.
    pub fn lines(mut self, pieces: impl Into<Bitboard>, target: Square) -> Self {
        self.lines.extend(pieces.into().into_iter().map(|from| Stroke {
            from,
            to: target,
            style: StrokeStyle::Attack,
        }));
        self
    }

    pub fn draw(&self, diagram: Diagram) -> Diagram {
        let mut diagram = diagram.mark(self.squares, Mark::Cause);
        let new: Vec<Stroke> =
            self.lines.iter().copied().filter(|line| !diagram.lines.contains(line)).collect();
        diagram.lines.extend(new);
        self.marks.iter().fold(diagram, |diagram, &(square, mark)| diagram.mark(square, mark))
    }
}
