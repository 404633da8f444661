//! Where a line may hold several moves: telling one move from two destinations.

use super::bare;
use crate::chess::{Position, Square};

/// Splits `text` into one move for each square, if its squares are all destinations. "King b2 b3" gives
/// "king b2" and "b3", unless the mover has a piece on b2: then it is one move, and this gives `None`.
pub fn destinations(position: &Position, text: &str) -> Option<Vec<String>> {
    let square_in = |word: &&str| {
        let word = bare(word);
        Square::parse(word.get(word.len().checked_sub(2)?..)?)
    };
    let words: Vec<&str> = text.split_whitespace().collect();
    let squares: Vec<Square> = words.iter().filter_map(square_in).collect();
    let are_destinations = squares.len() > 1
        && !position.board().side(position.turn()).has(squares[0])
        && words.last().and_then(square_in).is_some();
    let moves = words.split_inclusive(|word| square_in(word).is_some()).map(|words| words.join(" "));
    are_destinations.then(|| moves.collect())
}
