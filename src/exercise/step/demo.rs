//! `demo`: the moves that a teacher would play on the board, for a learner who has not understood.

use crate::chess::Position;
use crate::chess::notation::{self, Turns};
use crate::exercise::{Keys, PlayedBy, Ply, read_move};
use crate::text::msg;

/// Each move takes a board of its own, so a longer one would scroll out of sight.
const MOST_MOVES: usize = 12;

/// The sides need not take turns, so that one piece can be shown walking about.
pub(super) fn read(keys: &mut Keys, start: Position) -> Vec<Ply> {
    let Ok(Some(text)) = keys.optional::<String>("demo") else { return Vec::new() };
    let (moves, stop) = notation::walk(&start, &text, Turns::Free, keys.lang.lexicon());
    let plies: Vec<Ply> = moves.iter().map(|(before, m)| Ply::new(before, *m, PlayedBy::Example)).collect();
    let fault = match stop {
        _ if plies.len() > MOST_MOVES => msg!("demo-too-long", most = MOST_MOVES),
        Some(typed) => {
            let why = read_move(&plies.last().map_or(start, Ply::after), &typed, keys.lang).err();
            msg!("demo-bad-move", typed = typed.as_str()).then(why.map(|reply| reply.text()))
        }
        None => return plies,
    };
    keys.error("demo", fault);
    Vec::new()
}
