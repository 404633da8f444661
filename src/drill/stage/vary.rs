//! Positions a little different from one of a game, in which something rare is likelier to be found.

use super::is_sound;
use crate::chess::{Bitboard, Board, Piece, Position, Role, Setup, Side, Square};
use crate::drill::dice::Dice;

/// `position` with another board and turn. `None` if that is invalid, if the side that has just moved is
/// in check, or if there is a double check, since pieces put down at will may make an impossible one.
pub fn arranged(position: &Position, board: Board, turn: Side) -> Option<Position> {
    let setup = Setup { board, turn, en_passant: None, clock: 0, ..position.setup() };
    setup.position().ok().filter(|position| position.is_playable() && !position.checkers().more_than_one())
}

/// The position after each move that does not simply give the piece away, in any order.
pub fn successors(position: &Position, dice: &mut Dice) -> impl Iterator<Item = Position> + use<> {
    let position = *position;
    let moves = dice.dealt(position.legal_moves()).filter(|m| m.promotion.is_none());
    moves.filter_map(move |m| {
        let after = position.after(m);
        // The chance of en passant is dropped, since a question would not show the move.
        let settled = Setup { en_passant: None, ..after.setup() }.position().ok()?;
        is_sound(after.board(), m.to).then_some(settled)
    })
}

/// The position with one of `pieces` on each other square where it would be safe, in any order.
/// Kings and pawns stay, and a bishop keeps its colour.
pub fn relocations(
    position: &Position,
    pieces: Bitboard,
    dice: &mut Dice,
) -> impl Iterator<Item = Position> + use<> {
    relocations_onto(position, pieces, |_| Bitboard::FULL, dice)
}

/// As [`relocations`], only `onto` the squares given for each piece.
pub fn relocations_onto<F: Fn(Piece) -> Bitboard>(
    position: &Position,
    pieces: Bitboard,
    onto: F,
    dice: &mut Dice,
) -> impl Iterator<Item = Position> + use<F> {
    let board = *position.board();
    let position = *position;
    let mut shifts = Vec::new();
    for from in pieces - board.role(Role::King) - board.role(Role::Pawn) {
        let Some(piece) = board.piece_at(from) else { continue };
        shifts.extend((room(&board, piece, from) & onto(piece)).into_iter().map(|to| (piece, from, to)));
    }
    dice.dealt(shifts).filter_map(move |(piece, from, to)| {
        let mut board = board;
        board.remove(from);
        board.put(to, piece);
        is_sound(&board, to).then(|| arranged(&position, board, position.turn()))?
    })
}

/// The empty squares where the piece could plausibly stand. The opponent's back rank is allowed only to
/// a rook or a queen, and only once the board has thinned out.
fn room(board: &Board, piece: Piece, from: Square) -> Bitboard {
    let reach = if piece.role == Role::Bishop { Bitboard::shade(from.shade()) } else { Bitboard::FULL };
    let invades = piece.role >= Role::Rook && board.occupied().len() < 22;
    reach - board.occupied() - if invades { Bitboard::EMPTY } else { Bitboard::rank(piece.side.rank(7)) }
}
