//! What a kind says about each of its keys. The editor builds its form from this, and the free board's `save` reads by it.

use crate::chess::notation::Turns;
use crate::exercise::goal;

#[derive(Clone, Copy)]
pub struct Key {
    pub name: &'static str,
    pub holds: Holds,
    /// What the editor fills in when the kind is chosen.
    pub usual: Option<&'static str>,
}

/// The keywords that a key takes.
pub type Keywords = fn() -> Vec<&'static str>;

#[derive(Clone, Copy)]
pub enum Holds {
    Square,
    Squares,
    Number,
    Flag,
    Side,
    Piece,
    /// A piece that a pawn may become.
    Promotion,
    /// The word `count`, or nothing.
    Count,
    Keyword(Keywords),
    /// One goal, or several that must all hold.
    Goals(Keywords),
    Move,
    /// Moves that are alternatives to each other.
    Moves,
    /// Moves that follow each other.
    Line(Turns),
    Arrows,
    Text,
    Texts,
    /// An answer to the step's own question.
    Answer,
    /// Wrong answers, each with a text.
    Replies,
    /// Something that is simply typed, such as castling rights.
    Code,
}

impl Key {
    pub const SQUARE: Self = Self::new("square", Holds::Square);
    pub const TARGET: Self = Self::new("target", Holds::Square);
    pub const TO: Self = Self::new("to", Holds::Square);
    pub const SIDE: Self = Self::new("side", Holds::Side);
    pub const PIECE: Self = Self::new("piece", Holds::Piece);
    pub const PROMOTE_TO: Self = Self::new("promote-to", Holds::Promotion);
    pub const GOAL: Self = Self::new("goal", Holds::Goals(|| goal::names().collect()));
    pub const IN: Self = Self::new("in", Holds::Number);
    pub const ASK: Self = Self::new("ask", Holds::Count);

    pub const fn new(name: &'static str, holds: Holds) -> Self {
        Self { name, holds, usual: None }
    }

    pub const fn usually(self, value: &'static str) -> Self {
        Self { usual: Some(value), ..self }
    }
}
