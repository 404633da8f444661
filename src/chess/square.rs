//! The 64 squares, and the lines and directions that join them.

use std::cmp::Ordering;
use std::fmt;

/// A square. Files and ranks count from 0, so a1 is (0, 0) and h8 is (7, 7).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Square(u8);

/// The colour of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shade {
    Light,
    Dark,
}

/// The kinds of straight line on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum LineKind {
    Rank,
    File,
    Diagonal,
}

impl Square {
    /// The square at `file` and `rank`, each taken modulo 8.
    pub const fn new(file: u8, rank: u8) -> Self {
        Self((rank & 7) * 8 + (file & 7))
    }

    /// The square with this index (a1 is 0, b1 is 1, h8 is 63), taken modulo 64.
    pub const fn from_index(index: usize) -> Self {
        Self((index & 63) as u8)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..64).map(Self)
    }

    /// Reads a name such as `e4` or `E4`.
    pub fn parse(name: &str) -> Option<Self> {
        let &[file, rank] = name.as_bytes() else {
            return None;
        };
        let file = file.to_ascii_lowercase().wrapping_sub(b'a');
        let rank = rank.wrapping_sub(b'1');
        (file < 8 && rank < 8).then(|| Self::new(file, rank))
    }

    /// The mask lets the compiler drop bounds checks on tables of 64.
    pub const fn index(self) -> usize {
        (self.0 & 63) as usize
    }

    pub const fn file(self) -> u8 {
        self.0 & 7
    }

    pub const fn rank(self) -> u8 {
        self.0 >> 3
    }

    pub const fn file_letter(self) -> char {
        (b'a' + self.file()) as char
    }

    /// The rank as people count it, from 1 to 8.
    pub const fn rank_number(self) -> u8 {
        self.rank() + 1
    }

    pub const fn shade(self) -> Shade {
        if (self.file() + self.rank()).is_multiple_of(2) { Shade::Dark } else { Shade::Light }
    }

    /// The square that many files and ranks away, if it is on the board.
    pub fn offset(self, files: i8, ranks: i8) -> Option<Self> {
        let file = self.file().checked_add_signed(files)?;
        let rank = self.rank().checked_add_signed(ranks)?;
        (file < 8 && rank < 8).then(|| Self::new(file, rank))
    }

    /// How many files and ranks lead from here to `other`.
    pub const fn delta(self, other: Self) -> (i8, i8) {
        (other.file() as i8 - self.file() as i8, other.rank() as i8 - self.rank() as i8)
    }

    /// The number of king steps to `other`.
    pub fn distance(self, other: Self) -> u8 {
        let (files, ranks) = self.delta(other);
        files.unsigned_abs().max(ranks.unsigned_abs())
    }

    /// The kind of line that joins two different squares, if any does.
    pub fn line_to(self, other: Self) -> Option<LineKind> {
        match self.delta(other) {
            (0, 0) => None,
            (_, 0) => Some(LineKind::Rank),
            (0, _) => Some(LineKind::File),
            (files, ranks) => (files.abs() == ranks.abs()).then_some(LineKind::Diagonal),
        }
    }
}

/// Squares sort by name (a1, a2, … h8), the order in which they are shown.
impl Ord for Square {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.file(), self.rank()).cmp(&(other.file(), other.rank()))
    }
}

impl PartialOrd for Square {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file_letter(), self.rank_number())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
