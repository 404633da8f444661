//! Keeping a board that shows an exercise's answer off that exercise's page.
//!
//! A lesson is printed in parts, to be done one after another. A step that goes on from an answer stands
//! in the part after that exercise's, and all others in the first.

use std::collections::HashMap;

use super::card::PrintedStep;
use crate::chess::{Board, Position, Side};

/// A card, and where it is printed.
pub(super) struct Placed {
    pub card: PrintedStep,
    /// From 1.
    pub part: usize,
    /// Of its step, as on the screen and in the class report.
    pub number: usize,
    /// The number of the exercise whose answer its board shows.
    pub follows: Option<usize>,
    /// The steps of a study that go on from its answer, which are printed in the key.
    pub sequel: Vec<PrintedStep>,
}

/// A lesson's cards, one for each step, in the order of printing.
pub(super) fn arrange(cards: Vec<PrintedStep>) -> Vec<Placed> {
    let followed = followed(&cards);
    let mut parts: Vec<usize> = Vec::new();
    for exercise in &followed {
        parts.push(exercise.map_or(1, |exercise| parts[exercise] + 1));
    }
    let place = |(at, card): (usize, PrintedStep)| Placed {
        card,
        part: parts[at],
        number: at + 1,
        follows: followed[at].map(|exercise| exercise + 1),
        sequel: Vec::new(),
    };
    let mut placed: Vec<Placed> = cards.into_iter().enumerate().map(place).collect();
    placed.sort_by_key(|its| its.part);
    placed
}

/// For each step, the last step before it whose answer it shows. An imported lesson often writes out the
/// board that an answer leads to, so the positions are compared too.
fn followed(cards: &[PrintedStep]) -> Vec<Option<usize>> {
    let seen = |position: &Position| (*position.board(), position.turn());
    let mut answers: HashMap<(Board, Side), usize> = HashMap::new();
    let mut followed: Vec<Option<usize>> = Vec::new();
    for (at, card) in cards.iter().enumerate() {
        let game = &card.game;
        let continued = at.checked_sub(1).filter(|_| card.continues).and_then(|before| {
            let has_moved = cards[before].game.position().board() != game.start().board();
            if has_moved { Some(before) } else { followed[before] }
        });
        // Moves that lead through an answer to somewhere else, as two games do that open alike, give nothing away.
        let met = [game.start(), game.position()]
            .into_iter()
            .filter_map(|position| answers.get(&seen(position)).copied());
        let exercise = met.chain(continued).max();
        answers.extend(exercise.map(|exercise| (seen(game.position()), exercise)));
        answers
            .extend(card.task.iter().flat_map(|task| &task.key.reached).map(|position| (seen(position), at)));
        followed.push(exercise);
    }
    followed
}
