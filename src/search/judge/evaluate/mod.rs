//! A position's worth at a glance.
//!
//! It is a sum of counted features, each with a weight for the middlegame and one for the ending. The weights in
//! `weights.rs` are fitted to positions that Stockfish has scored, by the program in `tune/`.

mod king;
mod pawns;
mod pieces;
pub mod terms;
mod weights;

use super::{Score, Variant};
use crate::chess::{Bitboard, Board, Position, Role, Shade, Side, Square, attacks};
use pieces::Control;
pub use terms::{COUNT, Tally};
pub use weights::WEIGHTS;

/// The phase of a full set of pieces. With none it is 0.
pub const OPENING: i32 = 24;
/// The scale of an ending that is as winnable as its score says.
pub const WHOLE: i32 = 16;
/// The danger to a king is squared, and then divided by this.
pub const DANGER_SCALE: i32 = 512;

/// Added for each rook and queen in the middlegame. On a full board the fit makes a rook worth little more than a
/// bishop, which is no way to advise someone who has been taught five points against three.
const TAUGHT: i32 = 120;

/// The sums with the present weights, for White.
#[derive(Default)]
struct Sums {
    /// For the middlegame and the ending.
    worth: [i32; 2],
    /// To each side's king.
    danger: [i32; 2],
}

impl Tally for Sums {
    #[inline(always)]
    fn add(&mut self, side: Side, term: usize, count: i32) {
        let count = count * i32::from(side.forward());
        self.worth[0] += count * i32::from(WEIGHTS[term][0]);
        self.worth[1] += count * i32::from(WEIGHTS[term][1]);
    }

    #[inline(always)]
    fn endanger(&mut self, side: Side, term: usize, count: i32) {
        self.danger[side as usize] += count * i32::from(WEIGHTS[term][0]);
    }
}

/// For the side to move.
pub fn evaluate(position: &Position, variant: Variant) -> Score {
    let board = position.board();
    let us = position.turn();
    if variant != Variant::Chess {
        return pawns::without_kings(board, us, variant == Variant::Race);
    }
    let mut sums = Sums::default();
    features(position, &mut sums);
    let [white, black] = sums.danger.map(|danger| danger.clamp(0, 1_000).pow(2) / DANGER_SCALE);
    let phase = phase(board);
    let majors = |side| count((board.role(Role::Rook) | board.role(Role::Queen)) & board.side(side));
    let middlegame = sums.worth[0] + TAUGHT * (majors(Side::White) - majors(Side::Black));
    let blended = (middlegame * phase + sums.worth[1] * (OPENING - phase)) / OPENING + black - white;
    let leader = if blended > 0 { Side::White } else { Side::Black };
    let score = (blended.abs() + king::hunt(board, leader)) * scale(board, leader) / WHOLE;
    // Near the fifty-move rule, a lead is worth less unless something is done with it.
    let score = score.min(5_000) * (200 - Score::from(position.clock().min(100))) / 200;
    if leader == us { score } else { -score }
}

/// For the side to move, by material and by where the pieces stand. It sees no threat.
pub fn at_first_sight(position: &Position, variant: Variant) -> Score {
    if variant != Variant::Chess {
        return evaluate(position, variant);
    }
    let mut sums = Sums::default();
    Side::ALL.into_iter().for_each(|side| pieces::placing(position.board(), side, &mut sums));
    let phase = phase(position.board());
    (sums.worth[0] * phase + sums.worth[1] * (OPENING - phase)) / OPENING
        * Score::from(position.turn().forward())
}

/// Counts every feature of a position with both kings.
#[inline(always)]
pub fn features(position: &Position, tally: &mut impl Tally) {
    let board = position.board();
    let controls = [Control::of(board, Side::White, tally), Control::of(board, Side::Black, tally)];
    for side in Side::ALL {
        let sides = [&controls[side as usize], &controls[!side as usize]];
        pieces::placing(board, side, tally);
        pieces::threats(position, side, sides, tally);
        pawns::structure(position, side, sides, tally);
        king::safety(position, side, sides, tally);
    }
    tally.add(position.turn(), terms::TEMPO, 1);
}

pub fn phase(board: &Board) -> i32 {
    let minors = board.role(Role::Knight) | board.role(Role::Bishop);
    (count(minors) + 2 * count(board.role(Role::Rook)) + 4 * count(board.role(Role::Queen))).min(OPENING)
}

/// How much of its lead `leader` can hope to turn into a win, out of [`WHOLE`].
pub fn scale(board: &Board, leader: Side) -> i32 {
    if phase(board) > 10 {
        return WHOLE;
    }
    let points = |side: Side| {
        Role::PROMOTIONS.iter().map(|role| role.value() * count(board.pieces(role.of(side)))).sum()
    };
    let ours: i32 = points(leader);
    let theirs: i32 = points(!leader);
    let pawns = board.pieces(Role::Pawn.of(leader));
    let bishops = board.role(Role::Bishop);
    let has_opposite_bishops = ours == 3
        && theirs == 3
        && bishops.len() == 2
        && (bishops & Bitboard::shade(Shade::Light)).len() == 1;
    if pawns.is_empty() {
        let has_only_knights = ours == 6 && board.pieces(Role::Knight.of(leader)).len() == 2;
        match ours - theirs {
            _ if ours <= 3 || has_only_knights => 1,
            ..=3 => 3,
            _ => WHOLE,
        }
    } else if is_held_in_the_corner(board, leader, ours) {
        1
    } else if has_opposite_bishops {
        (5 + count(pawns)).min(WHOLE)
    } else if ours == theirs && ours > 0 && !pawns.more_than_one() {
        // Against a rook's pawn it is enough for the king to be near.
        let stops = |pawn: Square, king: Square| {
            pawns::ahead(leader, pawn).has(king)
                || matches!(pawn.file(), 0 | 7) && pawn.file().abs_diff(king.file()) <= 3
        };
        let blocks = |king: Square| pawns.into_iter().any(|pawn| stops(pawn, king));
        if board.king(!leader).is_some_and(blocks) { 4 } else { WHOLE }
    } else {
        WHOLE
    }
}

/// Whether all that `leader` has is pawns on one edge, and at most a bishop that cannot drive the king from their corner.
fn is_held_in_the_corner(board: &Board, leader: Side, points: i32) -> bool {
    [0, 7].into_iter().any(|file| {
        let corner = Square::new(file, leader.rank(7));
        let wrong_bishops = board.pieces(Role::Bishop.of(leader)) - Bitboard::shade(corner.shade());
        points == 3 * count(wrong_bishops)
            && (board.pieces(Role::Pawn.of(leader)) - Bitboard::file(file)).is_empty()
            && (board.pieces(Role::King.of(!leader)) & (attacks::king(corner) | corner)).any()
    })
}

#[inline(always)]
fn count(squares: Bitboard) -> i32 {
    squares.len() as i32
}

/// The rank as `side` counts it, from 0.
#[inline(always)]
fn advance(side: Side, square: Square) -> usize {
    side.rank(square.rank()).into()
}
