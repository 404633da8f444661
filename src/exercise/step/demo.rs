//! `demo`: the moves that a teacher would play on the board, for a learner who has not understood.

use crate::chess::Position;
use crate::chess::notation::{self, Reading};
use crate::exercise::{Keys, PlayedBy, Ply, read_move};
use crate::text::msg;

/// Each move takes a board of its own, so a longer one would scroll out of sight.
const MOST_MOVES: usize = 12;

/// The sides need not take turns, so that one piece can be shown walking about.
pub(super) fn read(keys: &mut Keys, start: Position) -> Vec<Ply> {
    let Ok(Some(text)) = keys.optional::<String>("demo") else { return Vec::new() };
    let lexicon = keys.lang.lexicon();
    let mut plies: Vec<Ply> = Vec::new();
    for typed in notation::split_moves(&text, lexicon) {
        let position = plies.last().map_or(start, Ply::after);
        let legal = |before: Position| match notation::read(&before, &typed, lexicon) {
            Reading::Legal { m, .. } if before.is_playable() => Some(Ply::new(&before, m, PlayedBy::Example)),
            _ => None,
        };
        let Some(ply) = legal(position).or_else(|| legal(position.with_turn(!position.turn()))) else {
            let why = read_move(&position, &typed, keys.lang).err().map(|reply| reply.text());
            keys.error("demo", msg!("demo-bad-move", typed = typed.as_str()).then(why));
            return Vec::new();
        };
        if plies.len() == MOST_MOVES {
            keys.error("demo", msg!("demo-too-long", most = MOST_MOVES));
            return Vec::new();
        }
        plies.push(ply);
    }
    plies
}
