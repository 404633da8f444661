//! A square given alone where a move is wanted.

use crate::chess::{Bitboard, Role, Square, attacks};
use crate::exercise::{Exercise, typed};

/// The line as a move of the piece that the question is about, so that a mistake is explained by how that piece
/// moves. `None` where it is a pawn's legal move in notation, and that piece cannot go there.
pub(super) fn as_move(exercise: &dyn Exercise, line: &str) -> Option<String> {
    let to = Square::parse(&typed::bare(line))?;
    let position = exercise.position();
    let board = position.board();
    let is_aimed = |from: Square| {
        board.piece_at(from).is_some_and(|piece| match piece.role {
            Role::Pawn => from.file() == to.file(),
            _ => attacks::of(piece, from, Bitboard::EMPTY).has(to),
        })
    };
    let reaches = |&from: &Square| position.destinations(from).has(to);
    // A piece that the question only implies is blamed only for a square in its line that nothing can reach.
    let implied = exercise.likely_mover().filter(|_| board.side(position.turn()).filter(reaches).is_empty());
    let named = Some(exercise.pieces_to_move()).filter(|pieces| pieces.any());
    let pieces = named
        .or(implied.filter(|&from| is_aimed(from)).map(Bitboard::of))
        .filter(|pieces| !pieces.has(to))?;
    let from = match pieces.filter(reaches) {
        able if able.any() => able.single()?,
        _ if board.pieces(Role::Pawn.of(position.turn())).filter(reaches).any() => return None,
        _ => pieces.into_iter().min_by_key(|&from| (!is_aimed(from), from.distance(to)))?,
    };
    Some(format!("{from} {to}"))
}
