//! The parts of what is shown between one prompt and the next.

use super::{Diagram, Text};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    /// Opens a step, a lesson or a list.
    Heading(Text),
    Board(Diagram),
    Prose(Text),
    /// A quiet aside: whose move it is, the last move, how to go on.
    Note(Text),
    /// What is asked, and how to type the answer.
    Question {
        ask: Text,
        how: Text,
    },
    Verdict(Tone, Text),
    Hint(Text),
    /// Rows whose cells line up.
    Table(Vec<Vec<Cell>>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Right,
    Wrong,
    /// Neither: a line that could not be read, or that the engine cannot judge.
    Unsure,
    /// A legal move that the coach advises against.
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cell {
    Text(Text),
    Bar { done: usize, total: usize },
}

impl<T: Into<Text>> From<T> for Cell {
    fn from(text: T) -> Self {
        Self::Text(text.into())
    }
}
