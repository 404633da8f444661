//! A lesson that plays through lines of moves, as an imported study does, is printed as a book would print it.
//!
//! Its steps are gathered into chapters, which keep their order. A puzzle is its first question, and whatever
//! follows goes to the key. A game is read through, with its answers where they fall.

use std::collections::HashSet;

use super::card::PrintedStep;
use super::parts::Placed;
use crate::chess::{Board, Position};
use crate::exercise::Expects;

/// A game to guess has more steps than this.
const SHORT: usize = 12;

pub(super) struct Chapter {
    /// What is read before its question. In a game, that is every step.
    pub reading: Vec<PrintedStep>,
    pub exercise: Option<Placed>,
}

/// Whether some steps play on from others, and every answer is a move.
pub(super) fn is_study(cards: &[PrintedStep]) -> bool {
    let is_played = |card: &PrintedStep| {
        card.task.as_ref().is_none_or(|task| matches!(task.expects, Expects::Move | Expects::GameMove))
    };
    // A few questions on an opening are exercises, and no game to be read with its answers.
    let is_opening_quiz = cards.len() <= SHORT
        && cards.iter().all(|card| card.task.is_some())
        && cards.first().is_some_and(|card| card.game.start().board() == Position::start().board());
    !is_opening_quiz && cards.iter().all(is_played) && openings(cards).contains(&false)
}

/// For each step, whether it opens a chapter.
fn openings(cards: &[PrintedStep]) -> Vec<bool> {
    let mut seen: HashSet<Board> = HashSet::new();
    let opens = |card: &PrintedStep| {
        let start = card.game.start().board();
        // A side line leaves from a board that the chapter has met. Any two games share the first one.
        let branches =
            !card.game.moves().is_empty() && start != Position::start().board() && seen.contains(start);
        let opens = !card.continues && !branches;
        if opens {
            seen.clear();
        }
        seen.extend(
            card.game
                .history()
                .chain(card.task.iter().flat_map(|task| &task.key.reached))
                .map(|position| *position.board()),
        );
        opens
    };
    cards.iter().map(opens).collect()
}

/// The chapters, with their exercises numbered from 1.
pub(super) fn chapters(cards: Vec<PrintedStep>) -> Vec<Chapter> {
    let mut runs: Vec<Vec<PrintedStep>> = Vec::new();
    for (opens, card) in openings(&cards).into_iter().zip(cards) {
        match runs.last_mut() {
            Some(run) if !opens => run.push(card),
            _ => runs.push(vec![card]),
        }
    }
    let mut number = 0;
    let chapter = |mut reading: Vec<PrintedStep>| {
        let is_game = reading.len() > 1 && reading[0].game.start().board() == Position::start().board();
        let question = reading.iter().position(|card| card.task.is_some()).filter(|_| !is_game);
        let exercise = question.map(|at| {
            let sequel = reading.split_off(at + 1);
            number += 1;
            Placed { card: reading.remove(at), part: 1, number, follows: None, sequel }
        });
        Chapter { reading, exercise }
    };
    runs.into_iter().map(chapter).collect()
}
