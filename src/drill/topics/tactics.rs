//! Forks that win something, and mates that can be stopped.

use super::mates::{hunt_in, mates, threats};
use super::{BUT_THE_KING, Making, Spec, trap};
use crate::chess::{Move, Position, Role, attacks};
use crate::drill::stage::{Manner, Scene, is_sound, relocations_onto};
use crate::drill::workshop::{Workshop, step};
use crate::search::exchange::{self, Depth, Gain};
use crate::search::mate::{MateIn, Prover};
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

/// The proof searches every move that might be the answer, so a position may have only so many.
const MOST_CANDIDATES: usize = 3;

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

/// The number of moves that `counts`, given the position after it.
fn count_moves(position: &Position, counts: impl Fn(&Position, Move) -> bool) -> usize {
    let mut count = 0;
    position.for_each_move(|role, m| count += usize::from(counts(&position.after_move_of(role, m), m)));
    count
}

/// Whether the fork `m` is all that goes on. A forked side with a check to give gets away too often.
fn is_clean(position: &Position, m: Move) -> bool {
    let hits_two = |after: &Position, m: Move| {
        (after.board().attacks_from(m.to) & after.board().side(after.turn())).more_than_one()
    };
    is_calm(position)
        && count_moves(&position.after(m), |after, _| after.is_check()) == 0
        && count_moves(position, hits_two) <= MOST_CANDIDATES
        && mates(position).is_empty()
}

/// The first two levels fork with check.
fn fork(workshop: &mut Workshop) -> Option<Fields> {
    let role = workshop.piece.or_else(|| workshop.dice.pick(&[BUT_THE_KING, &[Role::Knight; 2]].concat()))?;
    let scene = Scene { men: workshop.graded([8, 10, 12, 14, 16]), keep: Some(role), ..workshop.scene() };
    let with_check = workshop.level <= 2;
    workshop.search(scene, |workshop, position| {
        // A move that attacks one piece becomes a fork when a second is put in its reach.
        let (board, them) = (position.board(), !position.turn());
        let officers = board.side(them) - board.role(Role::Pawn);
        let prongs = |m: Move| attacks::of(role.of(!them), m.to, board.occupied() - m.from);
        let first = if with_check { officers & board.role(Role::King) } else { officers };
        let mut moves = position.legal_moves();
        moves.retain(|&m| {
            board.role(role).has(m.from)
                && (prongs(m) & first).any()
                && is_sound(position.after(m).board(), m.to)
        });
        let m = workshop.dice.pick(&moves)?;
        let mut seconds = relocations_onto(position, officers - prongs(m), |_| prongs(m), workshop.dice);
        let found =
            seconds.find(|next| next.is_legal(m) && looks_like_fork(next, role, m) && is_clean(next, m))?;
        let outlook = exchange::after(&found, m, Depth::Reply, &workshop.budget).ok()?;
        let wins = (Gain::Material(2)..Gain::Mates).contains(&outlook.gain);
        wins.then(|| step("play", &found).with("goal", "fork"))
    })
}

/// The defender has no check to put the mate off with, and no defence that simply drops a piece.
fn stop_mate(workshop: &mut Workshop) -> Option<Fields> {
    let (men, most) = workshop.graded([(8, 6), (9, 5), (10, 5), (12, 5), (14, 5)]);
    let hunter = workshop.dice.side();
    hunt_in(workshop, Scene { men, manner: Manner::Hunt(hunter), keep: None }, |workshop, position| {
        let mut threats = threats(workshop, position).filter(is_calm).map(|threat| threat.with_turn(!hunter));
        let found = threats.find(|position| {
            if count_moves(position, |after, _| after.is_check()) > 0 {
                return false;
            }
            let moves = position.legal_moves();
            let mut prover = Prover::new(&workshop.budget);
            let stops = |m: &Move| prover.shortest(&position.after(*m), MateIn(1)) == Ok(None);
            let defences: Vec<Move> = moves.iter().copied().filter(stops).take(most + 1).collect();
            let holds = |&m: &Move| {
                exchange::after(position, m, Depth::Reply, &workshop.budget)
                    .is_ok_and(|outlook| !outlook.gain.loses())
            };
            (1..=most.min(moves.len() / 2)).contains(&defences.len()) && defences.iter().all(holds)
        })?;
        Some(step("play", &found).with("goal", "stop-mate"))
    })
}
