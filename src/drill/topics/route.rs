//! Collecting stars with one piece: on an empty board, then among other men, then out of their reach.

use super::attacks::{lone_piece, some_role};
use super::{ANY, BUT_THE_KING, Making, Spec, trap};
use crate::chess::{Bitboard, Move, Position, Role, Square};
use crate::drill::stage::{Scene, arranged};
use crate::drill::workshop::{Workshop, step};
use crate::exercise::{Ability, Code};
use crate::search::route::{Walk, shortest};
use crate::source::Fields;

pub const ROUTE: Spec = Spec {
    name: "route",
    trains: &[Ability::Route],
    names: "topic-route",
    title: "drill-title-route",
    pieces: ANY,
    traps: &[trap(Code::TooSlow, 1, ANY), trap(Code::Attacked, 4, BUT_THE_KING)],
    making: Making::Own(route),
};

/// A route that takes more than this to find is too tangled for a drill.
const MOST_NODES: u64 = 6_000;

fn route(workshop: &mut Workshop) -> Option<Fields> {
    let (position, square) = if workshop.level <= 2 { lone_piece(workshop)? } else { among_pawns(workshop)? };
    let safe = workshop.level >= 4;
    let start = Walk { position, piece: Some(square), stars: Bitboard::EMPTY, capture_all: false, safe };
    let is_pawn = position.board().role(Role::Pawn).has(square);
    let count = workshop.graded([1, 2, 2, 2, 3]);

    // The stars are put along a random walk of the piece, so they can certainly be reached.
    let mut walk = start;
    let mut stars = Bitboard::EMPTY;
    let mut was_tempted = false;
    for _ in 0..count {
        for _ in 0..workshop.dice.within(if is_pawn { 1..=2 } else { 2..=3 }) {
            let from = walk.piece?;
            let open = walk.position.destinations(from)
                - if is_pawn { Bitboard::BACK_RANKS } else { Bitboard::EMPTY };
            let unwatched = open.filter(|&to| !safe || walk.dangers(Move::new(from, to)).is_empty());
            was_tempted |= from == square && unwatched != open;
            walk = walk.after(Move::new(from, workshop.dice.square(unwatched)?));
        }
        stars |= walk.piece;
    }
    // A safe route should tempt the piece onto an attacked square with its first move. Pawns and kings
    // are excused: a pawn has too few moves, and a king may never step onto such a square anyway.
    let is_exempt = !workshop.trap_is_required && (is_pawn || position.board().role(Role::King).has(square));
    if (stars - position.board().occupied()).len() < count || safe && !was_tempted && !is_exempt {
        return None;
    }
    let fewest =
        shortest(&Walk { stars, ..start }, |_, _| Ok(true), None, &workshop.budget.at_most(MOST_NODES))
            .ok()??
            .len();
    let spare = usize::from(workshop.level <= 3 && !workshop.trap_is_required);
    let fields = step("route", &position)
        .with("square", square.to_string())
        .with("stars", stars.to_string())
        .with("in", (fewest + spare) as i64);
    (fewest > count).then(|| if safe { fields.with("safe", true) } else { fields })
}

/// A position from a game, stripped to its pawns and the one piece that is to move. From level 4, where
/// attacked squares are closed, an enemy piece stays too.
fn among_pawns(workshop: &mut Workshop) -> Option<(Position, Square)> {
    let role = some_role(workshop)?;
    let scene = Scene { men: workshop.graded([14, 14, 16, 14, 16]), keep: Some(role), ..workshop.scene() };
    workshop.search(scene, |workshop, position| {
        let mut board = *position.board();
        let us = position.turn();
        let square = workshop.dice.square(board.pieces(role.of(us)))?;
        let officers = board.occupied() - board.role(Role::Pawn);
        let guards = (officers & board.side(!us)) - board.role(Role::King) - board.role(Role::Queen);
        let guard = workshop.dice.square(guards).filter(|_| workshop.level >= 4);
        for other in officers - square - guard {
            board.remove(other);
        }
        Some((arranged(position, board, us)?, square))
    })
}
