//! Where a piece may go, what it may take, and whether one move is legal.

use super::attacks::some_role;
use super::{ANY, BUT_THE_KING, KING, Making, PAWN, Spec, trap};
use crate::chess::Role::{self, Bishop, Knight, Pawn, Queen, Rook};
use crate::chess::{Bitboard, Move, Piece, Position, Square, attacks};
use crate::drill::stage::{Scene, relocations_onto};
use crate::drill::workshop::{Workshop, step};
use crate::exercise::{Ability, Code};
use crate::source::Fields;

const BLOCKABLE: &[Role] = &[Pawn, Bishop, Rook, Queen];
const OFFICERS: &[Role] = &[Knight, Bishop, Rook, Queen];

pub const MOVES: Spec = Spec {
    name: "moves",
    trains: &[Ability::Moves],
    names: "topic-moves",
    title: "drill-title-moves",
    pieces: ANY,
    traps: &[
        trap(Code::Blocked, 1, BLOCKABLE),
        trap(Code::OwnPiece, 1, ANY),
        trap(Code::NothingToCapture, 2, PAWN),
        trap(Code::IntoCheck, 2, KING),
        trap(Code::Pinned, 3, BUT_THE_KING),
        trap(Code::StillInCheck, 4, BUT_THE_KING),
    ],
    making: Making::Own(moves),
};

pub const CAPTURES: Spec = Spec {
    name: "captures",
    trains: &[Ability::Captures],
    names: "topic-captures",
    title: "drill-title-captures",
    pieces: ANY,
    traps: &[
        trap(Code::Blocked, 1, BLOCKABLE),
        trap(Code::WrongShape, 1, ANY),
        trap(Code::IntoCheck, 2, KING),
        trap(Code::Pinned, 4, BUT_THE_KING),
        trap(Code::StillInCheck, 5, BUT_THE_KING),
    ],
    making: Making::Own(captures),
};

pub const IS_LEGAL: Spec = Spec {
    name: "is-legal",
    trains: &[Ability::IsLegal],
    names: "topic-is-legal",
    title: "drill-title-is-legal",
    pieces: ANY,
    traps: &[
        trap(Code::Blocked, 1, BLOCKABLE),
        trap(Code::WrongShape, 1, ANY),
        trap(Code::NothingToCapture, 2, PAWN),
        trap(Code::IntoCheck, 2, KING),
        trap(Code::Pinned, 3, BUT_THE_KING),
        trap(Code::StillInCheck, 4, BUT_THE_KING),
    ],
    making: Making::Own(is_legal),
};

/// The squares, `among` these, to which a beginner might try to move the piece on `from`, although the
/// move breaks the rule `code`.
fn temptations(position: &Position, from: Square, among: Bitboard, code: Code) -> Bitboard {
    let board = position.board();
    let Some(piece) = board.piece_at(from) else { return Bitboard::EMPTY };
    let ahead = |ranks: i8| from.offset(0, ranks * piece.side.forward()).filter(|_| piece.role == Pawn);
    let shape = attacks::of(piece, from, Bitboard::EMPTY) | ahead(1) | ahead(2);
    let tries = match (code, piece.role) {
        (Code::WrongShape, Pawn) => (attacks::king(from) | ahead(2)) - board.side(piece.side),
        (Code::WrongShape, Knight | Role::King) => {
            around(attacks::king(from)) - attacks::king(from) - board.side(piece.side)
        }
        // A long move that is one square off its line.
        (Code::WrongShape, _) => {
            around(board.attacks_from(from)) - attacks::king(from) - board.side(piece.side)
        }
        _ => shape,
    };
    ((tries & among) - board.role(Role::King) - promotions(position, from))
        .filter(|&to| position.why_illegal(Move::new(from, to)).first().map(Code::of) == Some(code))
}

/// The squares next to any of these.
fn around(squares: Bitboard) -> Bitboard {
    squares.into_iter().fold(Bitboard::EMPTY, |all, square| all | attacks::king(square))
}

/// Where the piece on `from` could go only by promoting.
fn promotions(position: &Position, from: Square) -> Bitboard {
    if position.board().role(Pawn).has(from) { Bitboard::BACK_RANKS } else { Bitboard::EMPTY }
}

/// A piece of the side to move that `suits`, with the squares that tempt it to break the trap's rule.
fn tempted(
    workshop: &mut Workshop,
    is_capture: bool,
    suits: impl Fn(&Position, Square) -> bool,
) -> Option<(Position, Square, Bitboard)> {
    let trap = workshop.trap;
    let role = match trap {
        Some(Code::IntoCheck) => Role::King,
        Some(Code::NothingToCapture) => Pawn,
        Some(Code::Blocked) => workshop.piece.or_else(|| workshop.dice.pick(BLOCKABLE))?,
        Some(Code::Pinned | Code::StillInCheck) => {
            workshop.piece.or_else(|| workshop.dice.pick(&[OFFICERS, BUT_THE_KING].concat()))?
        }
        _ => some_role(workshop)?,
    };
    let find = |position: Position| {
        let board = position.board();
        let us = position.turn();
        let pieces = match trap {
            _ if position.is_check() != (trap == Some(Code::StillInCheck))
                && trap != Some(Code::IntoCheck) =>
            {
                return None;
            }
            Some(Code::Pinned) => board.pinned(us),
            _ => board.side(us),
        };
        let among = if is_capture { board.side(!us) } else { Bitboard::FULL };
        (pieces & board.role(role)).into_iter().filter(|&from| suits(&position, from)).find_map(|from| {
            let tries = temptations(&position, from, among, trap?);
            tries.any().then_some((position, from, tries))
        })
    };
    let stirs_check = trap == Some(Code::IntoCheck) && workshop.level > 2;
    workshop.search(Scene { keep: Some(role), ..workshop.scene() }, |workshop, position| {
        // Checks, pins and captures are rare in a quiet game, so a piece is put where it makes one.
        let board = position.board();
        let us = position.turn();
        let king = board.king(us)?;
        let ours = board.pieces(role.of(us));
        let theirs = board.side(!us);
        let onto = |piece: Piece| match trap {
            Some(Code::Pinned) => {
                attacks::of(piece, king, board.occupied() - ours) - attacks::of(piece, king, board.occupied())
            }
            Some(Code::StillInCheck) => attacks::of(piece, king, board.occupied()),
            Some(Code::IntoCheck) => around(attacks::king(king)),
            _ => Bitboard::FULL,
        };
        let moved = match trap {
            Some(Code::Pinned | Code::StillInCheck) => theirs,
            Some(Code::IntoCheck) if stirs_check || is_capture => theirs,
            _ if is_capture => ours,
            _ => Bitboard::EMPTY,
        };
        find(*position)
            .or_else(|| relocations_onto(position, moved, onto, workshop.dice).take(16).find_map(find))
    })
}

fn moves(workshop: &mut Workshop) -> Option<Fields> {
    // "None" is seldom the answer, and only where a pin or a check makes it a surprise.
    let is_held = matches!(workshop.trap, Some(Code::Pinned | Code::StillInCheck));
    let may_be_stuck =
        is_held && (workshop.dice.one_in(4) || workshop.piece == Some(Knight) && workshop.trap_is_required);
    let (position, from, _) = tempted(workshop, false, |position, from| {
        let moves = position.destinations(from).len();
        let least = if is_held || position.board().role(Pawn).has(from) { 1 } else { 2 };
        may_be_stuck || (least..=16).contains(&moves)
    })?;
    Some(step("moves", &position).with("square", from.to_string()))
}

fn captures(workshop: &mut Workshop) -> Option<Fields> {
    let is_free = matches!(workshop.trap, Some(Code::Blocked | Code::WrongShape));
    let is_hard = is_free && workshop.level >= 3 && workshop.is_within(0);
    let may_be_none = workshop.dice.one_in(if is_free { 8 } else { 3 });
    let least = if may_be_none { 0 } else { 1 + usize::from(is_hard) };
    let (position, from, _) = tempted(workshop, true, |position, from| {
        (position.destinations(from) & position.board().occupied()).len() >= least
    })?;
    Some(step("captures", &position).with("square", from.to_string()))
}

/// A legal move comes from the same sort of position as an illegal one, so the board gives nothing away.
fn is_legal(workshop: &mut Workshop) -> Option<Fields> {
    let legal = !workshop.trap_is_required && workshop.answer([true, false]);
    let allowed = |position: &Position, from| position.destinations(from) - promotions(position, from);
    let (position, from, tries) =
        tempted(workshop, false, |position, from| !legal || allowed(position, from).any())?;
    let among = if legal { allowed(&position, from) } else { tries };
    let captures = among & position.board().occupied();
    let to = workshop
        .dice
        .square(captures)
        .filter(|_| workshop.dice.one_in(2))
        .or_else(|| workshop.dice.square(among))?;
    Some(step("is-legal", &position).with("move", Move::new(from, to).to_string()))
}
