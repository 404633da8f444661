//! A language's letters and words for chess. Whatever reads or writes notation takes them as an argument.

use super::{Role, Side, Wing};

/// Every entry is held as [`super::fold`] gives it, in lower case and without accents. An entry may be a
/// phrase, such as "en passant".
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
    /// What joins one move or piece to the next.
    pub and: Vec<String>,
    /// What comes before the piece that moves: "take it with the rook".
    pub with: Vec<String>,
    pub promote: Vec<String>,
}

impl Lexicon {
    pub fn letter(&self, role: Role) -> char {
        self.letters[role as usize]
    }

    /// The role that a letter stands for, in either case. The language's own letters come first, so
    /// `R` is the king in Portuguese and Spanish, and then the English ones.
    pub fn role_of_letter(&self, letter: char) -> Option<Role> {
        let capital = letter.to_ascii_uppercase();
        let own = Role::ALL.into_iter().find(|&role| self.letter(role) == capital);
        own.or_else(|| Role::ALL.into_iter().find(|role| role.letter() == capital))
    }

    /// The role that a folded word names.
    pub fn role(&self, word: &str) -> Option<Role> {
        self.roles.iter().find(|(its, _)| its == word).map(|&(_, role)| role)
    }

    /// The side that a folded word names.
    pub fn side(&self, word: &str) -> Option<Side> {
        self.sides.iter().find(|(its, _)| its == word).map(|&(_, side)| side)
    }

    pub fn side_name(&self, side: Side) -> &str {
        self.sides.iter().find(|&&(_, its)| its == side).map_or(side.name(), |(word, _)| word)
    }
}
