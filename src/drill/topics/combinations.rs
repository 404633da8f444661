//! Tactics that win material in a natural position, each confirmed by the judge.

use super::shapes::Shape;
use super::tactics::is_calm;
use super::{Making, Spec};
use crate::chess::{Move, Position};
use crate::drill::stage::{Scene, relocations};
use crate::drill::workshop::{Workshop, step_to_play};
use crate::exercise::{Ability, Idea, advice};
use crate::search::Budget;
use crate::search::exchange::{Gain, lead};
use crate::search::judge::{Judge, Line, Score};
use crate::source::Fields;

pub const PIN_AND_WIN: Spec = Spec {
    name: "pin-and-win",
    trains: &[Ability::PinAndWin],
    names: "topic-pin-and-win",
    title: "drill-title-pin-and-win",
    pieces: &[],
    traps: &[],
    making: Making::Own(|workshop| named(workshop, &PIN, "pin-and-win")),
};

pub const SKEWERS: Spec = Spec {
    name: "skewer",
    trains: &[Ability::Skewer],
    names: "topic-skewer",
    title: "drill-title-skewer",
    pieces: &[],
    traps: &[],
    making: Making::Own(|workshop| named(workshop, &SKEWER, "skewer")),
};

pub const DISCOVERED_ATTACK: Spec = Spec {
    name: "discovered-attack",
    trains: &[Ability::DiscoveredAttack],
    names: "topic-discovered-attack",
    title: "drill-title-discovered-attack",
    pieces: &[],
    traps: &[],
    making: Making::Own(|workshop| named(workshop, &DISCOVERY, "discovered-attack")),
};

pub const REMOVE_DEFENDER: Spec = Spec {
    name: "remove-defender",
    trains: &[Ability::RemoveDefender],
    names: "topic-remove-defender",
    title: "drill-title-remove-defender",
    pieces: &[],
    traps: &[],
    making: Making::Own(|workshop| named(workshop, &REMOVAL, "remove-defender")),
};

pub const TRAPPED_PIECE: Spec = Spec {
    name: "trapped-piece",
    trains: &[Ability::TrappedPiece],
    names: "topic-trapped-piece",
    title: "drill-title-trapped-piece",
    pieces: &[],
    traps: &[],
    making: Making::Own(|workshop| named(workshop, &TRAP, "trap")),
};

pub const TACTICS: Spec = Spec {
    name: "tactics",
    trains: &[Ability::Tactics],
    names: "topic-tactics",
    title: "drill-title-tactics",
    pieces: &[],
    traps: &[],
    making: Making::Own(unnamed),
};

/// An idea, and how to tell a move that may have it.
struct Tactic(Idea, fn(&Shape) -> bool);

const FORK: Tactic = Tactic(Idea::Fork, Shape::forks);
const PIN: Tactic = Tactic(Idea::Pin, Shape::pins);
const SKEWER: Tactic = Tactic(Idea::Skewer, Shape::skewers);
const DISCOVERY: Tactic = Tactic(Idea::DiscoveredAttack, Shape::discovers);
const REMOVAL: Tactic = Tactic(Idea::CaptureDefender, Shape::removes_a_defender);
const TRAP: Tactic = Tactic(Idea::TrappedPiece, Shape::traps);

/// The judge's nodes for a first look at a tactic, for comparing it with the other moves, and for making sure.
const LOOKS: [u64; 3] = [500, 2_000, 20_000];
/// Most moves that look like a tactic are not, and this many nodes show it.
const PEEK: u64 = 120;
/// The least score after the tactic, in hundredths of a pawn.
const WON: Score = 200;
/// How many positions with one piece moved are tried for each of a game.
const VARIATIONS: usize = 12;
/// The games that are looked through for one idea, where another would do.
const PATIENCE: usize = 24;
/// A tactic whose gain takes more plies than this is too long for a drill.
const LONGEST: usize = 5;

fn named(workshop: &mut Workshop, tactic: &Tactic, goal: &str) -> Option<Fields> {
    let (position, m) = find(workshop, tactic)?;
    // The hints and the solution then lead to the tactic, though another move may win something too.
    Some(step_to_play("play", &position).with("goal", goal).with("expect", m.to_string()))
}

/// The ideas come in turn, and the question does not say which it is.
fn unnamed(workshop: &mut Workshop) -> Option<Fields> {
    let tactic = workshop.answer([&FORK, &PIN, &SKEWER, &DISCOVERY, &REMOVAL, &TRAP]);
    // Sooner than keep the learner waiting for a rare idea, it takes the commonest.
    named(workshop, if workshop.is_within(PATIENCE) { tactic } else { &DISCOVERY }, "win-material")
}

/// A level position with nothing simply to be taken, in which the best move wins by `tactic`.
fn find(workshop: &mut Workshop, tactic: &Tactic) -> Option<(Position, Move)> {
    let scene = Scene { men: workshop.graded([12, 16, 20, 24, 28]), ..workshop.scene() };
    workshop.search(scene, |workshop, position| {
        let board = position.board();
        let is_level = lead(board, position.turn()).abs() <= 1;
        let others =
            is_level.then(|| relocations(position, board.occupied(), workshop.dice).take(VARIATIONS))?;
        let mut positions = std::iter::once(*position).chain(others).filter(is_calm);
        positions.find_map(|position| {
            let m =
                candidate(&position, tactic).filter(|&m| wins(&position, m, tactic.0, &workshop.budget))?;
            Some((position, m))
        })
    })
}

fn candidate(position: &Position, Tactic(_, fits): &Tactic) -> Option<Move> {
    let mut found = Vec::new();
    position.for_each_move(|role, m| {
        found.extend((m.promotion.is_none() && fits(&Shape::new(position, role, m))).then_some(m))
    });
    found.into_iter().min()
}

fn wins(position: &Position, m: Move, idea: Idea, budget: &Budget) -> bool {
    let has_the_idea = |line: Line| {
        let outlook = line.outlook(position);
        let wins_soon =
            (Gain::Material(2)..Gain::Mates).contains(&outlook.gain) && outlook.line.len() <= LONGEST;
        line.first() == m
            && line.score >= WON
            && wins_soon
            && advice::points(position, &line)
                .first()
                .is_some_and(|point| (point.idea, point.ply) == (idea, 0))
    };
    let look = |moves: &[Move], nodes| {
        Judge::new(position, &budget.at_most(nodes)).best_of(moves, nodes).is_ok_and(has_the_idea)
    };
    let is_promising = |line: Line| line.score >= WON / 2;
    Judge::new(position, &budget.at_most(PEEK)).best_of(&[m], PEEK).is_ok_and(is_promising)
        && look(&[m], LOOKS[0])
        && LOOKS[1..].iter().all(|&nodes| look(&position.legal_moves(), nodes))
}
