//! Placing queens that do not attack one another. The whole search is a few thousand nodes at worst,
//! so it needs no budget.

use crate::chess::{Bitboard, Role, Side, Square, attacks};

/// The squares that a queen on `square` closes to others: its own, and all its lines.
fn closed_by(square: Square) -> Bitboard {
    attacks::of(Role::Queen.of(Side::White), square, Bitboard::EMPTY) | square
}

/// Where one more queen may stand.
pub fn free(queens: Bitboard) -> Bitboard {
    queens.into_iter().fold(Bitboard::FULL, |free, queen| free - closed_by(queen))
}

/// The queens to add so that there are `count`, if it can be done. The given `queens` must not
/// attack one another.
pub fn complete(queens: Bitboard, count: usize) -> Option<Bitboard> {
    add(free(queens), count.saturating_sub(queens.len()))
}

fn add(free: Bitboard, wanted: usize) -> Option<Bitboard> {
    if wanted == 0 {
        return Some(Bitboard::EMPTY);
    }
    if (0..8).filter(|&rank| (free & Bitboard::rank(rank)).any()).count() < wanted {
        return None;
    }
    let square = free.first()?;
    add(free - closed_by(square), wanted - 1).map(|rest| rest | square).or_else(|| add(free - square, wanted))
}

/// The fewest of the `placed` queens to lift so that the rest, with the `given` ones, can be completed.
pub fn fewest_to_lift(given: Bitboard, placed: Bitboard, count: usize) -> Option<Bitboard> {
    let mut choices = vec![Bitboard::EMPTY];
    for queen in placed {
        choices.extend(choices.clone().into_iter().map(|choice| choice | queen));
    }
    choices.sort_by_key(|lifted| lifted.len());
    choices.into_iter().find(|&lifted| complete(given | (placed - lifted), count).is_some())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn squares(names: &str) -> Bitboard {
        names.split(' ').filter_map(Square::parse).collect()
    }

    /// Walks file by file, going on only where `complete` says that there is a way.
    fn solutions(queens: Bitboard, file: u8) -> usize {
        if file == 8 {
            return 1;
        }
        let next = (free(queens) & Bitboard::file(file)).into_iter().map(|square| queens | square);
        let count =
            next.filter(|&more| complete(more, 8).is_some()).map(|more| solutions(more, file + 1)).sum();
        assert_ne!(count, 0, "{queens} is a dead end");
        count
    }

    #[test]
    fn eight_queens_fit_in_92_ways_and_nine_in_none() {
        assert_eq!(solutions(Bitboard::EMPTY, 0), 92);
        assert_eq!(complete(Bitboard::EMPTY, 9), None);
    }

    #[test]
    fn a_dead_end_is_mended_by_lifting_few_queens() {
        let placed = squares("a1 b3");
        assert_eq!(complete(placed, 8), None);
        assert_eq!(fewest_to_lift(Bitboard::EMPTY, placed, 8).map(Bitboard::len), Some(1));
        assert_eq!(fewest_to_lift(placed, Bitboard::EMPTY, 8), None);
    }
}
