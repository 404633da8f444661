//! Positions a little different from one of a game, in which something rare is likelier to be found.

use super::is_sound;
use crate::chess::{Bitboard, Board, Position, Role, Setup, Side, Square};
use crate::drill::dice::Dice;

/// `position` with another board and turn, if a move could have led there.
pub fn arranged(position: &Position, board: Board, turn: Side) -> Option<Position> {
    let setup = Setup { board, turn, en_passant: None, clock: 0, ..position.setup() };
    setup.position().ok().filter(|position| position.is_playable() && !position.checkers().more_than_one())
}

/// The position after each move that does not simply give the piece away, in any order.
pub fn successors(position: &Position, dice: &mut Dice) -> impl Iterator<Item = Position> + use<> {
    let position = *position;
    let moves = dice.shuffled(position.legal_moves()).into_iter().filter(|m| m.promotion.is_none());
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
    let (position, board) = (*position, *position.board());
    let movable = (pieces & board.occupied()) - board.role(Role::King) - board.role(Role::Pawn);
    let room = |from: Square| {
        let is_bishop = board.role(Role::Bishop).has(from);
        (if is_bishop { Bitboard::shade(from.shade()) } else { Bitboard::FULL }) - board.occupied()
    };
    let shifts = movable.into_iter().flat_map(|from| room(from).into_iter().map(move |to| (from, to)));
    dice.shuffled(shifts).into_iter().filter_map(move |(from, to)| {
        let mut board = board;
        let piece = board.remove(from)?;
        board.put(to, piece);
        arranged(&position, board, position.turn()).filter(|_| is_sound(&board, to))
    })
}
