//! Positions as people write them: a FEN or a link to one, a piece list or a diagram.

mod diagram;
mod link;
mod list;

pub use diagram::text_diagram;
pub use list::piece_list;

use super::spelling::unaccented;
use super::{Board, Lexicon, Rights, Role, Setup, SetupError, Square, fen, fold, unquoted};

/// A position that was read. `setup.position()` is known to succeed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Read {
    pub setup: Setup,
    /// Castlings that the text stated, though their king or rook is not at home.
    pub dropped_rights: Rights,
}

/// Why a text is not a position. Ranks are counted from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BoardError {
    /// The text has none of the forms of a board.
    Unrecognised(String),
    LinkWithoutPosition,
    FenRanks(usize),
    FenRankLength {
        rank: u8,
        squares: usize,
    },
    FenLetter(char),
    FenTurn(String),
    FenCastling(String),
    FenEnPassant(String),
    FenCount(String),
    FenExtra(String),
    /// An EPD operation whose operand is missing or makes no sense.
    EpdOperation(String),
    EpdOpenQuote,
    /// A word of a piece list that the lexicon lacks. It may belong to another language.
    UnknownWord(String),
    /// A piece letter that the lexicon lacks. It may belong to another language.
    UnknownLetter(char),
    /// A piece of a list that comes before any side is named.
    NoSide(String),
    /// A piece of a list that is given no square.
    NoSquare(String),
    SquareTwice(Square),
    /// `K` beside `R` where `R` is the king: the writer was thinking in English.
    MixedKingLetters,
    DiagramRows(usize),
    DiagramRowLength {
        rank: u8,
        squares: usize,
    },
    /// The numbers beside a diagram run neither from 8 to 1 nor from 1 to 8.
    DiagramNumbers,
    Setup(SetupError),
}

impl Read {
    pub(super) fn checked(stated: Setup) -> Result<Self, BoardError> {
        let setup = stated.position().map_err(BoardError::Setup)?.setup();
        let dropped_rights = stated.rights.iter().filter(|&castle| !setup.rights.has(castle)).collect();
        Ok(Self { setup, dropped_rights })
    }
}

/// Reads a FEN of one to six fields, a Lichess link, a piece list, a diagram, `start` or `empty`.
pub fn read_position(text: &str, lexicon: &Lexicon) -> Result<Read, BoardError> {
    let plain = unaccented(text);
    let plain = unquoted(&plain);
    let folded = fold(plain);
    let opens_with_side = folded.split([' ', ':']).next().is_some_and(|word| lexicon.side(word).is_some());
    let board = match folded.as_str() {
        "start" | "startpos" => Board::start(),
        "empty" => Board::default(),
        _ if link::is_link(&folded) => return read_fen(&link::fen_in(plain)?),
        _ if opens_with_side => list::read(plain, lexicon)?,
        _ if plain.contains('/') && !plain.contains(':') => return read_fen(plain),
        _ if diagram::is_diagram(plain) => diagram::read(plain, lexicon)?,
        _ if list::names_a_square(plain) => list::read(plain, lexicon)?,
        _ => return Err(BoardError::Unrecognised(text.trim().to_owned())),
    };
    Read::checked(Setup::new(board))
}

fn read_fen(text: &str) -> Result<Read, BoardError> {
    let untagged = text.strip_prefix("[FEN").map_or(text, |tag| tag.trim_matches([' ', '"', ']']));
    fen::read(&untagged.split_whitespace().collect::<Vec<_>>())
}

/// Reads the piece letters of one board, and refuses it if the kings are written with the letters of two
/// languages: `K` and `R`.
struct Letters<'a> {
    lexicon: &'a Lexicon,
    king: Option<char>,
}

impl<'a> Letters<'a> {
    fn new(lexicon: &'a Lexicon) -> Self {
        Self { lexicon, king: None }
    }

    fn role(&mut self, letter: char) -> Result<Role, BoardError> {
        let role = self.lexicon.role_of_letter(letter).ok_or(BoardError::UnknownLetter(letter))?;
        if role == Role::King && !self.king.get_or_insert(letter).eq_ignore_ascii_case(&letter) {
            return Err(BoardError::MixedKingLetters);
        }
        Ok(role)
    }
}
