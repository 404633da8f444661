//! One line of a solution, before it is put into a language.

use crate::chess::{Bitboard, Move, Position, Square, notation};
use crate::text::{Lang, Text, Word};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The empty line that ends an explanation.
    Enter,
    Squares(Bitboard),
    Word(Word),
    Number(usize),
    /// A legal move of that position.
    Move(Position, Move),
    /// An option of a choice.
    Letter(char),
}

impl Answer {
    /// What a learner types for it.
    pub fn typed(&self, lang: Lang) -> String {
        match self {
            Self::Squares(squares) => squares.to_string(),
            Self::Move(position, m) => notation::typed(position, *m, lang.lexicon()),
            _ => self.text().plain(lang),
        }
    }

    pub fn as_move(&self) -> Option<Move> {
        if let Self::Move(_, m) = self { Some(*m) } else { None }
    }

    /// The first of its squares, if it is squares.
    pub fn as_square(&self) -> Option<Square> {
        if let Self::Squares(squares) = self { squares.sorted().first().copied() } else { None }
    }

    /// How it reads in a sentence.
    pub fn text(&self) -> Text {
        match self {
            Self::Enter => Text::default(),
            Self::Squares(squares) => (*squares).into(),
            Self::Word(word) => (*word).into(),
            Self::Number(number) => (*number).into(),
            Self::Move(position, m) => Text::chess_move(position, *m),
            Self::Letter(letter) => (*letter).into(),
        }
    }
}
