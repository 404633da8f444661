//! Where a piece may go, what it may take, and whether one move is legal.

use super::attacks::some_role;
use super::{ANY, BUT_THE_KING, KING, Making, PAWN, Spec, trap};
use crate::chess::Role::{self, Bishop, Knight, Pawn, Queen, Rook};
use crate::chess::{Bitboard, Cause, Move, Position, Square, attacks};
use crate::drill::stage::{Scene, relocations};
use crate::drill::workshop::{Workshop, step};
use crate::source::Fields;

const BLOCKABLE: &[Role] = &[Pawn, Bishop, Rook, Queen];
const OFFICERS: &[Role] = &[Knight, Bishop, Rook, Queen];

pub const MOVES: Spec = Spec {
    name: "moves",
    names: "topic-moves",
    title: "drill-title-moves",
    pieces: ANY,
    traps: &[
        trap("blocked", 1, BLOCKABLE),
        trap("own-piece", 1, ANY),
        trap("nothing-to-capture", 2, PAWN),
        trap("into-check", 2, KING),
        trap("pinned", 3, BUT_THE_KING),
        trap("still-in-check", 4, BUT_THE_KING),
    ],
    making: Making::Own(moves),
};

pub const CAPTURES: Spec = Spec {
    name: "captures",
    names: "topic-captures",
    title: "drill-title-captures",
    pieces: ANY,
    traps: &[
        trap("blocked", 1, BLOCKABLE),
        trap("wrong-shape", 1, ANY),
        trap("into-check", 2, KING),
        trap("pinned", 4, BUT_THE_KING),
        trap("still-in-check", 5, BUT_THE_KING),
    ],
    making: Making::Own(captures),
};

pub const IS_LEGAL: Spec = Spec {
    name: "is-legal",
    names: "topic-is-legal",
    title: "drill-title-is-legal",
    pieces: ANY,
    traps: &[
        trap("blocked", 1, BLOCKABLE),
        trap("wrong-shape", 1, ANY),
        trap("nothing-to-capture", 2, PAWN),
        trap("into-check", 2, KING),
        trap("pinned", 3, BUT_THE_KING),
        trap("still-in-check", 4, BUT_THE_KING),
    ],
    making: Making::Own(is_legal),
};

/// The squares that a beginner might try to move the piece on `from` to, and break the rule `code`.
fn temptations(position: &Position, from: Square, code: &str) -> Bitboard {
    let board = position.board();
    let Some(piece) = board.piece_at(from) else { return Bitboard::EMPTY };
    let ahead = |ranks: i8| from.offset(0, ranks * piece.side.forward()).filter(|_| piece.role == Pawn);
    let shape = attacks::of(piece, from, Bitboard::EMPTY) | ahead(1) | ahead(2);
    let tries = match (code, piece.role) {
        ("wrong-shape", Pawn) => (attacks::king(from) | ahead(2)) - board.side(piece.side),
        ("wrong-shape", Knight | Role::King) => !board.side(piece.side) & ring(from, 2),
        // A long move that is one square off its line.
        ("wrong-shape", _) => {
            let beside =
                board.attacks_from(from).into_iter().fold(Bitboard::EMPTY, |all, to| all | attacks::king(to));
            beside - attacks::king(from) - board.side(piece.side) - from
        }
        _ => shape,
    };
    (tries - board.role(Role::King) - promotions(position, from))
        .filter(|&to| position.why_illegal(Move::new(from, to)).first().map(Cause::code) == Some(code))
}

fn ring(centre: Square, distance: u8) -> Bitboard {
    Bitboard::FULL.filter(|&square| centre.distance(square) == distance)
}

/// Where the piece on `from` could go only by promoting.
fn promotions(position: &Position, from: Square) -> Bitboard {
    if position.board().role(Pawn).has(from) { Bitboard::BACK_RANKS } else { Bitboard::EMPTY }
}

/// A piece of the side to move that is tempted to break the trap's rule, and that `suits`, given those squares.
fn tempted(
    workshop: &mut Workshop,
    suits: impl Fn(&Position, Square, Bitboard) -> bool,
) -> Option<(Position, Square, Bitboard)> {
    let trap = workshop.trap;
    let role = match trap {
        "into-check" => Role::King,
        "nothing-to-capture" => Pawn,
        "blocked" => workshop.piece.or_else(|| workshop.dice.pick(BLOCKABLE))?,
        "pinned" | "still-in-check" => {
            workshop.piece.or_else(|| workshop.dice.pick(&[OFFICERS, BUT_THE_KING].concat()))?
        }
        _ => some_role(workshop)?,
    };
    let find = |position: Position| {
        let (board, us) = (position.board(), position.turn());
        let pieces = match trap {
            _ if position.is_check() != (trap == "still-in-check") && trap != "into-check" => return None,
            "pinned" => board.pinned(us),
            _ => board.side(us),
        };
        (pieces & board.role(role)).into_iter().find_map(|from| {
            let tries = temptations(&position, from, trap);
            (tries.any() && suits(&position, from, tries)).then_some((position, from, tries))
        })
    };
    workshop.search(Scene { keep: Some(role), ..workshop.scene() }, |workshop, position| {
        // Checks and pins are rare in a quiet game, so an enemy piece is put where it makes one.
        let is_rare =
            matches!(trap, "pinned" | "still-in-check") || trap == "into-check" && workshop.level > 2;
        let enemies = if is_rare { position.board().side(!position.turn()) } else { Bitboard::EMPTY };
        find(*position).or_else(|| relocations(position, enemies, workshop.dice).take(40).find_map(find))
    })
}

fn moves(workshop: &mut Workshop) -> Option<Fields> {
    // "None" is seldom the answer, and only where a pin or a check makes it a surprise.
    let is_held = matches!(workshop.trap, "pinned" | "still-in-check");
    let may_be_stuck =
        is_held && (workshop.dice.one_in(4) || workshop.piece == Some(Knight) && workshop.baited);
    let (position, from, _) = tempted(workshop, |position, from, _| {
        let moves = position.destinations(from).len();
        let least = if is_held || position.board().role(Pawn).has(from) { 1 } else { 2 };
        may_be_stuck || (least..=16).contains(&moves)
    })?;
    Some(step("moves", &position).with("square", from.to_string()))
}

fn captures(workshop: &mut Workshop) -> Option<Fields> {
    let is_hard =
        workshop.level >= 3 && workshop.piece.is_none() && matches!(workshop.trap, "blocked" | "wrong-shape");
    let least = if workshop.dice.one_in(8) { 0 } else { 1 + usize::from(is_hard) };
    let (position, from, _) = tempted(workshop, |position, from, tries| {
        let enemies = position.board().side(!position.turn());
        (tries & enemies).any() && (position.destinations(from) & enemies).len() >= least
    })?;
    Some(step("captures", &position).with("square", from.to_string()))
}

/// A legal move comes from the same sort of position as an illegal one, so the board gives nothing away.
fn is_legal(workshop: &mut Workshop) -> Option<Fields> {
    let legal = !workshop.baited && workshop.answer([true, false]);
    let allowed = |position: &Position, from| position.destinations(from) - promotions(position, from);
    let (position, from, tries) =
        tempted(workshop, |position, from, _| !legal || allowed(position, from).any())?;
    let among = if legal { allowed(&position, from) } else { tries };
    let captures = among & position.board().occupied();
    let to = workshop
        .dice
        .square(captures)
        .filter(|_| workshop.dice.one_in(2))
        .or_else(|| workshop.dice.square(among))?;
    Some(step("is-legal", &position).with("move", Move::new(from, to).to_string()))
}
