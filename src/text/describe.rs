//! A board in words, for a screen reader, a blindfold exercise or a picture's description.

use super::{Text, msg};
use crate::chess::{Board, Piece, Role, Side};

/// Every piece of one kind: "rooks on a1 and h1".
fn group(board: &Board, piece: Piece) -> Option<Text> {
    let squares = board.pieces(piece);
    msg!("describe-group", piece = piece, squares = squares).when(squares.any())
}

/// A sentence for each side that has pieces: "White: king on e1; rooks on a1 and h1."
pub fn armies(board: &Board) -> Vec<Text> {
    if board.occupied().is_empty() {
        return vec![msg!("describe-empty")];
    }
    let army = |side: Side| {
        let groups = Role::ALL.into_iter().rev().filter_map(|role| group(board, role.of(side)));
        let pieces = groups.reduce(|first, next| msg!("describe-groups", first = first, next = next))?;
        Some(msg!("describe-army", side = side, pieces = pieces))
    };
    Side::ALL.into_iter().filter_map(army).collect()
}

/// Where every piece stands, White first.
pub fn pieces(board: &Board) -> Text {
    armies(board).into_iter().collect()
}
