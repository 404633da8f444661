//! Judging a side line that a file gives in place of the learner's move: is it right or wrong?
//!
//! Listing a move under a step's `feedback` marks it as wrong, but its comment may just as well say
//! "this wins too". Comments are not interpreted here, so a move is called wrong only on other evidence,
//! such as a `?` or the kind of chapter.

use super::prose;
use crate::chess::pgn::{Node, Tree};
use crate::chess::{Move, Position};
use crate::exercise::Context;
use crate::search::Budget;
use crate::search::exchange::{self, Depth};
use crate::text::msg;

/// The kind of chapter, which decides what a side line means when no sign such as `!` or `?` says.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ChapterKind {
    /// In an annotated game, it is the annotator's suggestion, and may be as good as the move played.
    Game,
    /// In a puzzle that explains nothing, it is a second solution, provided that it has no comments either.
    Plain,
    /// In a puzzle whose moves are explained, it may be right or wrong.
    Explained,
    /// In a study exported before Lichess marked its interactive chapters, it is usually a wrong answer.
    OldStudy,
    /// In an interactive chapter, it is a wrong answer, as it is on Lichess.
    Interactive,
}

/// What the file thinks of a move. If several side lines open with the same move and disagree, the
/// opinion that comes first in this list wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Opinion {
    Right,
    Wrong,
    /// Treated as wrong, but on weak evidence, so the teacher is told.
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
    /// The alternative that the side line opening with `first` offers to the move `main`. `None` if it
    /// opens with a pass.
    pub fn of(
        tree: &Tree,
        first: &Node,
        main: Move,
        chapter_kind: ChapterKind,
        context: &Context,
    ) -> Option<Self> {
        let m = first.m?;
        let lang = context.lang;
        let reply = prose::reply(tree, first, lang);
        let line = prose::line(tree, first, lang);
        let is_bare = !prose::has_comments(tree, first)
            && tree.line(first).last().unwrap_or(first).signs().all(|sign| sign.starts_with('!'));
        let opinion = marked(tree, first).unwrap_or_else(|| match chapter_kind {
            ChapterKind::Game => Opinion::Right,
            ChapterKind::Plain if is_bare => Opinion::Right,
            ChapterKind::Interactive => Opinion::Wrong,
            ChapterKind::OldStudy => Opinion::LikelyWrong,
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

/// The opinion that a side line's signs give: `!` or `?` on its first move, or else an evaluation such
/// as `+-` on its last.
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
