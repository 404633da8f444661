//! A game with its side lines. The nodes lie in one list, so that no depth can overflow the stack.

use std::collections::BTreeSet;

use super::tokens::GLYPHS;
use super::{Note, PgnFault};
use crate::chess::{Move, Position, Rights, Side};

#[derive(Clone, Debug)]
pub struct Tree {
    /// The root comes first.
    pub(super) nodes: Vec<Node>,
    /// Why side lines were cut short. What followed is kept as words in the note before the cut.
    pub cuts: Vec<PgnFault>,
    /// The broken tags and stray brackets that it was read in spite of.
    pub slips: Vec<PgnFault>,
    /// Castlings that the `FEN` tag stated, though their king or rook is not at home.
    pub dropped_rights: Rights,
}

/// A move and what was said of it; or the root, which has the opening comment.
#[derive(Clone, Debug)]
pub struct Node {
    /// None for the root and for a null move.
    pub m: Option<Move>,
    pub before: Position,
    pub after: Position,
    /// What was said before the first move of a side line.
    pub lead: Note,
    pub note: Note,
    pub nags: Vec<u8>,
    pub(super) parent: usize,
    /// The line's own next move comes first.
    pub(super) children: Vec<usize>,
}

impl Node {
    pub(super) fn new(parent: usize, before: Position, m: Option<Move>, after: Position) -> Self {
        let (lead, note) = Default::default();
        Self { m, before, after, lead, note, nags: Vec::new(), parent, children: Vec::new() }
    }

    /// Whether it is marked `!` or `!!`.
    pub fn is_praised(&self) -> bool {
        self.nags.iter().any(|nag| matches!(nag, 1 | 3))
    }

    /// Whether it is marked `?`, `??` or `?!`.
    pub fn is_blamed(&self) -> bool {
        self.nags.iter().any(|nag| matches!(nag, 2 | 4 | 6))
    }

    /// The side that its glyphs say is clearly better.
    pub fn favours(&self) -> Option<Side> {
        self.nags.iter().find_map(|nag| match nag {
            16 | 18 | 20 => Some(Side::White),
            17 | 19 | 21 => Some(Side::Black),
            _ => None,
        })
    }

    /// The signs of those of its glyphs that have one: `!?`, `+-`.
    pub fn signs(&self) -> impl Iterator<Item = &'static str> {
        let sign = |nag: &u8| GLYPHS.iter().find(|(_, number)| number == nag).map(|&(sign, _)| sign);
        self.nags.iter().filter_map(sign)
    }
}

impl Tree {
    pub fn root(&self) -> &Node {
        &self.nodes[0]
    }

    /// The names of the commands in its comments that were not understood, each once.
    pub fn unknown_commands(&self) -> BTreeSet<&str> {
        let notes = self.nodes.iter().flat_map(|node| [&node.lead, &node.note]);
        notes.flat_map(|note| &note.unknown).map(String::as_str).collect()
    }

    /// The moves that lead from the start to `node`, and its own. `None` if one of them is a pass.
    pub fn path(&self, node: &Node) -> Option<Vec<Move>> {
        let back = std::iter::successors(Some(node), |node| Some(&self.nodes[node.parent]));
        let moves: Vec<Move> = back
            .take_while(|&node| !std::ptr::eq(node, self.root()))
            .map(|node| node.m)
            .collect::<Option<_>>()?;
        Some(moves.into_iter().rev().collect())
    }

    /// Every move of every line.
    pub fn moves(&self) -> &[Node] {
        &self.nodes[1..]
    }

    fn children<'a>(&'a self, node: &'a Node) -> impl Iterator<Item = &'a Node> {
        node.children.iter().map(|&child| &self.nodes[child])
    }

    /// The first move of each side line that is given instead of `node`. There are none if `node` itself
    /// opens a side line, so that each is listed only once.
    pub fn instead_of<'a>(&'a self, node: &'a Node) -> impl Iterator<Item = &'a Node> {
        let mut choices = self.children(&self.nodes[node.parent]);
        let leads = choices.next().is_some_and(|first| std::ptr::eq(first, node));
        choices.take_while(move |_| leads)
    }

    /// The moves that follow `node` in its own line.
    pub fn line<'a>(&'a self, node: &'a Node) -> impl Iterator<Item = &'a Node> {
        std::iter::successors(self.children(node).next(), |node| self.children(node).next())
    }
}
