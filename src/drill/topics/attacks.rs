//! What a piece or an army attacks, and who attacks a square.

use super::{ANY, Making, PAWN, SLIDERS, Spec, trap};
use crate::chess::{Bitboard, Board, Position, Role, Side, Square, attacks};
use crate::drill::stage::{Scene, arranged};
use crate::drill::workshop::{Workshop, step};
use crate::exercise::{Ability, Code};
use crate::source::Fields;

pub const ATTACKS: Spec = Spec {
    name: "attacks",
    trains: &[Ability::Attacks],
    names: "topic-attacks",
    title: "drill-title-attacks",
    pieces: ANY,
    traps: &[
        trap(Code::Blocked, 2, SLIDERS),
        trap(Code::PawnAhead, 2, PAWN),
        trap(Code::PawnBackward, 2, PAWN),
    ],
    making: Making::Own(attacked),
};

pub const ATTACKERS: Spec = Spec {
    name: "attackers",
    trains: &[Ability::Attackers],
    names: "topic-attackers",
    title: "drill-title-attackers",
    pieces: ANY,
    traps: &[],
    making: Making::Own(attackers),
};

/// Any piece, with the four that take most practice three times as often as the pawn and the king.
pub fn some_role(workshop: &mut Workshop) -> Option<Role> {
    let roles: Vec<Role> = [&Role::ALL[..], &Role::PROMOTIONS, &Role::PROMOTIONS].concat();
    workshop.piece.or_else(|| workshop.dice.pick(&roles))
}

/// A piece alone on the board, with its side to move.
pub fn lone_piece(workshop: &mut Workshop) -> Option<(Position, Square)> {
    let piece = some_role(workshop)?.of(workshop.dice.side());
    let square = workshop.dice.square(if piece.role == Role::Pawn {
        !Bitboard::BACK_RANKS
    } else {
        Bitboard::FULL
    })?;
    let mut board = Board::default();
    board.put(square, piece);
    Some((arranged(&Position::default(), board, piece.side)?, square))
}

fn attacked(workshop: &mut Workshop) -> Option<Fields> {
    let (position, square) = match workshop.level {
        1 => lone_piece(workshop)?,
        4 | 5 if workshop.piece.is_none() && !workshop.trap_is_required => return army(workshop),
        _ => piece_in_a_crowd(workshop)?,
    };
    Some(step("attacks", &position).with("square", square.to_string()))
}

fn piece_in_a_crowd(workshop: &mut Workshop) -> Option<(Position, Square)> {
    let role = match workshop.trap {
        _ if !workshop.trap_is_required => some_role(workshop)?,
        Some(Code::Blocked) => workshop.piece.or_else(|| workshop.dice.pick(SLIDERS))?,
        _ => Role::Pawn,
    };
    let scene = Scene { men: workshop.graded([8, 10, 22, 26, 30]), keep: Some(role), ..workshop.scene() };
    workshop.search(scene, |workshop, position| {
        let board = position.board();
        let telling = board.role(role).filter(|&square| is_telling(board, square, workshop.trap));
        Some((*position, workshop.dice.square(telling)?))
    })
}

/// Whether the piece on `square` makes a good question: the men around it change what it attacks, as
/// with a blocked rook, or might be thought to, as with a knight that has neighbours to jump over.
fn is_telling(board: &Board, square: Square, trap: Option<Code>) -> bool {
    let Some(piece) = board.piece_at(square) else { return false };
    let reach = board.attacks_from(square);
    let enemies = board.side(!piece.side);
    match piece.role {
        Role::Pawn if trap == Some(Code::PawnBackward) => {
            (attacks::pawn(!piece.side, square) & enemies).any() || piece.side == Side::Black
        }
        Role::Pawn => (enemies & square.offset(0, piece.side.forward())).any(),
        Role::Knight => (reach & board.occupied()).any() && (attacks::king(square) & board.occupied()).any(),
        Role::King => (reach & board.attacks_by(!piece.side)).any(),
        _ => {
            let hidden = attacks::of(piece, square, Bitboard::EMPTY) - reach;
            hidden.more_than_one() && (reach & enemies).any() && (reach - board.occupied()).len() >= 3
        }
    }
}

fn army(workshop: &mut Workshop) -> Option<Fields> {
    let (men, squares) = if workshop.level == 4 { (8, 10..=20) } else { (14, 18..=30) };
    workshop.search(Scene { men, ..workshop.scene() }, |_, position| {
        let board = position.board();
        let side = position.turn();
        let has_officer = (board.side(side) - board.role(Role::Pawn)).more_than_one();
        let fits = has_officer && squares.contains(&(board.attacks_by(side) - board.side(side)).len());
        fits.then(|| step("attacks", position).with("side", side.name()))
    })
}

/// The pieces of `side` that only seem to attack `target`: a slider with one man in the way, or a pawn
/// that faces it straight on.
pub fn near_misses(board: &Board, target: Square, side: Side) -> Bitboard {
    let screened: Bitboard = board.screened(target, side).map(|screen| screen.slider).collect();
    screened | (board.pieces(Role::Pawn.of(side)) & target.offset(0, -side.forward()))
}

fn attackers(workshop: &mut Workshop) -> Option<Fields> {
    let least = workshop.graded([1, 1, 2, 2, 3]);
    let least = if workshop.level < 3 { least + workshop.dice.within(0..=1) } else { least };
    workshop.search(workshop.scene(), |workshop, position| {
        let board = position.board();
        let side = position.turn();
        let subjects = workshop.subjects(position);
        let contested =
            (Bitboard::FULL - board.side(side) - Bitboard::rank(side.rank(0))).filter(|&square| {
                let attackers = board.attackers(square, side);
                attackers.len() >= least
                    && (attackers & subjects).any()
                    && (workshop.level == 1 || near_misses(board, square, side).any())
            });
        let square =
            workshop.dice.square(contested & board.occupied()).or_else(|| workshop.dice.square(contested))?;
        Some(step("attackers", position).with("square", square.to_string()).with("side", side.name()))
    })
}
