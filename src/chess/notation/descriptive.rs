//! Telling the descriptive notation of old books, as in `P-K4` and `B-B4`, from algebraic notation in capitals.

use super::Reading;
use crate::chess::{Position, Square};

/// Whether `text`, which gave this `reading`, is likely to be descriptive. Its `B4` is the fourth square of
/// a bishop's file, c or f, and not b4. But if the piece can go to b4 and to neither of those, b4 is meant.
pub fn is_descriptive(position: &Position, text: &str, reading: &Reading) -> bool {
    let Some(rank) = rank(text.trim().trim_end_matches(['+', '#', '!', '?'])) else { return false };
    let Reading::Legal { m, .. } = reading else { return true };
    let board = position.board();
    let is_meant =
        |to: Square| matches!(to.file_letter(), 'c' | 'f') && to.rank() == position.turn().rank(rank);
    position
        .legal_moves()
        .iter()
        .any(|other| board.role_at(other.from) == board.role_at(m.from) && is_meant(other.to))
}

/// The rank, from 0, if the text is a piece, a dash, a file named by its pieces and a rank, all in capitals.
fn rank(text: &str) -> Option<u8> {
    let text = text.replace("Kt", "N");
    let (piece, square) = text.split_once(['-', '–'])?;
    let (rank, file) = square.as_bytes().split_last()?;
    let is_named = |letters: &[u8]| {
        (1..=3).contains(&letters.len()) && letters.iter().all(|letter| b"KQRBNP".contains(letter))
    };
    (is_named(piece.as_bytes()) && is_named(file) && (b'1'..=b'8').contains(rank)).then(|| rank - b'1')
}
