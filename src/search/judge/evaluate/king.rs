//! A king's shelter, the attack on it, and the hunt of a bare one.

use super::pawns::ranks_ahead;
use super::pieces::Control;
use super::terms::{self, Tally};
use super::{Score, count};
use crate::chess::{Bitboard, Board, Position, Role, Side, Square, attacks};

#[inline(always)]
pub(super) fn safety(position: &Position, side: Side, [ours, theirs]: [&Control; 2], tally: &mut impl Tally) {
    let board = position.board();
    let Some(king) = board.king(side) else { return };
    shelter(board, side, king, tally);
    tally.add(side, terms::MAY_CASTLE, (position.rights().rooks() & board.side(side)).any().into());

    let near = attacks::king(king);
    let kings_and_queens = ours.by[Role::King as usize] | ours.by[Role::Queen as usize];
    let weak = (theirs.once - ours.twice) & (!ours.once | kings_and_queens);
    let safe = (!ours.once | weak & theirs.twice) - board.side(!side);
    let diagonal = attacks::bishop(king, board.occupied());
    let straight = attacks::rook(king, board.occupied());
    let mut unsafe_checks = Bitboard::EMPTY;
    for (kind, from) in
        [attacks::knight(king), diagonal, straight, diagonal | straight].into_iter().enumerate()
    {
        let checks = (from & theirs.by[kind + 1]) - board.side(!side);
        tally.endanger(side, terms::SAFE_CHECK + kind, (checks & safe).any().into());
        unsafe_checks |= checks - safe;
    }
    let flights = near - board.side(side) - theirs.once;
    tally.endanger(side, terms::DANGER, 1);
    tally.endanger(side, terms::DANGER + 1, (position.turn() != side).into());
    tally.endanger(side, terms::NO_QUEEN, board.pieces(Role::Queen.of(!side)).is_empty().into());
    tally.endanger(side, terms::ATTACKED_SQUARE, count(near & theirs.once));
    tally.endanger(side, terms::WEAK_SQUARE, count(near & weak));
    tally.endanger(side, terms::UNSAFE_CHECK, count(unsafe_checks));
    tally.endanger(side, terms::FLIGHT, count(flights).min(3));
    tally.endanger(side, terms::EXPOSURE, count(attacks::queen(king, board.pieces(Role::Pawn.of(side)))));
}

#[inline(always)]
fn shelter(board: &Board, side: Side, king: Square, tally: &mut impl Tally) {
    let middle = king.file().clamp(1, 6);
    for file in middle - 1..=middle + 1 {
        let front = board.role(Role::Pawn) & Bitboard::file(file) & ranks_ahead(side, king);
        for (term, pawns) in
            [(terms::SHELTER, front & board.side(side)), (terms::STORM, front & board.side(!side))]
        {
            let nearest = if side == Side::White { pawns.first() } else { pawns.last() };
            let gap = nearest.map_or(4, |pawn| pawn.rank().abs_diff(king.rank()).min(4));
            tally.add(side, term + usize::from(gap) - 1, 1);
        }
    }
    let pawns = board.role(Role::Pawn);
    if (pawns & attacks::king(king)).is_empty() {
        let steps = pawns.into_iter().map(|pawn| king.distance(pawn)).min();
        tally.add(side, terms::KING_FROM_PAWNS, steps.map_or(0, |steps| i32::from(steps) - 1));
    }
}

/// What `side` earns by driving a bare king to a corner and bringing its own king up. A bishop and a knight mate only
/// in a corner of the bishop's colour.
pub(super) fn hunt(board: &Board, side: Side) -> Score {
    let (Some(hunted), Some(king)) = (board.side(!side).single(), board.king(side)) else { return 0 };
    let bishop = board.pieces(Role::Bishop.of(side)).single().filter(|_| board.side(side).len() == 3);
    let corners = [(0, 0), (7, 0), (0, 7), (7, 7)].map(|(file, rank)| Square::new(file, rank));
    let fitting =
        corners.into_iter().filter(|corner| bishop.is_none_or(|bishop| bishop.shade() == corner.shade()));
    let walk = |from: Square, to| {
        let (files, ranks) = from.delta(to);
        Score::from(files.abs() + ranks.abs())
    };
    let to_corner = fitting.map(|corner| walk(hunted, corner)).min().unwrap_or(0);
    300 + 50 * (7 - to_corner) + 20 * (14 - walk(king, hunted))
}
