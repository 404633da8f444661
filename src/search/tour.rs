//! Knight's tours: finishing one, or proving that it cannot be finished.
//!
//! Trying jump after jump finds a tour, but is far too slow to prove that there is none. So the path is
//! closed into a ring through one imaginary square. In a ring every square has exactly two jumps, which
//! forces many choices: a square with only two possible jumps must use both. The search decides,
//! anywhere on the board, which jumps belong to the ring, and follows up each such consequence.

use super::{Budget, Meter, OverBudget};
use crate::chess::{Bitboard, Square, attacks};

/// The imaginary square, a jump away from the knight and from wherever the tour could end.
const BRIDGE: usize = 64;
/// A node of this search costs far more than a node of the others, so fewer are allowed.
const MOST_NODES: u64 = 200_000;

/// The squares of a board with `size` files and ranks, from a1.
pub fn squares(size: u8) -> Bitboard {
    Bitboard::FULL.filter(|square| square.file() < size && square.rank() < size)
}

/// The jumps by which a knight on `at` lands on each of the `unvisited` squares once, if there are any.
pub fn finish(at: Square, unvisited: Bitboard, budget: &Budget) -> Result<Option<Vec<Square>>, OverBudget> {
    // Every jump changes colour. That fixes how many unvisited squares there must be of each colour, and
    // the colour of the square on which the tour ends.
    let own_colour = unvisited & Bitboard::shade(at.shade());
    if own_colour.len() != unvisited.len() / 2 {
        return Ok(None);
    }
    if unvisited.is_empty() {
        return Ok(Some(Vec::new()));
    }
    let ends = if unvisited.len().is_multiple_of(2) { own_colour } else { unvisited - own_colour };
    let ring = search(Ring::new(at, unvisited, ends), &mut budget.at_most(MOST_NODES).meter())?;
    Ok(ring.map(|ring| ring.path(at)))
}

fn search(mut ring: Ring, meter: &mut Meter) -> Result<Option<Ring>, OverBudget> {
    loop {
        meter.tick()?;
        if ring.settle().is_none() || !ring.is_connected() {
            return Ok(None);
        }
        let Some((a, b)) = ring.tightest_jump() else {
            return Ok(Some(ring));
        };
        let mut with = ring.clone();
        if with.choose(a, b).is_some()
            && let Some(found) = search(with, meter)?
        {
            return Ok(Some(found));
        }
        ring.discard(a, b);
    }
}

/// A ring in the making. Sets of squares have a bit for the bridge too.
#[derive(Clone)]
struct Ring {
    squares: u128,
    /// Each square's jumps that are not ruled out, the chosen ones included.
    possible: [u128; 65],
    chosen: [u128; 65],
    /// For a square at the end of a chain of chosen jumps, the chain's other end.
    other_end: [u8; 65],
    /// The jumps still to choose.
    missing: usize,
}

fn members(mut set: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(first)
    })
}

impl Ring {
    fn new(at: Square, unvisited: Bitboard, ends: Bitboard) -> Self {
        let all = unvisited | at;
        let bridged = ends | at;
        let mut ring = Self {
            squares: u128::from(all.0) | 1 << BRIDGE,
            possible: [0; 65],
            chosen: [0; 65],
            other_end: std::array::from_fn(|square| square as u8),
            missing: all.len() + 1,
        };
        for square in all {
            ring.possible[square.index()] =
                u128::from((attacks::knight(square) & all).0) | u128::from(bridged.has(square)) << BRIDGE;
        }
        ring.possible[BRIDGE] = bridged.0.into();
        ring.choose(at.index(), BRIDGE);
        ring
    }

    fn discard(&mut self, a: usize, b: usize) {
        self.possible[a] &= !(1 << b);
        self.possible[b] &= !(1 << a);
    }

    /// Makes the jump between `a` and `b` part of the ring. `None` if it cannot be.
    fn choose(&mut self, a: usize, b: usize) -> Option<()> {
        if self.possible[a] & 1 << b == 0
            || self.chosen[a].count_ones() == 2
            || self.chosen[b].count_ones() == 2
        {
            return None;
        }
        self.chosen[a] |= 1 << b;
        self.chosen[b] |= 1 << a;
        self.missing -= 1;
        let first = usize::from(self.other_end[a]);
        let last = usize::from(self.other_end[b]);
        self.other_end[first] = last as u8;
        self.other_end[last] = first as u8;
        // Joining a chain's two ends too soon would leave squares outside the ring.
        if self.missing > 1 && (first, last) != (a, b) {
            self.discard(first, last);
        }
        Some(())
    }

    /// Draws every consequence of each square's having two jumps. `None` on a contradiction.
    fn settle(&mut self) -> Option<()> {
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for square in members(self.squares) {
                let undecided = self.possible[square] & !self.chosen[square];
                match (self.possible[square].count_ones(), self.chosen[square].count_ones()) {
                    (0 | 1, _) => return None,
                    (2, 0 | 1) => members(undecided).try_for_each(|other| self.choose(square, other))?,
                    (3.., 2) => members(undecided).for_each(|other| self.discard(square, other)),
                    _ => continue,
                }
                changed = true;
            }
        }
        Some(())
    }

    /// Whether the jumps that are still possible connect all the real squares, without using the bridge.
    /// If they do not, there is no tour.
    fn is_connected(&self) -> bool {
        let real = self.squares & !(1 << BRIDGE);
        let mut reached = 0;
        let mut edge = real & real.wrapping_neg();
        while edge != 0 {
            reached |= edge;
            edge = members(edge).fold(0, |next, square| next | self.possible[square]) & real & !reached;
        }
        reached == real
    }

    /// An undecided jump between squares with few others left. `None` once the ring is whole.
    fn tightest_jump(&self) -> Option<(usize, usize)> {
        let undecided = |square: usize| self.possible[square] & !self.chosen[square];
        let freedom = |&square: &usize| undecided(square).count_ones();
        let a = members(self.squares).filter(|&square| undecided(square) != 0).min_by_key(freedom)?;
        Some((a, members(undecided(a)).min_by_key(freedom)?))
    }

    fn path(&self, at: Square) -> Vec<Square> {
        let onward = |&(before, here): &(usize, usize)| {
            Some((here, members(self.chosen[here]).find(|&next| next != before)?))
        };
        let steps = std::iter::successors(Some((BRIDGE, at.index())), onward).skip(1);
        steps.map(|(_, here)| here).take_while(|&here| here != BRIDGE).map(Square::from_index).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn finishes(at: Square, unvisited: Bitboard) -> bool {
        let Some(path) = finish(at, unvisited, &Budget::default())
            .unwrap_or_else(|_| panic!("over budget: {at} {unvisited}"))
        else {
            return false;
        };
        assert_eq!((path.iter().copied().collect::<Bitboard>(), path.len()), (unvisited, unvisited.len()));
        assert!([at].iter().chain(&path).zip(&path).all(|(&from, &to)| attacks::knight(from).has(to)));
        true
    }

    fn by_brute_force(at: Square, unvisited: Bitboard) -> bool {
        unvisited.is_empty()
            || (attacks::knight(at) & unvisited).into_iter().any(|to| by_brute_force(to, unvisited - to))
    }

    /// Wanders as a learner might: on until the tour is lost, and then back one jump to try another.
    fn wander(size: u8, rng: &mut fastrand::Rng, mut visit: impl FnMut(Square, Bitboard) -> bool) {
        let mut unvisited = squares(size);
        let mut choices = unvisited;
        while let Some(to) = rng.choice(choices.sorted()) {
            choices -= to;
            if visit(to, unvisited - to) {
                unvisited -= to;
                choices = attacks::knight(to) & unvisited;
            }
        }
        assert!(unvisited.is_empty(), "a tour that was promised ran out at {unvisited}");
    }

    #[test]
    fn a_tour_starts_anywhere_on_an_even_board_and_on_the_corners_colour_on_an_odd_one() {
        for size in 5..=8u8 {
            for start in squares(size) {
                let possible = size.is_multiple_of(2) || start.shade() == Square::new(0, 0).shade();
                assert_eq!(finishes(start, squares(size) - start), possible, "{start} on {size}");
            }
        }
    }

    #[test]
    fn dead_ends_agree_with_brute_force() {
        let mut rng = fastrand::Rng::with_seed(1);
        for size in [5, 6].repeat(15) {
            wander(size, &mut rng, |at, unvisited| {
                let alive = finishes(at, unvisited);
                assert!(unvisited.len() > 22 || alive == by_brute_force(at, unvisited), "{at} {unvisited}");
                alive
            });
        }
    }

    #[test]
    fn every_step_of_a_wandering_tour_is_decided() {
        let mut rng = fastrand::Rng::with_seed(2);
        for size in [7, 8].repeat(50) {
            wander(size, &mut rng, finishes);
        }
    }
}
