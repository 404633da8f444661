//! The squares that each piece attacks, and the lines between squares.
//!
//! Attacking is not moving: a pawn attacks its diagonals even when they are empty, and a line
//! includes the first piece that it meets, whoever owns it. The tables are cozy-chess's.

use super::{Bitboard, Piece, Role, Side, Square};

fn index(square: Square) -> cozy_chess::Square {
    cozy_chess::Square::index(square.index())
}

pub fn pawn(side: Side, from: Square) -> Bitboard {
    let colour = match side {
        Side::White => cozy_chess::Color::White,
        Side::Black => cozy_chess::Color::Black,
    };
    Bitboard(cozy_chess::get_pawn_attacks(index(from), colour).0)
}

pub fn knight(from: Square) -> Bitboard {
    Bitboard(cozy_chess::get_knight_moves(index(from)).0)
}

pub fn king(from: Square) -> Bitboard {
    Bitboard(cozy_chess::get_king_moves(index(from)).0)
}

pub fn bishop(from: Square, occupied: Bitboard) -> Bitboard {
    Bitboard(cozy_chess::get_bishop_moves(index(from), cozy_chess::BitBoard(occupied.0)).0)
}

pub fn rook(from: Square, occupied: Bitboard) -> Bitboard {
    Bitboard(cozy_chess::get_rook_moves(index(from), cozy_chess::BitBoard(occupied.0)).0)
}

/// What `piece` on `from` attacks when the `occupied` squares stop its lines.
pub fn of(piece: Piece, from: Square, occupied: Bitboard) -> Bitboard {
    match piece.role {
        Role::Pawn => pawn(piece.side, from),
        Role::Knight => knight(from),
        Role::Bishop => bishop(from, occupied),
        Role::Rook => rook(from, occupied),
        Role::Queen => bishop(from, occupied) | rook(from, occupied),
        Role::King => king(from),
    }
}

/// The squares strictly between two squares of one line; empty if no line joins them.
pub fn between(a: Square, b: Square) -> Bitboard {
    Bitboard(cozy_chess::get_between_rays(index(a), index(b)).0)
}

/// The whole line through two squares, edge to edge; empty if no line joins them.
pub fn line(a: Square, b: Square) -> Bitboard {
    Bitboard(cozy_chess::get_line_rays(index(a), index(b)).0)
}
