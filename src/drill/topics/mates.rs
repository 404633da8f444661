//! Mates in one, two and three, and telling mate and stalemate from what only looks like them.

use super::{BUT_THE_KING, Making, Spec, trap};
use crate::chess::{Move, Position, Role, Side, attacks};
use crate::drill::stage::{Manner, Scene, arranged, is_sound, relocations, successors};
use crate::drill::workshop::{Workshop, step, step_to_play};
use crate::exercise::{Ability, Code, king};
use crate::search::mate::{MateIn, Prover, Solution, mates_at_once};
use crate::source::Fields;

const HEAVY: &[Role] = &[Role::Rook, Role::Queen];
const OFFICERS: &[Role] = &Role::PROMOTIONS;

pub const IN_ONE: Spec = Spec {
    name: "mate-in-1",
    trains: &[Ability::MateInOne],
    names: "topic-mate-in-1",
    title: "drill-title-mate-in-1",
    pieces: BUT_THE_KING,
    traps: &[
        trap(Code::KingEscapes, 1, BUT_THE_KING),
        trap(Code::Stalemate, 2, HEAVY),
        trap(Code::CanCapture, 2, BUT_THE_KING),
        trap(Code::CanBlock, 3, BUT_THE_KING),
    ],
    making: Making::Own(in_one),
};

pub const IN_TWO: Spec = Spec {
    name: "mate-in-2",
    trains: &[Ability::MateInTwo],
    names: "topic-mate-in-2",
    title: "drill-title-mate-in-2",
    pieces: OFFICERS,
    traps: &[trap(Code::Refuted, 1, OFFICERS)],
    making: Making::Own(in_two),
};

pub const IN_THREE: Spec = Spec {
    name: "mate-in-3",
    trains: &[Ability::MateInThree],
    names: "topic-mate-in-3",
    title: "drill-title-mate-in-3",
    pieces: OFFICERS,
    traps: &[],
    making: Making::Own(in_three),
};

pub const STATUS: Spec = Spec {
    name: "status",
    trains: &[Ability::Status],
    names: "topic-status",
    title: "drill-title-status",
    pieces: &[],
    traps: &[trap(Code::Checkmate, 1, &[]), trap(Code::CanMove, 1, &[])],
    making: Making::Own(status),
};

/// As [`hunt_in`], by either side, on a board as crowded as the level says.
fn hunt<T>(
    workshop: &mut Workshop,
    is_rout: bool,
    look: impl FnMut(&mut Workshop, &Position) -> Option<T>,
) -> Option<T> {
    let hunter = workshop.dice.side();
    let (men, manner) = if is_rout {
        (workshop.graded([6, 7, 8, 10, 12]), Manner::Rout(hunter))
    } else {
        (workshop.graded([10, 13, 17, 21, 25]), Manner::Hunt(hunter))
    };
    hunt_in(workshop, Scene { men, manner, keep: workshop.piece }, look)
}

/// What `look` first finds where the scene's hunter is to move, and has closed in on the other king.
pub fn hunt_in<T>(
    workshop: &mut Workshop,
    scene: Scene,
    mut look: impl FnMut(&mut Workshop, &Position) -> Option<T>,
) -> Option<T> {
    workshop.search(scene, |workshop, position| {
        let us = position.turn();
        (scene.manner.hunter() == Some(us) && is_pressed(position, !us)).then(|| look(workshop, position))?
    })
}

/// Whether the king of `side` is under fire and short of squares.
fn is_pressed(position: &Position, side: Side) -> bool {
    let board = position.board();
    let Some(around) = board.king(side).map(attacks::king) else { return false };
    let fire = board.attacks_by(!side);
    (around & fire).any() && (around - fire - board.side(side)).len() <= 3
}

/// The position, and some with one of the mover's pieces elsewhere.
fn variations(
    workshop: &mut Workshop,
    position: &Position,
    most: usize,
) -> impl Iterator<Item = Position> + use<> {
    let pieces = position.board().side(position.turn());
    let others = relocations(position, pieces, workshop.dice).filter(|other| !other.is_check());
    std::iter::once(*position).chain(others.take(most))
}

fn mates(position: &Position) -> Vec<Move> {
    let mut mates = Vec::new();
    position
        .for_each_move(|role, m| mates.extend(position.after_move_of(role, m).is_checkmate().then_some(m)));
    mates.sort_unstable();
    mates
}

/// The positions after the checks that are not mate.
fn mere_checks(position: &Position) -> Vec<Position> {
    let after = position.legal_moves().into_iter().map(|m| position.after(m));
    after.filter(|next| next.is_check() && next.has_legal_move()).collect()
}

/// The position with every man of `side` that could move taken off, except its king. This makes
/// stalemates likely.
fn frozen(position: &Position, side: Side) -> Option<Position> {
    let mut board = *position.board();
    let theirs = position.with_turn(side);
    for square in
        (board.side(side) - board.role(Role::King)).filter(|&square| theirs.destinations(square).any())
    {
        board.remove(square);
    }
    arranged(position, board, position.turn())
}

fn are_keys_apt(workshop: &Workshop, position: &Position, keys: &[Move]) -> bool {
    let most = if workshop.level <= 2 { 2 } else { 1 };
    (1..=most).contains(&keys.len()) && keys.iter().all(|key| workshop.subjects(position).has(key.from))
}

fn mate(position: &Position, moves: u8) -> Fields {
    step_to_play("mate", position).with("in", i64::from(moves))
}

fn in_one(workshop: &mut Workshop) -> Option<Fields> {
    let trap = workshop.trap;
    // A stalemate needs a nearly bare king, which is too easy for the higher levels. So this trap is set
    // only at level 2, or when it is asked for.
    let is_stalemate = trap == Some(Code::Stalemate) && (workshop.trap_is_required || workshop.level == 2);
    let is_rout = is_stalemate || workshop.level == 1 && workshop.dice.one_in(2);
    // Left to chance, the queen would give nearly every mate.
    let shuns_queen = workshop.piece.is_none() && !is_stalemate && workshop.dice.one_in(2);
    let decoys = workshop.graded([0, 1, 2, 2, 3]);
    hunt(workshop, is_rout, |workshop, position| {
        let position = if is_stalemate { frozen(position, !position.turn())? } else { *position };
        let found = threats(workshop, &position).find(|position| {
            let keys = mates(position);
            let by_queen = keys.iter().any(|key| position.board().role(Role::Queen).has(key.from));
            let is_choice = || !(shuns_queen && by_queen) && mere_checks(position).len() >= decoys;
            are_keys_apt(workshop, position, &keys)
                && (!workshop.is_within(12) || is_choice())
                && (!(workshop.trap_is_required || is_stalemate)
                    || trap.is_some_and(|trap| has_near_mate(position, trap)))
        })?;
        Some(mate(&found, 1))
    })
}

/// The variations of a position in which the side to move mates at once.
pub fn threats(workshop: &mut Workshop, position: &Position) -> impl Iterator<Item = Position> + use<> {
    variations(workshop, position, 60).filter(mates_at_once)
}

/// Whether some move fails to mate for just this reason.
fn has_near_mate(position: &Position, code: Code) -> bool {
    if code == Code::Stalemate {
        return position.legal_moves().into_iter().any(|m| position.after(m).is_stalemate());
    }
    mere_checks(position)
        .iter()
        .any(|next| next.legal_moves().into_iter().all(|m| king::way_out(next, m).code == code))
}

fn in_two(workshop: &mut Workshop) -> Option<Fields> {
    forced(workshop, 2)
}

fn in_three(workshop: &mut Workshop) -> Option<Fields> {
    forced(workshop, 3)
}

/// A mate in `moves`. At the first three levels the key is a check. At level 5 a quiet key or a
/// sacrifice is preferred; if none turns up soon, an ordinary mate is used.
fn forced(workshop: &mut Workshop, moves: u8) -> Option<Fields> {
    let is_rout = workshop.level == 1 && workshop.dice.one_in(2);
    let within = MateIn(moves);
    let opens_with_check = workshop.level <= 3;
    let mut plain = None;
    let found = hunt(workshop, is_rout, |workshop, position| {
        let mut prover = Prover::new(&workshop.budget);
        let wishes = workshop.level == 5 && workshop.is_within(8);
        variations(workshop, position, 12).filter(|next| is_pressed(next, !next.turn())).find(|position| {
            let is_check = |&m: &Move| position.after(m).is_check();
            // The checks are far quicker to try than all the moves.
            let mut checks = position.legal_moves().into_iter().filter(is_check);
            if opens_with_check && !checks.any(|m| prover.is_key(position, m, within) == Ok(true))
                || prover.shortest(position, within) != Ok(Some(within))
            {
                return false;
            }
            let Solution { keys, undecided, .. } = prover.solve(position, within);
            let is_apt = !undecided
                && are_keys_apt(workshop, position, &keys)
                && (!opens_with_check || keys.iter().all(is_check));
            plain = plain.or(is_apt.then_some(*position));
            is_apt && (!wishes || keys.iter().all(|&key| is_subtle(position, key)))
        })
    });
    Some(mate(&found.or(plain)?, moves))
}

/// Whether `key` is a quiet move, or a check that gives its piece up.
fn is_subtle(position: &Position, key: Move) -> bool {
    let after = position.after(key);
    if after.is_check() { !is_sound(after.board(), key.to) } else { position.captured(key).is_none() }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Status {
    Checkmate,
    Stalemate,
    Check,
    Nothing,
}

/// Asks whether it is checkmate, stalemate, check or none of them. The king is nearly or wholly shut in
/// whatever the answer, so that the look of the board does not give it away.
fn status(workshop: &mut Workshop) -> Option<Fields> {
    use Status::{Check, Checkmate, Nothing, Stalemate};
    let answer = match workshop.trap {
        _ if !workshop.trap_is_required => workshop.answer([Checkmate, Stalemate, Check, Nothing]),
        Some(Code::Checkmate) => Checkmate,
        _ => Nothing,
    };
    let is_rout = matches!(answer, Stalemate | Nothing) || workshop.level <= 2 || workshop.dice.one_in(3);
    let is_frozen = answer == Stalemate || answer == Nothing && workshop.dice.one_in(2);
    let ways = workshop.graded([3, 2, 2, 1, 1]);
    hunt(workshop, is_rout, |workshop, position| {
        let position = if is_frozen { frozen(position, !position.turn())? } else { *position };
        let fits = |next: &Position| {
            let moves = next.count_moves();
            match answer {
                Checkmate | Stalemate => moves == 0 && next.is_check() == (answer == Checkmate),
                Check | Nothing => (1..=ways).contains(&moves) && next.is_check() == (answer == Check),
            }
        };
        let is_hidden = |next: &Position| {
            let king = next.board().king(next.turn());
            answer != Check || is_rout || king.is_some_and(|king| next.destinations(king).is_empty())
        };
        let found = variations(workshop, &position, 6).find_map(|position| {
            successors(&position, workshop.dice).find(|next| fits(next) && is_hidden(next))
        })?;
        Some(step("status", &found))
    })
}
