//! A position's worth at a glance: material, and the habits that a beginner is taught.

use super::{Score, Variant};
use crate::chess::{Bitboard, Board, Position, Role, Side, Square};

/// In the order of [`Role::ALL`].
const WORTH: [Score; 6] = [100, 310, 325, 500, 920, 0];
/// Against no more than this in pieces, a king may come out.
const ENDING: Score = 1_350;

/// For the side to move.
pub fn evaluate(position: &Position, variant: Variant) -> Score {
    let board = position.board();
    let us = position.turn();
    let ours = material(board, us);
    let theirs = material(board, !us);
    let lead = ours - theirs;
    if variant == Variant::Pawns {
        return lead + race(board, us) + pawns(board, us, true) - pawns(board, !us, true);
    }
    lead + placing(board, us, theirs) - placing(board, !us, ours) + hunt(board, us, lead)
        - hunt(board, !us, -lead)
}

pub fn material(board: &Board, side: Side) -> Score {
    let mut sum = 0;
    for role in Role::ALL {
        sum += WORTH[role as usize] * count(board.pieces(role.of(side)));
    }
    sum
}

fn count(squares: Bitboard) -> Score {
    squares.len() as Score
}

/// From 0 in a corner to 6 in the centre.
fn centrality(square: Square) -> Score {
    let inward = |line: u8| line.min(7 - line);
    (inward(square.file()) + inward(square.rank())).into()
}

/// The rank as `side` counts it, from 0.
fn advance(side: Side, square: Square) -> Score {
    side.rank(square.rank()).into()
}

fn placing(board: &Board, side: Side, enemy_material: Score) -> Score {
    let ours = |role: Role| board.pieces(role.of(side));
    let is_ending = enemy_material - WORTH[0] * count(board.pieces(Role::Pawn.of(!side))) <= ENDING;
    let asleep = count((ours(Role::Knight) | ours(Role::Bishop)) & Bitboard::rank(side.rank(0)));
    let mut score = pawns(board, side, is_ending) - 14 * asleep;
    for square in ours(Role::Knight) {
        score += 6 * centrality(square) - 18;
    }
    for square in ours(Role::Bishop) {
        score += 3 * centrality(square) - 9;
    }
    for square in ours(Role::Rook) {
        let is_open = (ours(Role::Pawn) & Bitboard::file(square.file())).is_empty();
        score += 14 * Score::from(is_open) + 14 * Score::from(advance(side, square) == 6);
    }
    for square in ours(Role::Queen) {
        // The queen waits for the knights and bishops.
        score += centrality(square) - 10 * asleep * Score::from(advance(side, square) > 0);
    }
    for square in ours(Role::King) {
        let shelter = [20, 30, 25, -15, 0, -15, 40, 20][usize::from(square.file())];
        score += if is_ending { 6 * centrality(square) } else { shelter - 40 * advance(side, square) };
    }
    score
}

fn pawns(board: &Board, side: Side, is_ending: bool) -> Score {
    let mut score = 0;
    for square in board.pieces(Role::Pawn.of(side)) {
        let steps = advance(side, square) - 1;
        score += if is_ending {
            5 * steps + if is_passed(board, side, square) { 10 + 5 * steps * steps } else { 0 }
        } else {
            [-2, -2, 4, 16, 16, -8, -8, -2][usize::from(square.file())] * steps.min(2)
        };
    }
    score
}

fn is_passed(board: &Board, side: Side, pawn: Square) -> bool {
    let stops =
        |enemy: Square| enemy.file().abs_diff(pawn.file()) <= 1 && advance(side, enemy) > advance(side, pawn);
    !board.pieces(Role::Pawn.of(!side)).into_iter().any(stops)
}

/// With pawns alone nothing stops a passed one, so the nearest to its goal is nearly a win.
fn race(board: &Board, us: Side) -> Score {
    let leader = |side: Side| {
        let passed = board.side(side).filter(|&pawn| is_passed(board, side, pawn));
        passed.into_iter().map(|pawn| advance(side, pawn)).max()
    };
    match (leader(us), leader(!us)) {
        (None, None) => 0,
        (ours, theirs) if ours >= theirs => 400,
        _ => -400,
    }
}

/// Far ahead of a king with few helpers: drive it to a corner, and bring the own king up.
fn hunt(board: &Board, side: Side, lead: Score) -> Score {
    if lead < 300 || (board.side(!side) - board.role(Role::Pawn)).len() > 2 {
        return 0;
    }
    let Some(prey) = board.king(!side) else { return 0 };
    let (files, ranks) = board.king(side).map_or((0, 0), |king| king.delta(prey));
    12 * (6 - centrality(prey)) + 8 * (14 - Score::from(files.abs() + ranks.abs()))
}
