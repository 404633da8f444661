//! How far each level looks, and how it errs.

use std::ops::RangeInclusive;

use crate::search::judge::Score;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

/// A weak level errs as a beginner does, by not looking, and never by moving at random.
#[derive(Clone, Copy)]
pub(super) struct Strength {
    /// In plies, after which the captures are played out.
    pub depth: u8,
    pub nodes: u64,
    /// How much worse than the best a move may be, and still be chosen.
    pub whim: Score,
    /// Of a hundred moves, how many are played with no thought for the reply.
    pub careless: u8,
    /// Of a hundred moves, how many are played without seeing its own captures.
    pub overlooks: u8,
}

impl Strength {
    pub const FINISHER: Self = Self { depth: 12, nodes: 20_000, whim: 2, careless: 0, overlooks: 0 };
}

const STRENGTHS: [Strength; 5] = [
    Strength { depth: 1, nodes: 5_000, whim: 60, careless: 65, overlooks: 35 },
    Strength { depth: 1, nodes: 10_000, whim: 40, careless: 25, overlooks: 10 },
    Strength { depth: 2, nodes: 20_000, whim: 30, careless: 7, overlooks: 0 },
    Strength { depth: 3, nodes: 850, whim: 20, careless: 0, overlooks: 0 },
    Strength { depth: 12, nodes: 5_000, whim: 8, careless: 0, overlooks: 0 },
];

impl Level {
    pub const LOWEST: Self = Self(1);
    pub const HIGHEST: Self = Self(STRENGTHS.len() as u8);
    pub const NUMBERS: RangeInclusive<u8> = Self::LOWEST.0..=Self::HIGHEST.0;

    pub fn new(number: u8) -> Option<Self> {
        Self::NUMBERS.contains(&number).then_some(Self(number))
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub(super) fn strength(self) -> Strength {
        STRENGTHS[usize::from(self.0 - 1)]
    }
}
