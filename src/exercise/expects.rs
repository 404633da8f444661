//! What kind of answer a question waits for, as data: all that a front end needs to take one without
//! reading the question.

use super::{Answer, typed};
use crate::chess::{Move, Role};
use crate::text::{Text, Word};

/// It follows from the question and never from its solution, so it gives nothing away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expects {
    /// Only a sign to go on.
    Continue,
    /// Nothing but a command, as when a game is over.
    Command,
    /// The name of the marked square. Pointing at the square would show nothing.
    SquareName,
    Square,
    /// Some squares, all at once or a few at a time.
    Squares,
    Number,
    Word(Vec<Word>),
    /// One of a teacher's options, each with its letter or number.
    Choice(Vec<Choice>),
    Move,
    /// A move of a game or an ending, which is played until it is over.
    GameMove,
    /// The piece that a pawn becomes with this move.
    Promotion(Move),
    /// Every move that does something.
    Moves,
    /// Moves in a row by one side.
    Route,
    /// Jumps in a row by one knight.
    Tour,
    /// Squares to put queens on.
    Queens,
}

/// A ready answer, such as a button would give.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub label: Text,
    pub answer: Answer,
}

impl Expects {
    /// Whether there is no question to answer.
    pub fn is_waiting(&self) -> bool {
        matches!(self, Self::Continue | Self::Command)
    }

    /// The ready answers. For a list they stand beside the squares or moves of the board.
    pub fn options(&self) -> Vec<Choice> {
        let words = |words: &[Word]| {
            words.iter().map(|&word| Choice { label: word.into(), answer: Answer::Word(word) }).collect()
        };
        match self {
            Self::Word(offered) => words(offered),
            Self::Choice(options) => options.clone(),
            Self::Promotion(_) => words(&Role::PROMOTIONS.map(Word::role)),
            Self::Squares | Self::Moves => words(&[typed::DONE, typed::NONE]),
            Self::Queens => words(&[typed::IMPOSSIBLE]),
            _ => Vec::new(),
        }
    }
}
