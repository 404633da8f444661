//! A board to show, with what its marks mean. How they look is the painter's business.

use super::Text;
use crate::chess::{Bitboard, Board, Move, Position, Side, Square};

/// Why a square stands out. A square shows one mark: the last that it was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mark {
    /// The piece or square that the question is about.
    Focus,
    /// The square whose name is the answer, so that words must not name it.
    Mystery,
    /// A square that the teacher points at.
    Note,
    Found,
    Missed,
    Wrong,
    /// A piece that makes an answer wrong: the blocker, the pinner, the attacker.
    Cause,
    /// A square closed by an enemy attack.
    Attacked,
    LastMove,
    /// A king in check.
    Check,
    Star,
    /// A square that a path has visited, counted from 1.
    Visit(u8),
    /// How often a square is missed, from 1 (seldom) to 3 (most).
    Heat(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StrokeStyle {
    /// A move, or a teacher's arrow.
    Arrow,
    /// An attack, a pin or a blocked ray.
    Attack,
}

/// A line between two squares, which may be a knight's jump apart or not in line at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stroke {
    pub from: Square,
    pub to: Square,
    pub style: StrokeStyle,
}

/// Whether light and dark squares can be told apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shading {
    /// As the style usually draws them.
    #[default]
    Usual,
    /// All alike, since their colour is the question.
    Hidden,
    /// Distinct even without colour, since their colour is the lesson.
    Shown,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    pub board: Board,
    /// The side at the bottom.
    pub view: Side,
    /// The files and ranks drawn, from a1. Less than 8 only for a small knight's tour.
    pub size: u8,
    pub shading: Shading,
    /// The pieces are listed and not drawn.
    pub blindfold: bool,
    /// The text beside the board already says what is new on it, so it is not described to a screen reader.
    pub told: bool,
    pub marks: Vec<(Square, Mark)>,
    pub lines: Vec<Stroke>,
    /// What the board shows, where it is not the present position.
    pub caption: Option<Text>,
}

impl Diagram {
    pub fn new(board: &Board) -> Self {
        Self {
            board: *board,
            view: Side::White,
            size: 8,
            shading: Shading::Usual,
            blindfold: false,
            told: false,
            marks: Vec::new(),
            lines: Vec::new(),
            caption: None,
        }
    }

    /// The position after the legal move `m`, with that move and any check marked.
    pub fn after(position: &Position, m: Move) -> Self {
        let after = position.after(m);
        Self::new(after.board()).last_move(Some(m)).check(&after)
    }

    pub fn last_move(self, last: Option<Move>) -> Self {
        self.mark(last.map_or(Bitboard::EMPTY, |m| Bitboard::of(m.from) | m.to), Mark::LastMove)
    }

    pub fn mark(mut self, squares: impl Into<Bitboard>, mark: Mark) -> Self {
        let squares = squares.into();
        // Half of a last move would only puzzle, so covering one of its squares clears the other.
        let covers_move =
            self.marks.iter().any(|&(square, old)| old == Mark::LastMove && squares.has(square));
        self.marks.retain(|&(square, old)| !(squares.has(square) || covers_move && old == Mark::LastMove));
        self.marks.extend(squares.into_iter().map(|square| (square, mark)));
        self
    }

    /// Marks the king of the side to move, if it is in check.
    pub fn check(self, position: &Position) -> Self {
        self.mark(position.board().king(position.turn()).filter(|_| position.is_check()), Mark::Check)
    }

    pub fn line(mut self, from: Square, to: Square, style: StrokeStyle) -> Self {
        self.lines.push(Stroke { from, to, style });
        self
    }

    /// Marks the `attackers` as causes, each with its line to `target`.
    pub fn attack(self, attackers: impl Into<Bitboard>, target: Square) -> Self {
        let attackers = attackers.into();
        attackers.into_iter().fold(self.mark(attackers, Mark::Cause), |diagram, from| {
            diagram.line(from, target, StrokeStyle::Attack)
        })
    }

    pub fn caption(self, caption: Text) -> Self {
        Self { caption: Some(caption), ..self }
    }

    pub fn told(self, told: bool) -> Self {
        Self { told, ..self }
    }

    pub fn seen_from(self, view: Side) -> Self {
        Self { view, ..self }
    }

    pub fn mark_on(&self, square: Square) -> Option<Mark> {
        self.marks.iter().find(|&&(marked, _)| marked == square).map(|&(_, mark)| mark)
    }
}
