//! Taking men off the board as the trades of a game would have.

use super::{Manner, Scene, arranged};
use crate::chess::{Bitboard, Board, Position, Role, Side, Square};
use crate::drill::dice::Dice;
use crate::search::exchange::lead;

pub fn thin(position: &Position, scene: &Scene, dice: &mut Dice) -> Option<Position> {
    let mut board = *position.board();
    let kept = kept(&board, scene, dice);
    if let Manner::Rout(hunter) = scene.manner {
        for officer in board.side(!hunter) - board.role(Role::Pawn) - board.role(Role::King) {
            board.remove(officer);
        }
    }
    while board.occupied().len() > scene.men {
        let spare = board.occupied() - kept;
        let pawns = spare & board.role(Role::Pawn);
        let has_pawns_to_spare = pawns.len() * 100 > (board.occupied().len() - 2) * dice.within(45..=65);
        let among = if has_pawns_to_spare || pawns == spare { pawns } else { spare - pawns };
        let richer = if lead(&board, Side::White) > 0 { Side::White } else { Side::Black };
        let Some(first) = dice.square(among & board.side(richer)).or_else(|| dice.square(spare)) else {
            break;
        };
        let second = counterpart(&board, first, spare, dice);
        for square in Bitboard::of(first) | second {
            board.remove(square);
        }
    }
    arranged(position, board, position.turn())
}

/// The men that the scene cannot do without.
fn kept(board: &Board, scene: &Scene, dice: &mut Dice) -> Bitboard {
    let mut kept = board.role(Role::King);
    for side in Side::ALL {
        kept |= scene.keep.and_then(|role| dice.square(board.pieces(role.of(side))));
    }
    kept | match scene.manner {
        Manner::Calm => Bitboard::EMPTY,
        Manner::Uncastled => board.role(Role::Rook),
        Manner::Hunt(hunter) | Manner::Rout(hunter) => {
            dice.square(board.side(hunter) & (board.role(Role::Queen) | board.role(Role::Rook))).into()
        }
    }
}

/// An enemy man of the same worth as the one on `square`. Pawns are traded for their neighbours.
fn counterpart(board: &Board, square: Square, spare: Bitboard, dice: &mut Dice) -> Option<Square> {
    let piece = board.piece_at(square)?;
    let equals = (spare & board.side(!piece.side))
        .filter(|&other| board.role_at(other).is_some_and(|role| role.value() == piece.role.value()));
    let near = equals.filter(|other| piece.role == Role::Pawn && other.file().abs_diff(square.file()) <= 1);
    dice.square(near).or_else(|| dice.square(equals))
}
