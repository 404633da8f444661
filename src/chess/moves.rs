//! A move, as two squares and a promotion.

use std::cmp::Ordering;
use std::fmt;

use super::{Role, Square};

/// A move, legal or not. Castling is the king's move of two squares (`e1g1`).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    pub from: Square,
    pub to: Square,
    pub promotion: Option<Role>,
}

impl Move {
    pub const fn new(from: Square, to: Square) -> Self {
        Self { from, to, promotion: None }
    }

    pub const fn promoting(self, role: Role) -> Self {
        Self { promotion: Some(role), ..self }
    }

    /// Reads exact UCI notation: `e2e4`, `e7e8q`.
    pub fn from_uci(text: &str) -> Option<Self> {
        let plain = Self::new(Square::parse(text.get(..2)?)?, Square::parse(text.get(2..4)?)?);
        match text.get(4..)?.as_bytes() {
            [] => Some(plain),
            &[letter] => Role::PROMOTIONS
                .into_iter()
                .find(|role| role.letter().eq_ignore_ascii_case(&letter.into()))
                .map(|role| plain.promoting(role)),
            _ => None,
        }
    }
}

/// Moves sort alphabetically by their UCI notation, which breaks every tie the same way.
impl Ord for Move {
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |m: &Self| (m.from, m.to, m.promotion.map(Role::letter));
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Move {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// UCI notation.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)?;
        match self.promotion {
            Some(role) => write!(f, "{}", role.letter().to_ascii_lowercase()),
            None => Ok(()),
        }
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
