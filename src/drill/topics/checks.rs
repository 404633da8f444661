//! Seeing a check, finding every check, and finding every way out of one.

use std::collections::BTreeSet;

use super::attacks::near_misses;
use super::{ANY, BUT_THE_KING, Making, Spec, trap};
use crate::chess::{Bitboard, Move, Position, Role};
use crate::drill::stage::{relocations, successors};
use crate::drill::workshop::{Workshop, step};
use crate::exercise::{Ability, Code, king};
use crate::source::Fields;

pub const IS_CHECK: Spec = Spec {
    name: "is-check",
    trains: &[Ability::IsCheck],
    names: "topic-is-check",
    title: "drill-title-is-check",
    pieces: BUT_THE_KING,
    traps: &[trap(Code::InCheck, 1, BUT_THE_KING), trap(Code::NotCheck, 1, BUT_THE_KING)],
    making: Making::Own(is_check),
};

pub const ALL_MOVES: Spec = Spec {
    name: "all-moves",
    trains: &[Ability::AllMoves, Ability::DoubleCheck],
    names: "topic-all-moves",
    title: "drill-title-all-moves",
    pieces: ANY,
    traps: &[],
    making: Making::Own(all_moves),
};

/// The enemy pieces that seem to check the side to move, and do not.
fn false_alarms(position: &Position) -> Bitboard {
    let board = position.board();
    let them = !position.turn();
    let Some(king) = board.king(!them) else { return Bitboard::EMPTY };
    let close =
        |role: Role, steps| board.pieces(role.of(them)).filter(|&square| square.distance(king) <= steps);
    (near_misses(board, king, them) | close(Role::Knight, 2) | close(Role::Pawn, 1)) - position.checkers()
}

fn is_check(workshop: &mut Workshop) -> Option<Fields> {
    let check = if workshop.trap_is_required {
        workshop.trap == Some(Code::InCheck)
    } else {
        workshop.answer([true, false])
    };
    let alarms = workshop.graded([1, 1, 1, 2, 2]);

    workshop.search(workshop.scene(), |workshop, position| {
        let least = if workshop.is_within(4) { alarms } else { 1 };
        let moved = successors(position, workshop.dice);
        let passed = position.with_turn(!position.turn());
        let placed = relocations(&passed, position.board().side(position.turn()), workshop.dice);
        let found = moved.chain(placed.take(30)).find(|position| {
            let checkers = position.checkers();
            let seeming = false_alarms(position);
            // From the fourth level a check has a false alarm beside it, to draw the eye away.
            let has_decoys = seeming.len() + usize::from(check) >= least;
            let actors = if check { checkers } else { seeming };
            checkers.any() == check && has_decoys && (actors & workshop.subjects(position)).any()
        })?;
        Some(step("is-check", &found))
    })
}

fn all_moves(workshop: &mut Workshop) -> Option<Fields> {
    if workshop.piece == Some(Role::King) || workshop.answer([true, false]) {
        ways_out(workshop)
    } else {
        every_check(workshop)
    }
}

fn is_by(position: &Position, moves: &[Move], piece: Option<Role>) -> bool {
    piece.is_none_or(|role| moves.iter().any(|m| position.board().role(role).has(m.from)))
}

fn every_check(workshop: &mut Workshop) -> Option<Fields> {
    let (least, most) = workshop.graded([(1, 2), (2, 3), (2, 4), (3, 5), (4, 6)]);
    workshop.search(workshop.scene(), |workshop, position| {
        let found =
            successors(position, workshop.dice).take(8).filter(|next| !next.is_check()).find(|next| {
                let mut checks = next.legal_moves();
                checks.retain(|&m| next.after(m).is_check());
                (least..=most).contains(&checks.len())
                    && is_by(next, &checks, workshop.piece)
                    && checks.iter().all(|m| m.promotion.is_none())
            })?;
        Some(step("all-moves", &found).with("goal", "check"))
    })
}

fn ways_out(workshop: &mut Workshop) -> Option<Fields> {
    let (most, sorts) = workshop.graded([(4, 1), (4, 2), (5, 2), (6, 2), (7, 3)]);
    workshop.search(workshop.scene(), |workshop, position| {
        // `successors` is not used here, since it would leave out checks by a piece that can be taken,
        // and taking it is one of the ways out.
        let checks = workshop.dice.dealt(position.legal_moves()).filter(|m| m.promotion.is_none());
        let found = checks
            .map(|m| position.after(m))
            .filter(|next| next.is_check() && next.en_passant().is_none())
            .find(|next| {
                let moves = next.legal_moves();
                let ways: BTreeSet<Code> = moves.iter().map(|&m| king::way_out(next, m).code).collect();
                (2..=most).contains(&moves.len())
                    && ways.len() >= sorts
                    && is_by(next, &moves, workshop.piece)
            })?;
        Some(step("all-moves", &found).with("goal", "move"))
    })
}
