//! Portable Game Notation: games with their comments and side lines, as other programs write them.
//!
//! A text becomes [`tokens`], those are [`split`] into games, and each game's moves are played into a
//! [`Tree`]. A fault stays within its game.

mod letters;
mod markup;
mod movetext;
mod note;
mod quiz;
mod split;
#[cfg(test)]
mod tests;
mod tokens;
mod tree;
mod write;

pub use markup::plain;
pub use note::Note;
pub use quiz::Quiz;
pub use tree::{Node, Tree};
pub use write::write;

use super::notation::LineError;
use super::{BoardError, Lexicon, Role, Side, fold};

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
    /// Where its moves cannot be played: its position and its opening comment alone.
    pub opening: Option<Tree>,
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
    /// The first move has the number of that side's, and it is the other's turn.
    WrongTurn(Side),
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

    /// Whether it is a game of Chess960, under any of that game's names.
    pub fn is_shuffled(&self) -> bool {
        self.tag("Variant").map(fold).is_some_and(|name| {
            ["960", "fischer", "wild/fr", "freestyle"].iter().any(|part| name.contains(part))
        })
    }
}

fn tag<'a>(tags: &'a [(String, String)], name: &str) -> Option<&'a str> {
    let (_, value) = tags.iter().find(|(its, _)| its.eq_ignore_ascii_case(name))?;
    Some(value.trim()).filter(|value| value.contains(|c| !"?.- ".contains(c)))
}

/// The `Event` of each game that names no players, as the chapters of a study do not. No move is played.
pub fn chapter_events(text: &str) -> impl Iterator<Item = String> {
    let games = split::games(text).filter(|game| tag(&game.tags, "White").is_none());
    games.filter_map(|game| tag(&game.tags, "Event").map(str::to_owned))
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
        let opening = tree.is_err().then(|| movetext::opening(&game, lexicons[0])).flatten();
        Some(PgnGame { offset: game.offset, tags: game.tags, tree, opening, guessed })
    })
}
