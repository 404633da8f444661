//! What a file makes of a move that it gives in place of the learner's.
//!
//! `feedback` makes a move wrong, and a comment may as well say "this wins too". Words are not read here,
//! so a move is called wrong only on other evidence.

use super::prose;
use crate::chess::pgn::{Node, Tree};
use crate::chess::{Move, Position};
use crate::exercise::Context;
use crate::search::Budget;
use crate::search::exchange::{self, Depth};
use crate::text::msg;

/// What an unmarked side line means in a kind of chapter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Custom {
    /// An annotator's choice, which may be as good as the move of the game.
    Game,
    /// A second solution if it is bare, in a puzzle that explains nothing.
    Plain,
    /// Anything, in a puzzle whose moves are explained.
    Explained,
    /// Usually a wrong answer, in a study exported before Lichess marked its interactive chapters.
    OldStudy,
    /// A wrong answer, as Lichess takes it.
    Interactive,
}

/// Where side lines open with the same move, the first of these that any has stands.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Opinion {
    Right,
    Wrong,
    /// The teacher is told that it was taken for wrong.
    LikelyWrong,
    /// Neither right nor wrong, unless the tutor can tell.
    Open,
}

/// Another move that the file gives in place of the one asked for.
pub(super) struct Alternative {
    pub m: Move,
    pub opinion: Opinion,
    /// What to tell a learner who plays it, if it is wrong.
    pub feedback: String,
    /// What to say of it afterwards, if it is not.
    pub afterword: String,
}

impl Alternative {
    /// The side line that opens with `first`, instead of `main`. One that opens with a pass is none.
    pub fn of(tree: &Tree, first: &Node, main: Move, custom: Custom, context: &Context) -> Option<Self> {
        let m = first.m?;
        let lang = context.lang;
        let reply = prose::reply(tree, first, lang);
        let line = prose::line(tree, first, lang);
        let is_bare = !prose::has_comments(tree, first)
            && tree.line(first).last().unwrap_or(first).signs().all(|sign| sign.starts_with('!'));
        let opinion = marked(tree, first).unwrap_or_else(|| match custom {
            Custom::Game => Opinion::Right,
            Custom::Plain if is_bare => Opinion::Right,
            Custom::Interactive => Opinion::Wrong,
            Custom::OldStudy => Opinion::LikelyWrong,
            _ if misses_a_win(&first.before, m, main, context.budget) => Opinion::LikelyWrong,
            _ => Opinion::Open,
        });
        let (feedback, afterword) = match reply.is_empty() {
            true => (msg!("import-marked-wrong", played = line).when(first.is_blamed()), None),
            false => (Some(reply.into()), Some(msg!("import-instead", line = line))),
        };
        let [feedback, afterword] =
            [feedback, afterword].map(|words| words.map(|words| words.plain(lang)).unwrap_or_default());
        Some(Self { m, opinion, feedback, afterword })
    }
}

/// By the signs on its first move, or else by who stands to win where it ends.
fn marked(tree: &Tree, first: &Node) -> Option<Opinion> {
    let is_good = match (first.is_praised(), first.is_blamed()) {
        (false, false) => {
            let last = tree.line(first).last().unwrap_or(first);
            last.favours()? == first.before.turn()
        }
        (praised, _) => praised,
    };
    Some(if is_good { Opinion::Right } else { Opinion::Wrong })
}

/// Whether `main` wins material or mates, and `m` does neither.
fn misses_a_win(position: &Position, m: Move, main: Move, budget: &Budget) -> bool {
    let wins = |m| exchange::after(position, m, Depth::Combination, budget).ok().map(|its| its.gain.wins());
    wins(main) == Some(true) && wins(m) == Some(false)
}
