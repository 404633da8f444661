//! Hanging pieces and pinned pieces, among others that only look so.

use super::{BUT_THE_KING, Making, Spec, trap};
use crate::chess::{Bitboard, Position, Role, attacks};
use crate::drill::stage::relocations_onto;
use crate::drill::workshop::{Workshop, step};
use crate::exercise::{Ability, Code};
use crate::source::Fields;

pub const HANGING: Spec = Spec {
    name: "hanging",
    trains: &[Ability::Hanging],
    names: "topic-hanging",
    title: "drill-title-hanging",
    pieces: BUT_THE_KING,
    traps: &[trap(Code::Defended, 2, BUT_THE_KING)],
    making: Making::Own(hanging),
};

pub const PINNED: Spec = Spec {
    name: "pinned",
    trains: &[Ability::Pins],
    names: "topic-pinned",
    title: "drill-title-pinned",
    pieces: BUT_THE_KING,
    traps: &[],
    making: Making::Own(pinned),
};

/// How many pieces the answer is to have. It is sometimes none, so that each must be looked at.
fn count(workshop: &mut Workshop) -> usize {
    let count = workshop.answer([0, 1, 1, 1, 2, 2]);
    if workshop.level == 1 { 1 } else { count.min(workshop.graded([1, 1, 2, 2, 2])) }
}

fn is_apt(workshop: &Workshop, position: &Position, found: Bitboard, count: usize) -> bool {
    !position.is_check()
        && found.len() == count
        && (count == 0 || (found & workshop.subjects(position)).any())
}

fn hanging(workshop: &mut Workshop) -> Option<Fields> {
    let count = count(workshop);
    let decoys = workshop.graded([0, 1, 1, 2, 3]);
    let wants_officer = workshop.piece.is_none() && count > 0 && !workshop.dice.one_in(4);
    workshop.search(workshop.scene(), |workshop, position| {
        // The staged games leave few pieces hanging, so one careless move is added, picked at random.
        let careless =
            workshop.dice.dealt(position.legal_moves()).filter(|&m| position.captured(m).is_none());
        let found =
            careless.map(|m| position.after(m)).filter(|next| next.en_passant().is_none()).find(|next| {
                let board = next.board();
                let side = !next.turn();
                let attacked = board.side(side) & board.attacks_by(!side);
                let loose = attacked - board.attacks_by(side);
                is_apt(workshop, next, loose, count)
                    && (attacked - loose).len() >= decoys
                    && (!wants_officer || (loose - board.role(Role::Pawn)).any())
            })?;
        Some(step("hanging", &found).with("side", (!found.turn()).name()))
    })
}

/// The pieces of the side to move that stand between their king and an enemy, unpinned: a second
/// man is in the way, or the enemy does not move along that line.
fn seeming_pins(position: &Position) -> Bitboard {
    let board = position.board();
    let us = position.turn();
    let Some(king) = board.king(us) else { return Bitboard::EMPTY };
    let sliders = (board.side(!us) & attacks::queen(king, Bitboard::EMPTY))
        .filter(|&square| board.role_at(square).is_some_and(Role::slides));
    let screens = sliders.into_iter().map(|slider| attacks::between(king, slider) & board.occupied());
    screens.filter(|men| men.len() <= 2).fold(Bitboard::EMPTY, |all, men| all | men & board.side(us))
        - board.pinned(us)
}

fn pinned(workshop: &mut Workshop) -> Option<Fields> {
    let count = count(workshop);
    let wants_decoy = count == 0 || count == 1 && workshop.level >= 3;
    let wants_officer = workshop.piece.is_none() && count > 0 && workshop.dice.one_in(2);
    workshop.search(workshop.scene(), |workshop, position| {
        let us = position.turn();
        let mut position = *position;
        let lines = attacks::queen(position.board().king(us)?, Bitboard::EMPTY);
        let mut aimed = |position: &Position| {
            relocations_onto(position, position.board().side(!us), move |_| lines, workshop.dice)
        };
        if count == 2 {
            let pins = |next: &Position| next.board().pinned(us).any() && !next.is_check();
            position = aimed(&position).find(pins)?;
        }
        let found = aimed(&position).find(|next| {
            let pinned = next.board().pinned(us);
            is_apt(workshop, next, pinned, count)
                && (!wants_decoy || seeming_pins(next).any())
                && (!wants_officer || (pinned - next.board().role(Role::Pawn)).any())
        })?;
        Some(step("pinned", &found).with("side", us.name()))
    })
}
