//! A mistake in words and on the board, and the turning points of a finished game.

use std::cmp::Reverse;

use super::coach::{Fault, Mistake};
use super::record::{Cost, GameRecord, TurningPoint};
use crate::chess::{Move, Position, Side};
use crate::exercise::goal::{Trial, tactics::outcome};
use crate::exercise::{Ply, king};
use crate::search::Budget;
use crate::search::mate::MateIn;
use crate::text::{Cell, Diagram, Text, msg};

/// More would not be read.
const MOST_TURNING_POINTS: usize = 5;

/// Why the move is a mistake: in words, drawn, and played out.
/// A missed mate is not given away, since finding it is the lesson.
pub fn explain(mistake: &Mistake, budget: &Budget) -> (Text, Diagram, Vec<Ply>) {
    let Mistake { before, m, .. } = mistake;
    let played = Text::chess_move(before, *m);
    let diagram = king::after(before, *m).caption(msg!("caption-after", played = played.clone()));
    match &mistake.fault {
        Fault::Loses(outlook) => {
            let setback = outcome::loss(&Trial::of_move(before, *m, budget), outlook);
            let opening = msg!("coach-loses", played = played, side = !before.turn());
            let doubt = msg!("coach-may-be-sacrifice").when(mistake.may_be_a_sacrifice());
            (opening.then(setback.reason.text).then(doubt), setback.diagram, setback.refutation)
        }
        Fault::MissesMate(MateIn(length)) => {
            let text = msg!("coach-misses-mate", played = played, length = *length);
            (
                text,
                Diagram::new(before.board()).check(before).caption(msg!("coach-caption-before")),
                Vec::new(),
            )
        }
        Fault::Stalemates => {
            let net = king::trapped(&before.after(*m)).map(|reason| reason.text);
            (msg!("coach-stalemates", played = played).then(net), diagram, Vec::new())
        }
    }
}

/// What was held back, for a learner who lets the move stand.
pub fn parting(mistake: &Mistake) -> Option<Text> {
    let Fault::MissesMate(_) = mistake.fault else { return None };
    Some(msg!("coach-mate-was", key = Text::chess_move(&mistake.before, mistake.better)))
}

/// "12. Qh5" or "12... Qh4".
pub fn numbered(position: &Position, m: Move) -> Text {
    let dots = if position.turn() == Side::White { "." } else { "..." };
    Text::from(format!("{}{dots}", position.move_number())).then(Text::chess_move(position, m))
}

/// The costliest mistakes that stood, in the order of play. The learner's own come before the tutor's.
pub fn turning_points(record: &GameRecord) -> Vec<Vec<Cell>> {
    let plies = record.plies();
    let is_tutors =
        |slip: &TurningPoint| record.terms.level.is_some() && plies[slip.ply].0.turn() != record.terms.side;
    let mut slips: Vec<&TurningPoint> = record.slips.iter().collect();
    slips.sort_by_key(|slip| (is_tutors(slip), Reverse(slip.cost)));
    slips.truncate(MOST_TURNING_POINTS);
    slips.sort_by_key(|slip| slip.ply);
    let row = |slip: &TurningPoint| {
        let (before, m) = &plies[slip.ply];
        let side = before.turn();
        let cost = match slip.cost {
            Cost::Points(points) => msg!("coach-cost-points", side = side, points = points),
            Cost::MissedMate(length) => msg!("coach-cost-missed-mate", side = side, length = length),
            Cost::Stalemate => msg!("coach-cost-stalemate", side = side),
            Cost::AllowedMate => msg!("coach-cost-mate", side = side),
        };
        let better = Move::from_uci(&slip.better).filter(|&better| before.is_legal(better));
        let better = better.map(|better| msg!("coach-better", better = Text::chess_move(before, better)));
        vec![numbered(before, *m).into(), cost.then(better).into()]
    };
    slips.into_iter().map(row).collect()
}
