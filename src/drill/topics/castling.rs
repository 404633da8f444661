//! On which wings a king may castle.

use super::{Making, Spec, trap};
use crate::chess::{Bitboard, Castle, Position, Setup, Wing, attacks};
use crate::drill::stage::{Manner, Scene, relocations};
use crate::drill::workshop::{Workshop, step};
use crate::exercise::{Ability, Code};
use crate::source::Fields;

pub const CAN_CASTLE: Spec = Spec {
    name: "can-castle",
    trains: &[Ability::Castling],
    names: "topic-can-castle",
    title: "drill-title-can-castle",
    pieces: &[],
    traps: &[
        trap(Code::Blocked, 1, &[]),
        trap(Code::CastleNoRight, 2, &[]),
        trap(Code::CastleInCheck, 2, &[]),
        trap(Code::CastleThroughCheck, 2, &[]),
        trap(Code::IntoCheck, 3, &[]),
    ],
    making: Making::Own(can_castle),
};

/// The four possible answers: whether castling is legal on each wing, in the order of [`Wing::ALL`].
const ANSWERS: [[bool; 2]; 4] = [[true, false], [false, true], [false, false], [true, true]];

fn can_castle(workshop: &mut Workshop) -> Option<Fields> {
    let open =
        if workshop.trap_is_required { workshop.dice.pick(&ANSWERS[..3])? } else { workshop.answer(ANSWERS) };
    let trap = workshop.trap;
    if trap == Some(Code::CastleInCheck) && open != [false; 2] {
        return None;
    }
    let scene = Scene { men: workshop.graded([14, 16, 20, 24, 28]), manner: Manner::Uncastled, keep: None };
    workshop.search(scene, |workshop, position| {
        let castles = Wing::ALL.map(|wing| wing.of(position.turn()));
        let closed: Vec<Castle> = castles.into_iter().filter(|castle| !open[castle.wing as usize]).collect();
        let has_rights = castles.iter().all(|&castle| position.rights().has(castle));
        let is_clear = |castle: &Castle| (path(*castle) & position.board().occupied()).is_empty();
        if !has_rights || !castles.iter().all(|castle| closed.contains(castle) || is_clear(castle)) {
            return None;
        }
        let trapped_wing = workshop.dice.pick(&closed);
        // The trap explains why one wing (`trapped_wing`) is closed. If the other must be closed too and
        // nothing else closes it, its right to castle is taken away.
        let has_moved = |castle| match trap {
            _ if Some(castle) == trapped_wing => trap == Some(Code::CastleNoRight),
            Some(Code::Blocked | Code::CastleInCheck) => false,
            _ => closed.contains(&castle) && is_clear(&castle),
        };
        let rights = position.rights().iter().filter(|&castle| !has_moved(castle)).collect();
        let position = Setup { rights, ..position.setup() }.position().ok()?;
        let wants_harmless_attack = workshop.level >= 3;
        let fits = |position: &Position| {
            let cause = |castle| position.why_not_castle(castle).first().map(Code::of);
            castles.iter().all(|&castle| castle.at_home(position.board()))
                && castles.map(|castle| cause(castle).is_none()) == open
                && match trapped_wing {
                    Some(castle) => {
                        cause(castle) == trap
                            && (trap == Some(Code::Blocked) || position.why_not_castle(castle).len() == 1)
                    }
                    None => {
                        !wants_harmless_attack
                            || castles.iter().any(|&castle| has_harmless_attack(position, castle))
                    }
                }
        };
        let moving_side = if trap == Some(Code::Blocked) && trapped_wing.is_some() {
            position.turn()
        } else {
            !position.turn()
        };
        let movable = position.board().side(moving_side) - position.rights().rooks();
        let found = Some(position)
            .filter(fits)
            .or_else(|| relocations(&position, movable, workshop.dice).find(fits))?;
        Some(step("can-castle", &found))
    })
}

fn path(castle: Castle) -> Bitboard {
    attacks::between(castle.king_from(), castle.rook_from())
}

/// Whether the rook, or a square that only the rook crosses, is attacked. Beginners often think that
/// this forbids castling.
fn has_harmless_attack(position: &Position, castle: Castle) -> bool {
    let untrodden = attacks::between(castle.king_to(), castle.rook_from()) | castle.rook_from();
    (untrodden & position.board().attacks_by(!castle.side)).any()
}
