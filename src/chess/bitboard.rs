//! Sets of squares, one bit each.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub, SubAssign};

use super::{Shade, Square};

/// A set of squares. Iteration runs a1, b1, … h8; [`Bitboard::sorted`] gives name order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Bitboard(pub u64);

impl Bitboard {
    pub const EMPTY: Self = Self(0);
    pub const FULL: Self = Self(!0);
    /// The first and last ranks, where no pawn stands.
    pub const BACK_RANKS: Self = Self(0xff00_0000_0000_00ff);

    pub const fn of(square: Square) -> Self {
        Self(1 << square.index())
    }

    pub const fn file(file: u8) -> Self {
        Self(0x0101_0101_0101_0101 << (file & 7))
    }

    pub const fn rank(rank: u8) -> Self {
        Self(0xff << (8 * (rank & 7)))
    }

    pub const fn shade(shade: Shade) -> Self {
        const DARK: u64 = 0xaa55_aa55_aa55_aa55;
        match shade {
            Shade::Dark => Self(DARK),
            Shade::Light => Self(!DARK),
        }
    }

    pub const fn has(self, square: Square) -> bool {
        self.0 & (1 << square.index()) != 0
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn any(self) -> bool {
        self.0 != 0
    }

    pub const fn more_than_one(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn first(self) -> Option<Square> {
        if self.0 == 0 { None } else { Some(Square::from_index(self.0.trailing_zeros() as usize)) }
    }

    pub const fn last(self) -> Option<Square> {
        if self.0 == 0 { None } else { Some(Square::from_index(self.0.ilog2() as usize)) }
    }

    /// The square of a set that holds exactly one.
    pub const fn single(self) -> Option<Square> {
        if self.more_than_one() { None } else { self.first() }
    }

    /// The set with `step` added to each square's index. No square may be pushed off the board.
    pub const fn shifted(self, step: i8) -> Self {
        Self(self.0.rotate_left(step as u32))
    }

    /// The squares in the order of their names.
    pub fn sorted(self) -> Vec<Square> {
        let mut squares: Vec<Square> = self.into_iter().collect();
        squares.sort_unstable();
        squares
    }

    pub fn filter(self, keep: impl FnMut(&Square) -> bool) -> Self {
        self.into_iter().filter(keep).collect()
    }
}

/// The squares of a [`Bitboard`], lowest index first.
pub struct Squares(Bitboard);

impl Iterator for Squares {
    type Item = Square;

    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(square)
    }
}

impl IntoIterator for Bitboard {
    type Item = Square;
    type IntoIter = Squares;

    fn into_iter(self) -> Squares {
        Squares(self)
    }
}

impl FromIterator<Square> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | square)
    }
}

impl From<Square> for Bitboard {
    fn from(square: Square) -> Self {
        Self::of(square)
    }
}

impl From<Option<Square>> for Bitboard {
    fn from(square: Option<Square>) -> Self {
        square.map_or(Self::EMPTY, Self::of)
    }
}

impl Not for Bitboard {
    type Output = Self;

    fn not(self) -> Self {
        Self(!self.0)
    }
}

/// Each operator takes a set or a single square on its right.
macro_rules! set_operator {
    ($trait:ident $method:ident, $assign_trait:ident $assign:ident, $bits:expr) => {
        impl<T: Into<Bitboard>> $trait<T> for Bitboard {
            type Output = Self;

            fn $method(self, other: T) -> Self {
                let bits: fn(u64, u64) -> u64 = $bits;
                Self(bits(self.0, other.into().0))
            }
        }

        impl<T: Into<Bitboard>> $assign_trait<T> for Bitboard {
            fn $assign(&mut self, other: T) {
                *self = self.$method(other);
            }
        }
    };
}

set_operator!(BitAnd bitand, BitAndAssign bitand_assign, |a, b| a & b);
set_operator!(BitOr bitor, BitOrAssign bitor_assign, |a, b| a | b);
set_operator!(BitXor bitxor, BitXorAssign bitxor_assign, |a, b| a ^ b);
set_operator!(Sub sub, SubAssign sub_assign, |a, b| a & !b);

/// The squares' names with spaces between, in order: `a1 b2`.
impl fmt::Display for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<String> = self.sorted().iter().map(Square::to_string).collect();
        f.write_str(&names.join(" "))
    }
}

impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}
