//! Cutting a line into the moves of a route, and finding the piece that each one means.

use super::path;
use crate::chess::Square;
use crate::chess::notation::{self, Reading};
use crate::exercise::{MoveAnswer, Reply, read_move};
use crate::search::route::Walk;
use crate::text::Lang;

/// Each move or square of the line, in order.
pub fn split(walk: &Walk, line: &str, lang: Lang) -> Vec<String> {
    // In `B1c3` the capital is a piece, though the letters and digits would make two squares.
    let is_notation =
        |text: &str| matches!(text.trim().as_bytes(), [b'A'..=b'H', b'1'..=b'8', b'a'..=b'h', ..]);
    let as_path = |text: &str| path::squares(text, None, lang).filter(|_| !is_notation(text));
    let names = |squares: Vec<Square>| squares.iter().map(Square::to_string).collect();
    if let Some(squares) = as_path(line) {
        return names(squares);
    }
    let reads = |text: &str| notation::read(&walk.position, text, lang.lexicon());
    let parts = notation::split_moves(line, lang.lexicon());
    if parts.is_empty() || !matches!(reads(line), Reading::Illegal(_) | Reading::Unreadable) {
        return vec![line.to_owned()];
    }
    parts.into_iter().flat_map(|part| as_path(&part).map_or_else(|| vec![part], names)).collect()
}

/// Whether `step` only picks up the piece that stands there, as the first square of a path does.
pub fn picks_up(walk: &Walk, step: &str) -> Option<Square> {
    Square::parse(step).filter(|&square| walk.position.board().side(walk.position.turn()).has(square))
}

/// Whether `step` is a legal move by its standard reading.
pub fn is_standard(walk: &Walk, step: &str, lang: Lang) -> bool {
    matches!(
        notation::read(&walk.position, step, lang.lexicon()),
        Reading::Legal { reinterpreted: false, .. }
    )
}

/// Reads a step. A square that names no piece is where the piece in `hand` goes.
pub fn read(walk: &Walk, hand: Option<Square>, step: &str, lang: Lang) -> Result<MoveAnswer, Box<Reply>> {
    let step = step.trim();
    let is_bare = step.get(..2).and_then(Square::parse).is_some()
        && step.matches(|c: char| c.is_ascii_digit()).count() == 1;
    let reading = |text: &str| notation::read(&walk.position, text, lang.lexicon());
    let carried = hand.filter(|_| is_bare).map(|from| format!("{from} {step}"));
    if let Some(text) = carried.filter(|text| reading(text) != Reading::Unreadable) {
        return read_move(&walk.position, &text, lang);
    }
    let meant = match (reading(step), walk.piece) {
        // The reply names the move anyway, so it need not also say how it was read.
        (Reading::Legal { m, .. }, _) => Some(m),
        // Of two rooks that could go there, the one that may move is meant.
        (Reading::Ambiguous(mut moves), Some(piece)) => {
            moves.retain(|m| m.from == piece);
            moves.pop().filter(|_| moves.is_empty())
        }
        _ => None,
    };
    read_move(&walk.position, &meant.map_or_else(|| step.to_owned(), |m| m.to_string()), lang)
}
