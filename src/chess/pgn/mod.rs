//! Portable Game Notation: games with their comments and side lines, as other programs write them.
//!
//! A text becomes [`tokens`], those are [`split`] into games, and each game's moves are played into a
//! [`Tree`]. A fault stays within its game.

mod letters;
mod movetext;
mod note;
mod split;
#[cfg(test)]
mod tests;
mod tokens;
mod tree;
mod write;

pub use note::Note;
pub use tree::{Node, Tree};
pub use write::write;

use super::notation::LineError;
use super::{BoardError, Lexicon, Role, fold};

/// How many side lines may stand one inside another.
pub const MOST_DEPTH: usize = 200;
/// How many moves, comments, signs and brackets one game may have. By the rules, none has 18,000 moves,
/// counting those of both sides.
pub const MOST_TOKENS: usize = 50_000;

/// Games with other rules, whose moves may look legal and mean something else.
const VARIANTS: [&str; 10] = [
    "antichess",
    "atomic",
    "crazyhouse",
    "giveaway",
    "horde",
    "king of the hill",
    "losers",
    "racing kings",
    "suicide",
    "three check",
];

/// One game, or one chapter of a study.
#[derive(Debug)]
pub struct PgnGame {
    /// Where it starts in the text.
    pub offset: usize,
    pub tags: Vec<(String, String)>,
    pub tree: Result<Tree, PgnFault>,
    /// What `R` was taken for, where the text does not show its language and the reading is in doubt.
    pub guessed: Option<Role>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PgnFault {
    pub offset: usize,
    pub kind: FaultKind,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FaultKind {
    Board(BoardError),
    /// A move that is illegal, ambiguous or unreadable.
    Move(Box<LineError>),
    /// A move or a pass that would leave a king to be taken.
    KingLeftInCheck,
    BadTag,
    OpenComment,
    OpenVariation,
    StrayBracket,
    TooDeep,
    TooLong,
}

impl PgnGame {
    /// A tag's value, unless it is empty or PGN's `?` for unknown.
    pub fn tag(&self, name: &str) -> Option<&str> {
        tag(&self.tags, name)
    }

    /// The name of the variant that it is a game of, if that is not chess.
    pub fn other_rules(&self) -> Option<&str> {
        self.tag("Variant").filter(|variant| VARIANTS.contains(&&*fold(variant)))
    }
}

fn tag<'a>(tags: &'a [(String, String)], name: &str) -> Option<&'a str> {
    let (_, value) = tags.iter().find(|(its, _)| its.eq_ignore_ascii_case(name))?;
    Some(value.trim()).filter(|value| value.contains(|c| !"?.- ".contains(c)))
}

/// The games of a text. Each is read in the one of `lexicons` whose piece letters it uses; the first
/// should be English, which is PGN's standard and wins a tie.
pub fn read<'a>(text: &'a str, lexicons: &'a [&'a Lexicon]) -> impl Iterator<Item = PgnGame> + 'a {
    let in_file = letters::used(tokens::PgnTokens::new(text).map(|(_, token)| token));
    split::games(text).filter_map(move |game| {
        let in_game = letters::used(game.movetext.iter().map(|(_, token)| token.clone()));
        let candidates = letters::candidates(lexicons, in_game, in_file);
        let mut trees: Vec<_> = candidates.iter().map(|lexicon| movetext::play(&game, lexicon)).collect();
        let best = (0..trees.len())
            .min_by_key(|&at| trees[at].as_ref().map_or(usize::MAX, |tree| tree.cuts.len()))?;
        let tree = trees.swap_remove(best);
        let in_doubt = best > 0 || trees.iter().any(Result::is_ok);
        let guessed = candidates[best].role_of_letter('R').filter(|_| in_doubt);
        Some(PgnGame { offset: game.offset, tags: game.tags, tree, guessed })
    })
}
