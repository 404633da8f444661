//! Forks that win something, and mates that can be stopped.

use super::mates::{hunt_in, threats};
use super::{BUT_THE_KING, Making, Spec, trap};
use crate::chess::{Bitboard, Move, Position, Role, attacks};
use crate::drill::stage::{Manner, Scene, is_sound, relocations, relocations_onto};
use crate::drill::workshop::{Workshop, step_to_play};
use crate::exercise::{Ability, Code};
use crate::search::Budget;
use crate::search::exchange::{self, Depth, Gain};
use crate::search::judge::{Judge, Prospect, Score};
use crate::search::mate::{MateIn, Prover, mates_at_once};
use crate::source::Fields;

pub const FORK: Spec = Spec {
    name: "fork",
    trains: &[Ability::Fork],
    names: "topic-fork",
    title: "drill-title-fork",
    pieces: BUT_THE_KING,
    traps: &[trap(Code::NotFork, 1, BUT_THE_KING)],
    making: Making::Own(fork),
};

pub const STOP_MATE: Spec = Spec {
    name: "stop-mate",
    trains: &[Ability::StopMate],
    names: "topic-stop-mate",
    title: "drill-title-stop-mate",
    pieces: &[],
    traps: &[trap(Code::AllowsMate, 1, &[])],
    making: Making::Own(stop_mate),
};

/// The most moves that may attack two men at once. Proving the question searches each of them.
const MOST_CANDIDATES: usize = 3;
/// A position is passed over if judging one move takes more nodes than this. It has so many checks that
/// the question would be confusing, and slow to make.
const MOST_NODES: u64 = 10_000;

/// The least score, in hundredths of a pawn, with which a defender has saved the game.
const SAVED: Score = -60;
/// The most by which one defence may be better than another.
const SPREAD: Score = 120;

/// Whether no piece of either side is about to be lost, which would distract from the question.
pub fn is_calm(position: &Position) -> bool {
    let board = position.board();
    let officers = board.occupied() - board.role(Role::Pawn) - board.role(Role::King);
    !position.is_check() && officers.into_iter().all(|square| is_sound(board, square))
}

/// Whether `m` lands safely, takes nothing, and threatens two pieces that are dearer or undefended.
fn looks_like_fork(position: &Position, role: Role, m: Move) -> bool {
    let after = position.after_move_of(role, m);
    let board = after.board();
    let them = after.turn();
    let targets = board.attacks_from(m.to) & (board.side(them) - board.role(Role::Pawn));
    let is_threatened = |&target: &_| board.role_at(target) == Some(Role::King) || !is_sound(board, target);
    targets.more_than_one()
        && position.captured(m).is_none()
        && m.promotion.is_none()
        && targets.filter(is_threatened).more_than_one()
        && is_sound(board, m.to)
}

/// The pieces with which the side to move could give check.
fn checkers(position: &Position) -> Bitboard {
    let mut checkers = Bitboard::EMPTY;
    position.for_each_move(|role, m| {
        checkers |= (!checkers.has(m.from) && position.after_move_of(role, m).is_check()).then_some(m.from);
    });
    checkers
}

/// Whether the fork `m` is the only tactic in the position. The forked side must have no check in reply,
/// since a check too often saves both pieces.
fn is_clean(position: &Position, m: Move) -> bool {
    let hits_two = |&m: &Move| {
        let after = position.after(m);
        (after.board().attacks_from(m.to) & after.board().side(after.turn())).more_than_one()
    };
    is_calm(position)
        && checkers(&position.after(m)).is_empty()
        && position.legal_moves().into_iter().filter(hits_two).count() <= MOST_CANDIDATES
        && !mates_at_once(position)
}

/// The first two levels fork with check.
fn fork(workshop: &mut Workshop) -> Option<Fields> {
    let role = workshop.piece.or_else(|| workshop.dice.pick(&[BUT_THE_KING, &[Role::Knight; 2]].concat()))?;
    let scene = Scene { men: workshop.graded([8, 12, 18, 23, 27]), keep: Some(role), ..workshop.scene() };
    let with_check = workshop.level <= 2;
    workshop.allow(MOST_NODES);
    workshop.search(scene, |workshop, position| {
        // A move that attacks one piece becomes a fork when a second is put in its reach.
        let board = position.board();
        let them = !position.turn();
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
        let holds = || {
            Judge::new(&found, &workshop.budget)
                .best_of(&[m], MOST_NODES / 2)
                .is_ok_and(|line| Prospect::of(line.score) > Prospect::Level)
        };
        (wins && holds()).then(|| step_to_play("play", &found).with("goal", "fork"))
    })
}

/// The defender has no check to put the mate off with, and no defence that simply drops a piece.
fn stop_mate(workshop: &mut Workshop) -> Option<Fields> {
    let (men, most) = workshop.graded([(8, 6), (11, 5), (16, 6), (22, 7), (26, 7)]);
    let hunter = workshop.dice.side();
    let patience = workshop.budget.clone();
    workshop.allow(MOST_NODES);
    let stands = |threat: &Position| mates_at_once(threat) && is_calm(threat);
    let spoilers = |threat: &Position| checkers(&threat.with_turn(!hunter));
    hunt_in(workshop, Scene { men, manner: Manner::Hunt(hunter), keep: None }, |workshop, position| {
        // A threat of mate is rare, so one that is found is not thrown away. The defender's pieces are
        // moved to other squares until none can give check and only a few moves defend.
        let is_even = exchange::lead(position.board(), hunter) <= 1;
        let mut threat = is_even.then(|| threats(workshop, position).find(is_calm))??;
        let mut checking = spoilers(&threat);
        while checking.more_than_one() {
            let fewer = |other: &Position| stands(other) && spoilers(other).len() < checking.len();
            threat = relocations(&threat, checking, workshop.dice).find(fewer)?;
            checking = spoilers(&threat);
        }
        let defenders = if checking.any() { checking } else { threat.board().side(!hunter) };
        let found = std::iter::once(threat)
            .chain(relocations(&threat, defenders, workshop.dice))
            .filter(|threat| stands(threat) && spoilers(threat).is_empty())
            .map(|threat| threat.with_turn(!hunter))
            .find(|position| {
                few_sound_defences(position, most, &workshop.budget)
                    .is_some_and(|defences| save_the_game(position, &defences, &patience))
            })?;
        Some(step_to_play("play", &found).with("goal", "stop-mate"))
    })
}

/// Whether the best defence leaves a game worth playing, and the others, which are right too, do not lose it.
fn save_the_game(position: &Position, defences: &[Move], budget: &Budget) -> bool {
    let mut judge = Judge::new(position, budget);
    let mut score = |moves: &[Move], nodes| judge.best_of(moves, nodes).map_or(Score::MIN, |line| line.score);
    // The first look is to save time.
    let best = score(defences, MOST_NODES / 10);
    // Where one defence is far better, the others tend to be worse than a short search shows.
    let least = (2 * SAVED).max(best.saturating_sub(SPREAD));
    best >= SAVED
        && defences.iter().all(|&m| score(&[m], MOST_NODES / 3) >= least)
        && score(defences, 2 * MOST_NODES) >= SAVED
}

/// The defences, if they make a good question. No more than `most` moves, and no more than half of all
/// the moves, may stop the mate in one. At least one of those must also avoid a mate in two, and none
/// that does so may lose material.
fn few_sound_defences(position: &Position, most: usize, budget: &Budget) -> Option<Vec<Move>> {
    let moves = position.legal_moves();
    let most = most.min(moves.len() / 2);
    let mut defences: Vec<Move> =
        moves.into_iter().filter(|&m| !mates_at_once(&position.after(m))).take(most + 1).collect();
    if defences.len() > most {
        return None;
    }
    let mut prover = Prover::new(budget);
    defences.retain(|&m| prover.shortest(&position.after(m), MateIn(2)) == Ok(None));
    let holds = |&m: &Move| exchange::loses(position, m, Depth::Reply, budget) == Ok(false);
    (!defences.is_empty() && defences.iter().all(holds)).then_some(defences)
}
