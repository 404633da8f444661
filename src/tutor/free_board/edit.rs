//! Setting up a position from typed words.

use crate::chess::{self, Bitboard, Board, BoardError, Castle, Position, Setup, SetupError, Side, Square};
use crate::exercise::board_errors;
use crate::text::{Lang, Text, Word, msg};

/// The starting position or the empty board, by name.
pub(super) fn named(text: &str, lang: Lang) -> Option<Position> {
    let names =
        [(Word("free-word-start"), Position::start()), (Word("free-word-empty"), Position::default())];
    names.into_iter().find(|(word, _)| word.is(text, lang)).map(|(_, position)| position)
}

/// A position in any form that a lesson takes, with a warning of any castling right that was dropped.
pub fn read(text: &str, lang: Lang) -> Result<(Position, Text), Text> {
    if let Some(position) = named(text, lang) {
        return Ok((position, Text::default()));
    }
    let read = chess::read_position(text, lang.lexicon()).map_err(|error| board_errors::explain(&error))?;
    let dropped =
        |castle: Castle| msg!("setting-dropped-right", king = castle.king_from(), rook = castle.rook_from());
    Ok((checked(read.setup)?, read.dropped_rights.iter().map(dropped).collect()))
}

fn checked(setup: Setup) -> Result<Position, Text> {
    setup.position().map_err(|error| board_errors::explain_setup(&error))
}

/// Adds a piece list, whose side may also come last, and is White if none is named. A second king replaces the first.
pub(super) fn put(position: &Position, list: &str, lang: Lang) -> Result<Position, Text> {
    let lexicon = lang.lexicon();
    // A capital A is a bishop in Spanish.
    let is_article = |word: &&str| *word != "A" && Word("free-word-article").is(word, lang);
    let words = list.split_whitespace().filter(|word| !is_article(word));
    let list = &words.collect::<Vec<_>>().join(" ");
    let read = match chess::read_position(list, lexicon) {
        Err(BoardError::NoSide(_)) => {
            let last = list.split_whitespace().next_back().and_then(|word| lexicon.side(&chess::fold(word)));
            chess::read_position(&format!("{}: {list}", last.unwrap_or_default().name()), lexicon)
        }
        read => read,
    };
    let added = match read {
        Ok(read) => read.setup.board,
        Err(BoardError::Setup(error @ (SetupError::PawnOnBackRank(_) | SetupError::TwoKings(_)))) => {
            return Err(board_errors::explain_setup(&error));
        }
        Err(_) => Board::default(),
    };
    if added.occupied().is_empty() {
        return Err(msg!("free-put-usage"));
    }
    let mut board = *position.board();
    for (square, piece) in Square::all().filter_map(|square| Some((square, added.piece_at(square)?))) {
        board.set_up(square, piece);
    }
    checked(Setup::rearranged(position, board))
}

/// Empties every square that `words` name, with or without their pieces: `e4`, `Nf3`, `the pawn on d2`.
pub(super) fn remove(position: &Position, words: &str) -> Result<Position, Text> {
    let square = |pair: &[u8]| Square::parse(str::from_utf8(pair).ok()?);
    let mut squares: Bitboard = words.as_bytes().windows(2).filter_map(square).collect();
    for (from, to) in words.split_whitespace().filter_map(|word| word.split_once('-')) {
        if let Some((from, to)) = Square::parse(from).zip(Square::parse(to)) {
            squares |= chess::attacks::between(from, to);
        }
    }
    let mut board = *position.board();
    let first = squares.first().ok_or(msg!("free-needs-square", command = super::REMOVE.word))?;
    if (squares & board.occupied()).is_empty() {
        return Err(msg!("survey-square-empty", square = first));
    }
    for square in squares {
        board.remove(square);
    }
    checked(Setup::rearranged(position, board))
}

/// Gives the move to the side named, or else to the other one.
pub(super) fn give_turn(position: &Position, name: &str, lang: Lang) -> Result<Position, Text> {
    let names = Text::Or(Side::ALL.map(|side| Word::side(side).into()).into());
    let side = if name.is_empty() { Some(!position.turn()) } else { lang.lexicon().side(&chess::fold(name)) };
    Ok(position.with_turn(side.ok_or(msg!("repl-one-of", command = super::TURN.word, names = names))?))
}
