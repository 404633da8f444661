//! A thing to say, held as data until the language is known.

use super::{Translations, Word};
use crate::chess::{Bitboard, Board, Move, Piece, Position, Role, Side, Square};

/// A message, a person's own words, or a piece of chess to be named.
///
/// As the argument `x` of a message, some values come in several forms; `locales/en/chess.ftl` lists them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Text {
    Message(&'static str, Vec<(&'static str, Text)>),
    Written(Translations),
    /// The same in every language: a file name, or what someone typed.
    Literal(String),
    Number(i64),
    /// A value for a message to select on, never shown.
    Key(&'static str),
    Word(Word),
    Squares(Bitboard),
    Piece(Piece, Option<Square>),
    Side(Side),
    /// A legal move.
    Move(Box<Position>, Move),
    /// Texts one after another, with a space between.
    Sentences(Vec<Text>),
    /// Texts on lines of their own.
    Lines(Vec<Text>),
    /// Moves one after another, which need a pause between them when they are spoken.
    Moves(Vec<Text>),
    /// `a, b, c`
    Series(Vec<Text>),
    /// `a, b and c`
    And(Vec<Text>),
    /// `a, b or c`
    Or(Vec<Text>),
}

/// A message of the catalogues: `msg!("blocked", piece = Text::piece_on(board, e6), to = e7)`.
///
/// The id must be written out at the call, where tests/messages.rs finds it.
macro_rules! msg {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::Text::Message($id, vec![$((stringify!($name), $crate::text::Text::from($value))),*])
    };
}
pub(crate) use msg;

impl Default for Text {
    fn default() -> Self {
        Self::Sentences(Vec::new())
    }
}

impl Text {
    /// "the rook on e4", or the bare square if it is empty.
    pub fn piece_on(board: &Board, square: Square) -> Self {
        board.piece_at(square).map_or_else(|| square.into(), |piece| Self::Piece(piece, Some(square)))
    }

    /// "the rook on e4 and the pawn on d5". The list has only the plain form.
    pub fn pieces_on(board: &Board, squares: Bitboard) -> Self {
        Self::And(squares.sorted().into_iter().map(|square| Self::piece_on(board, square)).collect())
    }

    pub fn chess_move(position: &Position, m: Move) -> Self {
        Self::Move(Box::new(*position), m)
    }

    /// Legal moves played one after another: "Qg8+ Rxg8 Nf7#".
    pub fn variation(position: &Position, moves: &[Move]) -> Self {
        Self::Moves(position.plies(moves).map(|(before, m)| Self::chess_move(&before, m)).collect())
    }

    /// This text, and then another. An empty one adds nothing.
    pub fn then(self, next: impl Into<Self>) -> Self {
        Self::Sentences(vec![self, next.into()])
    }

    /// The sentences of this text, each said once.
    pub fn without_repeats(self) -> Self {
        let mut waiting = vec![self];
        let mut said = Vec::new();
        while let Some(text) = waiting.pop() {
            match text {
                Self::Sentences(parts) => waiting.extend(parts.into_iter().rev()),
                sentence if !said.contains(&sentence) => said.push(sentence),
                _ => {}
            }
        }
        Self::Sentences(said)
    }

    /// This text, less any sentence that is `unwanted`.
    pub fn without(self, unwanted: &Self) -> Self {
        match self {
            Self::Sentences(parts) => parts.into_iter().map(|part| part.without(unwanted)).collect(),
            _ if self == *unwanted => Self::default(),
            _ => self,
        }
    }

    pub fn when(self, condition: bool) -> Option<Self> {
        condition.then_some(self)
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Sentences(parts) | Self::Lines(parts) if parts.iter().all(Self::is_empty))
    }
}

impl FromIterator<Text> for Text {
    fn from_iter<I: IntoIterator<Item = Text>>(sentences: I) -> Self {
        Self::Sentences(sentences.into_iter().collect())
    }
}

macro_rules! text_from {
    ($($type:ty => $convert:expr;)*) => {$(
        impl From<$type> for Text {
            fn from(value: $type) -> Self {
                let convert: fn($type) -> Self = $convert;
                convert(value)
            }
        }
    )*};
}

text_from! {
    Option<Text> => Option::unwrap_or_default;
    Translations => Text::Written;
    String => Text::Literal;
    &str => |text| Text::Literal(text.to_owned());
    char => |letter| Text::Literal(letter.into());
    bool => |yes| Text::Key(if yes { "yes" } else { "no" });
    i64 => Text::Number;
    i32 => |n| Text::Number(n.into());
    u8 => |n| Text::Number(n.into());
    u16 => |n| Text::Number(n.into());
    u32 => |n| Text::Number(n.into());
    u64 => |n| Text::Number(n.try_into().unwrap_or(i64::MAX));
    usize => |n| Text::Number(n.try_into().unwrap_or(i64::MAX));
    Word => Text::Word;
    Square => |square| Text::Squares(square.into());
    Bitboard => Text::Squares;
    Piece => |piece| Text::Piece(piece, None);
    Role => |role| Text::Piece(role.of(Side::White), None);
    Side => Text::Side;
}
