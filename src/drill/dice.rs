//! Random draws that are the same on every machine for one seed: none depends on the width of `usize`.

use std::ops::RangeInclusive;

use crate::chess::{Bitboard, Side, Square};

pub struct Dice(fastrand::Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    pub fn bits(&mut self) -> u64 {
        self.0.u64(..)
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        self.0.u32(*range.start() as u32..=*range.end() as u32) as usize
    }

    pub fn one_in(&mut self, times: usize) -> bool {
        self.within(1..=times) == 1
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        Some(items[self.within(0..=items.len().checked_sub(1)?)])
    }

    pub fn square(&mut self, squares: Bitboard) -> Option<Square> {
        squares.into_iter().nth(self.within(0..=squares.len().checked_sub(1)?))
    }

    pub fn side(&mut self) -> Side {
        if self.one_in(2) { Side::White } else { Side::Black }
    }

    /// The items in random order. They are shuffled lazily, so taking only a few is cheap.
    pub fn dealt<T>(&mut self, mut items: Vec<T>) -> impl Iterator<Item = T> + use<T> {
        let mut dice = Self::new(self.bits());
        std::iter::from_fn(move || Some(items.swap_remove(dice.within(0..=items.len().checked_sub(1)?))))
    }
}
