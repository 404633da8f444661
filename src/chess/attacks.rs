//! The squares that each piece attacks, and the lines between squares.
//!
//! Attacking is not moving: a pawn attacks its diagonals even when they are empty, and a line
//! includes the first piece that it meets, whoever owns it. The tables are cozy-chess's.

use super::{Bitboard, Piece, Role, Side, Square};

#[inline(always)]
fn index(square: Square) -> cozy_chess::Square {
    cozy_chess::Square::index(square.index())
}

#[inline(always)]
pub fn pawn(side: Side, from: Square) -> Bitboard {
    let colour = match side {
        Side::White => cozy_chess::Color::White,
        Side::Black => cozy_chess::Color::Black,
    };
    Bitboard(cozy_chess::get_pawn_attacks(index(from), colour).0)
}

/// What all these pawns attack towards the a-file, and towards the h-file.
#[inline(always)]
pub fn pawns(side: Side, pawns: Bitboard) -> [Bitboard; 2] {
    let ahead = 8 * side.forward();
    [(pawns - Bitboard::file(0)).shifted(ahead - 1), (pawns - Bitboard::file(7)).shifted(ahead + 1)]
}

#[inline(always)]
pub fn knight(from: Square) -> Bitboard {
    Bitboard(cozy_chess::get_knight_moves(index(from)).0)
}

#[inline(always)]
pub fn king(from: Square) -> Bitboard {
    Bitboard(cozy_chess::get_king_moves(index(from)).0)
}

#[inline(always)]
pub fn bishop(from: Square, occupied: Bitboard) -> Bitboard {
    Bitboard(cozy_chess::get_bishop_moves(index(from), cozy_chess::BitBoard(occupied.0)).0)
}

#[inline(always)]
pub fn rook(from: Square, occupied: Bitboard) -> Bitboard {
    Bitboard(cozy_chess::get_rook_moves(index(from), cozy_chess::BitBoard(occupied.0)).0)
}

#[inline(always)]
pub fn queen(from: Square, occupied: Bitboard) -> Bitboard {
    bishop(from, occupied) | rook(from, occupied)
}

/// What a bishop attacks on an empty board.
#[inline(always)]
pub fn diagonals(from: Square) -> Bitboard {
    Bitboard(cozy_chess::get_bishop_rays(index(from)).0)
}

/// What a rook attacks on an empty board.
#[inline(always)]
pub fn rank_and_file(from: Square) -> Bitboard {
    Bitboard(cozy_chess::get_rook_rays(index(from)).0)
}

/// What `piece` on `from` attacks when the `occupied` squares stop its lines.
#[inline(always)]
pub fn of(piece: Piece, from: Square, occupied: Bitboard) -> Bitboard {
    match piece.role {
        Role::Pawn => pawn(piece.side, from),
        Role::Knight => knight(from),
        Role::Bishop => bishop(from, occupied),
        Role::Rook => rook(from, occupied),
        Role::Queen => queen(from, occupied),
        Role::King => king(from),
    }
}

/// The squares strictly between two squares of one line; empty if no line joins them.
#[inline(always)]
pub fn between(a: Square, b: Square) -> Bitboard {
    Bitboard(cozy_chess::get_between_rays(index(a), index(b)).0)
}

/// The whole line through two squares, edge to edge; empty if no line joins them.
#[inline(always)]
pub fn line(a: Square, b: Square) -> Bitboard {
    Bitboard(cozy_chess::get_line_rays(index(a), index(b)).0)
}
