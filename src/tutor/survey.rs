//! Answers about the board in view: what stands on a square, a rank or a file, and where some pieces are.

use crate::chess::{Bitboard, Board, Role, Shade, Side, Square, fold};
use crate::text::{Diagram, Lang, Mark, Shading, Text, Word, describe, msg};

const RANK: Word = Word("survey-word-rank");
const FILE: Word = Word("survey-word-file");
const PIECES: Word = Word("survey-word-pieces");
const FILLER: Word = Word("survey-word-filler");

/// Answers a `query` such as `e4`, `is on rank 4`, `the e-file` or `are the white knights?`.
/// An empty one asks for every piece, and one that cannot be read gets nothing.
pub fn survey(diagram: &Diagram, query: &str, lang: Lang) -> Option<Text> {
    let query = fold(query);
    let words: Vec<&str> =
        query.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let says = |word: Word| words.iter().any(|typed| word.is(typed, lang));
    let mut places = Vec::new();
    let mut side = None;
    let mut role = None;
    for (at, &word) in words.iter().enumerate() {
        // "a" is also an article, and is the file only where nothing else could be meant.
        let article = word == "a" && at + 1 < words.len() && !(at + 2 == words.len() && says(FILE));
        if let Some(place) = Region::read(word).filter(|_| !article) {
            places.push(place);
        } else if let Some(named) = Side::ALL.into_iter().find(|&side| Word::side(side).is(word, lang)) {
            side = Some(named);
        } else if let Some(named) = Role::ALL.into_iter().find(|&role| Word::role(role).is(word, lang)) {
            role = Some(named);
        } else if !article && ![RANK, FILE, PIECES, FILLER].iter().any(|known| known.is(word, lang)) {
            return None;
        }
    }
    if !places.is_empty() {
        return Some(places.into_iter().map(|place| place.contents(diagram)).collect());
    }
    whereabouts(&diagram.board, side, role).when(!says(RANK) && !says(FILE))
}

#[derive(Clone, Copy)]
enum Region {
    Square(Square),
    File(u8),
    Rank(u8),
}

impl Region {
    fn read(word: &str) -> Option<Self> {
        match *word.as_bytes() {
            [letter @ b'a'..=b'h'] => Some(Self::File(letter - b'a')),
            // 4, 4th, and 4ª once it is folded.
            [digit @ b'1'..=b'8', ..] if ["", "st", "nd", "rd", "th", "a"].contains(&&word[1..]) => {
                Some(Self::Rank(digit - b'1'))
            }
            _ => Square::parse(word).map(Self::Square),
        }
    }

    fn contents(self, diagram: &Diagram) -> Text {
        let board = &diagram.board;
        let on_line = |line: Text, squares: Bitboard| {
            let occupied = (squares & board.occupied()).sorted();
            let pieces: Vec<Text> =
                occupied.into_iter().map(|square| describe::occupant(board, square)).collect();
            if pieces.is_empty() {
                return msg!("survey-line-empty", line = line);
            }
            msg!("survey-line", line = line, pieces = Text::And(pieces))
        };
        let last = diagram.size.saturating_sub(1);
        match self {
            Self::Square(square) if square.file().max(square.rank()) <= last => {
                let contents = match board.piece_at(square) {
                    Some(piece) => msg!("survey-square", square = square, piece = piece),
                    None => msg!("survey-square-empty", square = square),
                };
                let shade = msg!("survey-shade", dark = square.shade() == Shade::Dark);
                contents
                    .then(msg!("survey-star").when(diagram.mark_on(square) == Some(Mark::Star)))
                    .then(shade.when(diagram.shading != Shading::Hidden))
            }
            Self::File(file) if file <= last => {
                on_line(msg!("survey-file", file = Square::new(file, 0).file_letter()), Bitboard::file(file))
            }
            Self::Rank(rank) if rank <= last => {
                on_line(msg!("survey-rank", rank = rank + 1), Bitboard::rank(rank))
            }
            _ => msg!("survey-off-board", corner = Square::new(last, last)),
        }
    }
}

fn whereabouts(board: &Board, side: Option<Side>, role: Option<Role>) -> Text {
    let wanted = side.map_or(board.occupied(), |side| board.side(side))
        & role.map_or(Bitboard::FULL, |role| board.role(role));
    let mut only = *board;
    for square in !wanted {
        only.remove(square);
    }
    match (side, role) {
        (Some(side), Some(role)) if wanted.is_empty() => msg!("survey-no-piece", side = side, piece = role),
        (None, Some(role)) if wanted.is_empty() => msg!("survey-no-role", piece = role),
        (Some(side), None) if wanted.is_empty() => msg!("survey-no-army", side = side),
        _ => describe::pieces(&only),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ask(query: &str, lang: Lang) -> Option<String> {
        survey(&Diagram::new(&Board::start()), query, lang).map(|text| text.plain(lang))
    }

    #[test]
    fn squares_lines_and_pieces_can_be_asked_about() {
        for (lang, query, answer) in [
            (Lang::En, "is on E1?", "On e1 stands a white king."),
            (Lang::En, "e4", "The square e4 is empty."),
            (Lang::En, "the 4th rank", "Rank 4: no pieces."),
            (Lang::En, "is on the a-file", "File a: the white rook on a1, the white pawn on a2, the black"),
            (Lang::En, "are the knights", "White: knights on b1 and g1. Black: knights on b8 and g8."),
            (Lang::En, "", "White: king on e1; queen on d1; rooks on a1 and h1;"),
            (Lang::Pt, "está a dama preta", "Pretas: dama em d8."),
            (Lang::Pt, "há na coluna a", "Coluna a: a torre branca de a1,"),
            (Lang::Pt, "a coluna e", "Coluna e: o rei branco de e1,"),
            (Lang::Pt, "a 5ª fileira", "Linha 5: nenhuma peça."),
            (Lang::Es, "¿están los alfiles blancos?", "Blancas: alfiles en c1 y f1."),
        ] {
            let said = ask(query, lang).unwrap_or_default();
            assert!(said.starts_with(answer), "{query}: {said}");
        }
    }

    #[test]
    fn what_cannot_be_read_is_not_guessed_at() {
        for query in ["e9", "rank", "rank 12", "is the answer"] {
            assert_eq!(ask(query, Lang::En), None, "{query}");
        }
    }

    #[test]
    fn what_is_absent_is_said_to_be() {
        let small = Diagram { size: 5, ..Diagram::new(&Board::default()) };
        let ask = |query| survey(&small, query, Lang::En).unwrap().plain(Lang::En);
        assert_eq!(ask("black queen"), "Black has no queens.");
        assert_eq!(ask("f1"), "That is outside this board, which ends at e5.");
    }
}
