//! Weak pawns and passed ones.

use super::pieces::Control;
use super::terms::{self, Tally};
use super::{Score, advance};
use crate::chess::{Bitboard, Board, Position, Role, Side, Square, attacks};
use crate::search::exchange::lead;

/// The ranks in front of `square`, as `side` sees it.
#[inline(always)]
pub(super) fn ranks_ahead(side: Side, square: Square) -> Bitboard {
    let shift = 8 * u32::from(square.rank());
    Bitboard(if side == Side::White { !0xff << shift } else { !(!0 << shift) })
}

#[inline(always)]
fn files_beside(square: Square) -> Bitboard {
    let file = Bitboard::file(square.file());
    (file - Bitboard::file(0)).shifted(-1) | (file - Bitboard::file(7)).shifted(1)
}

/// The squares from which an enemy pawn could stop a pawn on `square`.
#[inline(always)]
pub(super) fn ahead(side: Side, square: Square) -> Bitboard {
    ranks_ahead(side, square) & (Bitboard::file(square.file()) | files_beside(square))
}

#[inline(always)]
fn is_passed(board: &Board, side: Side, pawn: Square) -> bool {
    (ahead(side, pawn) & board.pieces(Role::Pawn.of(!side))).is_empty()
}

#[inline(always)]
pub(super) fn structure(
    position: &Position,
    side: Side,
    [ours, theirs]: [&Control; 2],
    tally: &mut impl Tally,
) {
    let board = position.board();
    let pawns = board.pieces(Role::Pawn.of(side));
    for pawn in pawns {
        let rank = advance(side, pawn);
        let neighbours = pawns & files_beside(pawn);
        let way = ranks_ahead(side, pawn) & Bitboard::file(pawn.file());
        let is_connected =
            ours.by[Role::Pawn as usize].has(pawn) || (neighbours & Bitboard::rank(pawn.rank())).any();
        tally.add(side, terms::ISOLATED, neighbours.is_empty().into());
        tally.add(side, terms::DOUBLED, (way & pawns).any().into());
        tally.add(side, terms::CONNECTED + rank, is_connected.into());
        if (way & pawns).any() || !is_passed(board, side, pawn) {
            continue;
        }
        let Some(next) = (way & attacks::king(pawn)).first() else { continue };
        let steps_from = |side, to: Square| board.king(side).map_or(0, |king| i32::from(king.distance(to)));
        tally.add(side, terms::PASSED + rank, 1);
        tally.add(side, terms::PASSED_BLOCKED + rank, board.occupied().has(next).into());
        tally.add(
            side,
            terms::PASSED_FREE + rank,
            (way & (theirs.once | board.side(!side))).is_empty().into(),
        );
        tally.add(side, terms::PASSED_ESCORTED + rank, ours.once.has(next).into());
        tally.add(side, terms::OWN_KING_AWAY + rank, steps_from(side, next).min(5));
        tally.add(side, terms::ENEMY_KING_AWAY + rank, steps_from(!side, next).min(5));
        // The rule of the square.
        let is_alone = (board.side(!side) - board.role(Role::Pawn)).len() == 1;
        let chase =
            steps_from(!side, Square::new(pawn.file(), side.rank(7))) - i32::from(position.turn() != side);
        let outruns = is_alone && (way & board.occupied()).is_empty() && chase > (7 - rank as i32).min(5);
        tally.add(side, terms::UNSTOPPABLE, outruns.into());
    }
}

/// For `us`, who are to move, on a board that lacks a king: material, and how far the pawns have come.
/// Where the game `is_race`, the side whose passed pawn is the nearer to its goal has nearly won.
pub(super) fn without_kings(board: &Board, us: Side, is_race: bool) -> Score {
    let progress = |side: Side| {
        let pawns = board.pieces(Role::Pawn.of(side));
        let passed = pawns.filter(|&pawn| is_passed(board, side, pawn));
        let steps = |pawn| advance(side, pawn) as Score - 1;
        let worth = |pawn| 5 * steps(pawn) + if passed.has(pawn) { 10 + 5 * steps(pawn).pow(2) } else { 0 };
        (pawns.into_iter().map(worth).sum::<Score>(), passed.into_iter().map(steps).max())
    };
    let (ours, our_leader) = progress(us);
    let (theirs, their_leader) = progress(!us);
    let has_only_pawns = board.occupied() == board.role(Role::Pawn);
    let race = match (our_leader, their_leader) {
        (None, None) => 0,
        _ if !is_race || !has_only_pawns => 0,
        _ if our_leader >= their_leader => 400,
        _ => -400,
    };
    (100 * lead(board, us) + ours - theirs + race).clamp(-5_000, 5_000)
}
