//! Why a piece does not attack a square, and where to look for one that it does.

use super::{Code, Reason};
use crate::chess::{Bitboard, Board, LineKind, Piece, Role, Square, attacks};
use crate::text::{Text, msg};

/// The rule by which a piece attacks.
pub fn rule(piece: Piece) -> Text {
    msg!("reach-rule", piece = piece)
}

/// The rule by which a piece moves.
pub fn moves(piece: Piece) -> Text {
    match piece.role {
        Role::Pawn => msg!("reach-pawn-moves"),
        Role::King => msg!("reach-king-moves"),
        _ => rule(piece),
    }
}

/// The first piece between `from` and `to`.
fn first_between(board: &Board, from: Square, to: Square) -> Option<Square> {
    (attacks::between(from, to) & board.occupied()).into_iter().min_by_key(|&square| from.distance(square))
}

/// Whether `piece` on `from` is aimed at `to`, on an otherwise empty board.
fn aims(piece: Piece, from: Square, to: Square) -> bool {
    attacks::of(piece, from, Bitboard::EMPTY).has(to)
}

/// Why `piece`, standing on `from`, does not attack `to`.
pub fn why_not(board: &Board, piece: Piece, from: Square, to: Square) -> Reason {
    let named = Text::Piece(piece, Some(from));
    if let Some(blocker) = first_between(board, from, to).filter(|_| aims(piece, from, to)) {
        let text = msg!("reach-blocked", piece = named, blocker = Text::piece_on(board, blocker));
        return Reason::new(Code::Blocked, text).blame(blocker).lines(from, blocker);
    }
    let (files, ranks) = from.delta(to);
    let ahead = ranks * piece.side.forward();
    let (code, text) = match piece.role {
        Role::Pawn if files == 0 && ahead > 0 => (Code::PawnAhead, msg!("reach-pawn-ahead", piece = named)),
        Role::Pawn if ahead < 0 => {
            (Code::PawnBackward, msg!("reach-pawn-backward", piece = named, rank = piece.side.rank(7) + 1))
        }
        _ => (Code::WrongShape, rule(piece).then(msg!("reach-out-of-line", piece = named))),
    };
    Reason::new(code, text).blame(from)
}

/// Why none of `pieces` attacks `to`, told of the one that comes nearest: a blocked line, or a pawn
/// that only moves there. With `always`, of any of them.
pub fn why_none(board: &Board, pieces: Bitboard, to: Square, always: bool) -> Option<Reason> {
    let mut near: Vec<Square> = (pieces - to).into_iter().collect();
    near.sort_by_key(|&from| from.distance(to));
    near.into_iter().find_map(|from| {
        let reason = why_not(board, board.piece_at(from)?, from, to);
        (always || reason.code == Code::Blocked || reason.code == Code::PawnAhead && from.distance(to) == 1)
            .then_some(reason)
    })
}

/// Where to look, from the piece on `from`, for the square `missing`.
pub fn pointer(board: &Board, from: Square, missing: Square) -> Text {
    if board.role_at(from).is_some_and(Role::slides) { along(from, missing) } else { on_file(missing) }
}

/// The direction from `from` to `missing`.
pub fn along(from: Square, missing: Square) -> Text {
    let (files, ranks) = from.delta(missing);
    let edge_file = if files > 0 { 'h' } else { 'a' };
    let edge_rank = if ranks > 0 { 8 } else { 1 };
    match from.line_to(missing) {
        Some(LineKind::File) => msg!("look-along-file", file = from.file_letter(), rank = edge_rank),
        Some(LineKind::Rank) => msg!("look-along-rank", rank = from.rank_number(), file = edge_file),
        Some(LineKind::Diagonal) => {
            msg!("look-along-diagonal", from = from, file = edge_file, rank = edge_rank)
        }
        None => on_file(missing),
    }
}

pub fn on_file(square: Square) -> Text {
    msg!("look-on-file", file = square.file_letter())
}
