//! A language's letters and words for chess, as a value that notation is given.

use super::{Role, Side, Wing};

/// Every word is held as [`super::fold`] gives it, and may be several words long.
#[derive(Clone, Debug)]
pub struct Lexicon {
    /// The capital of each role, in the order of [`Role::ALL`].
    pub letters: [char; 6],
    pub roles: Vec<(String, Role)>,
    pub sides: Vec<(String, Side)>,
    /// The adjectives: `short`, `queenside`, `grande`.
    pub wings: Vec<(String, Wing)>,
    pub castle: Vec<String>,
    pub takes: Vec<String>,
    pub en_passant: Vec<String>,
    /// Words that a spoken move may hold and does not need: `to`, `the`, `from`, `check`.
    pub fillers: Vec<String>,
}

impl Lexicon {
    pub fn letter(&self, role: Role) -> char {
        self.letters[role as usize]
    }
}
