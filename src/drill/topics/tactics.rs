//! Forks that win something, and mates that can be stopped.

use super::mates::{hunt, mates, threats};
use super::{BUT_THE_KING, Making, Spec, trap};
use crate::chess::{Move, Position, Role};
use crate::drill::stage::{Scene, is_sound, successors};
use crate::drill::workshop::{Workshop, step};
use crate::search::exchange::{self, Depth, Gain};
use crate::source::Fields;

pub const FORK: Spec = Spec {
    name: "fork",
    names: "topic-fork",
    title: "drill-title-fork",
    pieces: BUT_THE_KING,
    traps: &[trap("not-fork", 1, BUT_THE_KING)],
    making: Making::Own(fork),
};

pub const STOP_MATE: Spec = Spec {
    name: "stop-mate",
    names: "topic-stop-mate",
    title: "drill-title-stop-mate",
    pieces: &[],
    traps: &[trap("allows-mate", 1, &[])],
    making: Making::Own(stop_mate),
};

/// Whether no piece of either side is about to be lost, which would distract from the question.
fn is_calm(position: &Position) -> bool {
    let board = position.board();
    let officers = board.occupied() - board.role(Role::Pawn) - board.role(Role::King);
    !position.is_check() && officers.into_iter().all(|square| is_sound(board, square))
}

/// Whether `m` lands safely, takes nothing, and threatens two pieces that are dearer or undefended.
fn looks_like_fork(position: &Position, role: Role, m: Move) -> bool {
    let after = position.after_move_of(role, m);
    let (board, them) = (after.board(), after.turn());
    let targets = board.attacks_from(m.to) & (board.side(them) - board.role(Role::Pawn));
    let is_threatened = |&target: &_| board.role_at(target) == Some(Role::King) || !is_sound(board, target);
    targets.more_than_one()
        && position.captured(m).is_none()
        && m.promotion.is_none()
        && targets.filter(is_threatened).more_than_one()
        && is_sound(board, m.to)
}

/// The first two levels fork with check.
fn fork(workshop: &mut Workshop) -> Option<Fields> {
    let role = workshop.piece.or_else(|| workshop.dice.pick(&[BUT_THE_KING, &[Role::Knight; 2]].concat()))?;
    let scene = Scene { men: workshop.graded([9, 12, 15, 18, 21]), keep: Some(role), ..workshop.scene() };
    workshop.search(scene, |workshop, position| {
        let found = successors(position, workshop.dice).take(12).filter(is_calm).find(|next| {
            let mut forks = Vec::new();
            next.for_each_move(|by, m| {
                forks.extend((by == role && looks_like_fork(next, by, m)).then_some(m))
            });
            let wins = |m| {
                let outlook = exchange::after(next, m, Depth::Reply, &workshop.budget);
                outlook.is_ok_and(|outlook| (Gain::Material(2)..Gain::Mates).contains(&outlook.gain))
            };
            let is_apt = |m| workshop.level > 2 || role == Role::Pawn || next.after(m).is_check();
            forks.into_iter().any(|m| is_apt(m) && wins(m)) && mates(next).is_empty()
        })?;
        Some(step("play", &found).with("goal", "fork"))
    })
}

fn stop_mate(workshop: &mut Workshop) -> Option<Fields> {
    let most = workshop.graded([8, 7, 6, 6, 5]);
    hunt(workshop, false, |workshop, position| {
        let found = threats(workshop, position)
            .filter(is_calm)
            .map(|threat| threat.with_turn(!threat.turn()))
            .find(|position| {
                let moves = position.legal_moves();
                let defences: Vec<Move> =
                    moves.iter().copied().filter(|&m| mates(&position.after(m)).is_empty()).collect();
                // A defence that loses a piece would be a sad right answer.
                let holds = |&m: &Move| {
                    !position.after(m).is_check()
                        && exchange::after(position, m, Depth::Reply, &workshop.budget)
                            .is_ok_and(|outlook| !outlook.gain.loses())
                };
                defences.len() <= (moves.len() / 2).min(most)
                    && mates(position).is_empty()
                    && defences.iter().any(holds)
            })?;
        Some(step("play", &found).with("goal", "stop-mate"))
    })
}
