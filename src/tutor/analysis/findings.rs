//! The mistakes of a game, for a person and for a program.

use serde_json::{Value, json};

use crate::text::{Block, Cell, Tone, msg};
use crate::tutor::coach::{Mistake, warning};

/// Each mistake and its cost. The better move is kept back for the exercise.
pub fn summary(mistakes: &[(usize, Mistake)]) -> Vec<Block> {
    if mistakes.is_empty() {
        return vec![Block::Verdict(Tone::Right, msg!("analyse-clean"))];
    }
    let row = |(_, mistake): &(usize, Mistake)| -> Vec<Cell> {
        let severity = msg!("analyse-severity", blunder = mistake.is_blunder());
        let price = warning::price(mistake.cost, mistake.before.turn());
        vec![warning::numbered(&mistake.before, mistake.played()).into(), severity.then(price).into()]
    };
    vec![
        Block::Prose(msg!("analyse-found", count = mistakes.len())),
        Block::Table(mistakes.iter().map(row).collect()),
    ]
}

pub fn json(mistakes: &[(usize, Mistake)]) -> Value {
    let entry = |(ply, mistake): &(usize, Mistake)| {
        let severity = if mistake.is_blunder() { "blunder" } else { "mistake" };
        json!({"ply": ply, "move": mistake.played().to_string(), "better": mistake.better().to_string(), "severity": severity})
    };
    json!({"mistakes": mistakes.iter().map(entry).collect::<Value>()})
}
