//! Piece lists: `white: Ke1 Ra1 e2; black: king e8, pawns a7 b7`.

use super::{BoardError, Letters};
use crate::chess::{Bitboard, Board, Lexicon, Piece, Role, Side, Square, attacks, fold};

/// Each side's pieces from the king down, with pawns as bare squares.
pub fn piece_list(board: &Board, lexicon: &Lexicon) -> String {
    let army = |side: Side| {
        let mut list = format!("{}:", lexicon.side_name(side));
        for role in Role::ALL.into_iter().rev() {
            for square in board.pieces(role.of(side)).sorted() {
                list.push(' ');
                list.extend((role != Role::Pawn).then(|| lexicon.letter(role)));
                list += &square.to_string();
            }
        }
        list
    };
    let armies: Vec<String> =
        Side::ALL.into_iter().filter(|&side| board.side(side).any()).map(army).collect();
    if armies.is_empty() { "empty".to_owned() } else { armies.join("; ") }
}

pub(super) fn names_a_square(text: &str) -> bool {
    text.as_bytes().windows(2).any(|pair| str::from_utf8(pair).ok().and_then(Square::parse).is_some())
}

pub(super) fn read(text: &str, lexicon: &Lexicon) -> Result<Board, BoardError> {
    let mut list = List {
        board: Board::default(),
        letters: Letters::new(lexicon),
        side: None,
        named: None,
        waiting: None,
    };
    for clause in text.split([',', ';', '\n', '/', '|']) {
        for word in
            clause.split(|c: char| c.is_whitespace() || ":.=()".contains(c)).filter(|word| !word.is_empty())
        {
            list.word(word)?;
        }
        // A plural name carries on past a comma: "rooks a1, h1" is two rooks, but "rook a1, e2" is a
        // rook and a pawn.
        list.named = list.named.filter(|named| named.plural || list.waiting.is_some());
    }
    list.waiting.map_or(Ok(list.board), Err)
}

/// A piece named apart from its squares.
#[derive(Clone, Copy)]
struct Named {
    role: Role,
    plural: bool,
}

struct List<'a> {
    board: Board,
    letters: Letters<'a>,
    side: Option<Side>,
    named: Option<Named>,
    /// The error to report unless a square comes next, as after the "rook" of "white: rook".
    waiting: Option<BoardError>,
}

impl List<'_> {
    fn word(&mut self, word: &str) -> Result<(), BoardError> {
        let lexicon = self.letters.lexicon;
        let folded = fold(word);
        let mut chars = word.chars();
        let first = chars.next().unwrap_or_default();
        let rest = chars.as_str();
        let figurine = Piece::from_figurine(first);
        let lone_letter = rest.is_empty() && (figurine.is_some() || first.is_ascii_uppercase());
        if let Some(squares) = squares(word) {
            self.put(word, self.side, self.named.map_or(Role::Pawn, |named| named.role), squares)
        } else if let Some(squares) = squares(rest) {
            let role = figurine.map_or_else(|| self.letters.role(first), |piece| Ok(piece.role))?;
            self.no_name_waits()?;
            self.named = None;
            self.put(word, self.side.or(figurine.map(|piece| piece.side)), role, squares)
        } else if let Some(side) = lexicon.side(&folded) {
            // The colour may follow its piece, as in "torre branca".
            self.named = self.named.filter(|_| matches!(self.waiting, Some(BoardError::NoSquare(_))));
            self.side = Some(side);
            self.waiting.clone().filter(|_| self.named.is_none()).map_or(Ok(()), Err)
        } else if let Some(role) = lexicon.role(&folded) {
            self.name(word, Named { role, plural: folded.ends_with('s') })
        } else if lone_letter && (figurine.is_some() || lexicon.role_of_letter(first).is_some()) {
            let role = figurine.map_or_else(|| self.letters.role(first), |piece| Ok(piece.role))?;
            self.name(word, Named { role, plural: false })
        } else if lexicon.fillers.contains(&folded) {
            // A filler word must lead up to a square, or "black to move" would be read as a list of no
            // black pieces. "And" is exempt, since it may lead to the other side: "… and black: e6".
            if !lexicon.and.contains(&folded) {
                self.waiting.get_or_insert_with(|| BoardError::UnknownWord(word.to_owned()));
            }
            Ok(())
        } else if folded.is_empty() || folded == "none" {
            Ok(())
        } else {
            Err(BoardError::UnknownWord(word.to_owned()))
        }
    }

    fn name(&mut self, word: &str, named: Named) -> Result<(), BoardError> {
        self.no_name_waits()?;
        self.named = Some(named);
        self.waiting = Some(BoardError::NoSquare(word.to_owned()));
        Ok(())
    }

    fn no_name_waits(&mut self) -> Result<(), BoardError> {
        self.waiting.take().filter(|error| matches!(error, BoardError::NoSquare(_))).map_or(Ok(()), Err)
    }

    fn put(
        &mut self,
        word: &str,
        side: Option<Side>,
        role: Role,
        squares: Bitboard,
    ) -> Result<(), BoardError> {
        let side = side.ok_or_else(|| BoardError::NoSide(word.to_owned()))?;
        if let Some(taken) = (squares & self.board.occupied()).first() {
            return Err(BoardError::SquareTwice(taken));
        }
        squares.into_iter().for_each(|square| self.board.put(square, role.of(side)));
        self.waiting = None;
        Ok(())
    }
}

/// A square, or a range along a line: `a2-h2`.
fn squares(word: &str) -> Option<Bitboard> {
    let Some((from, to)) = word.split_once('-') else {
        return Square::parse(word).map(Bitboard::of);
    };
    let from = Square::parse(from)?;
    let to = Square::parse(to)?;
    from.line_to(to).map(|_| attacks::between(from, to) | from | to)
}
