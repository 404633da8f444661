//! The fewest moves in a row while the opponent stands still.

use std::collections::HashMap;

use super::{Budget, OverBudget};
use crate::chess::{Bitboard, Board, Move, Position, Rights, Role, Square};

/// Every state is kept in memory, so this search has a lower limit than the others.
const MOST_STATES: u64 = 600_000;
const MOST_TRIES: u64 = 5_000_000;

/// A route under way: the position, always with the same side to move, and what is left to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Walk {
    pub position: Position,
    /// Where the only piece that may move now stands.
    pub piece: Option<Square>,
    /// The squares still to land on.
    pub stars: Bitboard,
    /// Whether every enemy piece but the king must be taken.
    pub capture_all: bool,
    /// Whether attacked squares are closed.
    pub safe: bool,
}

impl Walk {
    /// The enemy pieces that would attack the square where the legal move `m` lands.
    pub fn dangers(&self, m: Move) -> Bitboard {
        self.position.after(m).board().attackers(m.to, !self.position.turn())
    }

    fn allows(&self, m: Move) -> bool {
        self.piece.is_none_or(|piece| piece == m.from) && !(self.safe && self.dangers(m).any())
    }

    pub fn after(&self, m: Move) -> Self {
        let rook = self.position.castle_of(m).map(|castle| castle.rook_to());
        Self {
            position: self.position.after(m).with_turn(self.position.turn()),
            piece: self.piece.map(|_| m.to),
            stars: self.stars - m.to - rook,
            ..*self
        }
    }

    /// The enemy pieces still to be taken.
    pub fn prey(&self) -> Bitboard {
        let board = self.position.board();
        if self.capture_all {
            board.side(!self.position.turn()) - board.role(Role::King)
        } else {
            Bitboard::EMPTY
        }
    }

    pub fn has_collected_all(&self) -> bool {
        (self.stars | self.prey()).is_empty()
    }

    /// A lower bound on the moves still needed. A move collects at most one star and takes at most one
    /// piece, except that castling may land on two stars.
    fn at_least(&self) -> usize {
        let may_castle = self.position.rights().iter().any(|castle| castle.side == self.position.turn());
        self.stars.len().saturating_sub(may_castle.into()).max(self.prey().len()).max(1)
    }

    fn key(&self) -> (Board, Rights, Bitboard, Option<Square>, Option<Square>) {
        (*self.position.board(), self.position.rights(), self.stars, self.piece, self.position.en_passant())
    }
}

/// A shortest route of at most `limit` moves that collects everything and whose last move `ends` it.
pub fn shortest(
    start: &Walk,
    ends: impl Fn(&Position, Move) -> Result<bool, OverBudget>,
    limit: Option<usize>,
    budget: &Budget,
) -> Result<Option<Vec<Move>>, OverBudget> {
    let mut states = budget.at_most(MOST_STATES).meter();
    let mut tries = budget.at_most(MOST_TRIES).meter();
    let mut fewest = HashMap::from([(start.key(), 0)]);
    // Each move tried, with the index of the one before it.
    let mut trail: Vec<(Move, Option<usize>)> = Vec::new();
    // Walks to extend, by the least that a route through them can take (the A* search).
    let mut open: Vec<Vec<(Walk, usize, Option<usize>)>> = vec![Vec::new(); start.at_least()];
    open.push(vec![(*start, 0, None)]);
    let mut length = 0;
    while length < open.len() && limit.is_none_or(|limit| length <= limit) {
        let Some((walk, moves, last)) = open[length].pop() else {
            length += 1;
            continue;
        };
        if fewest.get(&walk.key()).is_some_and(|&fewest| fewest < moves) {
            continue;
        }
        for m in walk.position.legal_moves().into_iter().filter(|&m| walk.allows(m)) {
            tries.tick()?;
            let next = walk.after(m);
            if next.has_collected_all() && ends(&walk.position, m)? {
                let earlier =
                    std::iter::successors(last, |&index| trail[index].1).map(|index| trail[index].0);
                let mut route: Vec<Move> = std::iter::once(m).chain(earlier).collect();
                route.reverse();
                return Ok(Some(route));
            }
            let least = moves + 1 + next.at_least();
            if limit.is_some_and(|limit| least > limit)
                || fewest.get(&next.key()).is_some_and(|&fewest| fewest <= moves + 1)
            {
                continue;
            }
            states.tick()?;
            fewest.insert(next.key(), moves + 1);
            open.resize(open.len().max(least + 1), Vec::new());
            open[least].push((next, moves + 1, Some(trail.len())));
            trail.push((m, last));
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn walk(fen: &str, stars: &str) -> Walk {
        let stars = stars.split(' ').filter_map(Square::parse).collect();
        Walk {
            position: Position::from_fen(fen).unwrap(),
            piece: None,
            stars,
            capture_all: false,
            safe: false,
        }
    }

    fn fewest(walk: &Walk, limit: Option<usize>) -> Option<usize> {
        shortest(walk, |_, _| Ok(true), limit, &Budget::default()).unwrap().map(|route| route.len())
    }

    #[test]
    fn a_knight_crosses_the_board_in_six_moves() {
        let knight = walk("8/8/8/8/8/8/8/N7", "h8");
        assert_eq!([None, Some(6), Some(5)].map(|limit| fewest(&knight, limit)), [Some(6), Some(6), None]);
    }

    #[test]
    fn a_bishop_never_reaches_the_other_colour() {
        assert_eq!(fewest(&walk("8/8/8/8/8/8/8/B7", "a2"), None), None);
    }

    #[test]
    fn a_pawn_promotes_and_goes_on() {
        assert_eq!(fewest(&walk("8/8/8/8/8/8/4P3/8", "f6"), None), Some(6));
    }

    #[test]
    fn castling_lands_on_two_stars() {
        assert_eq!(fewest(&walk("8/8/8/8/8/8/8/4K2R", "f1 g1"), Some(1)), Some(1));
    }

    #[test]
    fn a_safe_route_takes_the_defender_first() {
        let rook = Walk { capture_all: true, ..walk("8/8/8/1p6/p7/8/8/R7", "") };
        assert_eq!(fewest(&rook, None), Some(3));
        assert_eq!(fewest(&Walk { safe: true, ..rook }, None), Some(4));
    }

    #[test]
    fn running_out_of_nodes_is_not_a_refusal() {
        assert_eq!(
            shortest(&walk("8/8/8/8/8/8/8/N7", "h8"), |_, _| Ok(true), None, &Budget::new(3)),
            Err(OverBudget)
        );
    }
}
