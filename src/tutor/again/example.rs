//! A worked example: an easy question of the same kind, and its solution.

use std::sync::Arc;

use super::{Slide, slides};
use crate::drill::{Generator, LEVELS, Recipe};
use crate::exercise::{Attempt, PlayedBy, Ply, Solution, Step};
use crate::progress::Skill;
use crate::text::{Text, msg};
use crate::tutor::{Asking, Turn};

/// A longer solution, such as an ending's, is too long to watch.
const MOST_PLIES: usize = 7;

/// Empty if no drill has questions like this one.
pub(super) fn solved(asking: &Asking, turn: &Turn) -> Vec<Slide> {
    let step = asking.step();
    let mut generator = Generator::new(turn.seed);
    let example = asking.skill(&turn.context).and_then(|Skill { topic, piece }| {
        let recipe = Recipe { topic, level: *LEVELS.start(), piece, trap: None };
        (0..2)
            .find_map(|_| generator.question(&recipe, turn.context.budget).filter(|it| it.hash != step.hash))
    });
    example.and_then(|example| worked(Arc::new(example), turn)).unwrap_or_default()
}

fn worked(step: Arc<Step>, turn: &Turn) -> Option<Vec<Slide>> {
    let mut attempt = Attempt::new(step);
    let diagram = attempt.diagram();
    let view = diagram.view;
    let posed = Slide::board(
        msg!("again-example").then(attempt.facts().text()).then(attempt.question().ask),
        diagram,
    );
    let Solution { told, mut played, last } = attempt.play_out(&turn.context)?;
    played.retain(|ply| !ply.taken_back);
    if let Some(first) = played.first().filter(|_| last.winning.len() > 1) {
        played = Ply::line(&first.before, &last.winning, PlayedBy::Example);
    }
    if played.len() > MOST_PLIES {
        return None;
    }
    let answer = msg!("hint-answer", answer = told);
    let ending = Slide {
        diagram: last.diagrams.last().cloned().or_else(|| Some(attempt.diagram())),
        ..Slide::words(Text::Lines(vec![answer, last.text()]))
    };
    let moves = if played.len() > 1 { slides(&played, view) } else { Vec::new() };
    // A tactic's point is told before it is played out, and a longer answer's after it.
    let rest = if last.winning.len() > 1 {
        [ending].into_iter().chain(moves.into_iter().skip(1)).collect()
    } else {
        [moves, vec![ending]].concat()
    };
    Some([vec![posed], rest].concat())
}
