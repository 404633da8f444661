//! A tree of moves as steps: a puzzle, which asks for one side's moves, or a walk through a game.

use super::side_lines::{Alternative, ChapterKind};
use super::steps::{Ask, ImportedBoard, Steps};
use super::{mates, prose};
use crate::chess::pgn::{Node, Tree};
use crate::chess::{Move, Side};
use crate::search::mate::MateIn;
use crate::text::msg;

/// The most moves that a walk plays between one board and the next.
const STRIDE: usize = 6;

#[derive(Clone, Copy)]
pub(super) enum Purpose {
    Puzzle { learner: Side, chapter_kind: ChapterKind },
    Walk,
}

pub(super) fn add(tree: &Tree, purpose: Purpose, steps: &mut Steps) {
    let mut sequence = Sequence { tree, purpose, steps, defences: Vec::new() };
    let mut opening = ImportedBoard::of(tree.root().after);
    opening.show(&tree.root().note);
    sequence.follow(opening, &tree.line(tree.root()).collect::<Vec<_>>());
    let mut waiting = Vec::new();
    loop {
        waiting.extend(sequence.defences.drain(..).rev());
        let Some(first) = waiting.pop() else { return };
        let lang = sequence.steps.context.lang;
        let heading =
            msg!("import-other-defence", side = first.before.turn(), played = prose::name(first, lang));
        sequence.steps.heading = Some(heading.plain(lang));
        sequence.follow(
            ImportedBoard::of(first.before),
            &std::iter::once(first).chain(tree.line(first)).collect::<Vec<_>>(),
        );
    }
}

struct Sequence<'a, 'b, 'c> {
    tree: &'a Tree,
    purpose: Purpose,
    steps: &'b mut Steps<'c>,
    /// The opponent's side lines that have come up, each a puzzle to follow this one.
    defences: Vec<&'a Node>,
}

impl<'a> Sequence<'a, '_, '_> {
    fn follow(&mut self, mut shown: ImportedBoard, line: &[&'a Node]) {
        let mut rest = line;
        let mut has_asked = false;
        while let Some(&node) = rest.first() {
            shown.show(&node.lead);
            let used;
            (shown, used) = if self.asks(node) {
                let covered = if has_asked { None } else { self.at_once(rest) };
                has_asked = true;
                let (ask, used) = covered.unwrap_or_else(|| self.one_move(rest));
                (self.ask(shown, ask, &rest[..used]), used)
            } else {
                (self.play(shown, node), 1)
            };
            rest = &rest[used..];
        }
        if self.steps.count == 0
            || shown.says_something()
            || !shown.played.is_empty()
            || self.steps.heading.is_some()
        {
            self.steps.explain(shown);
        }
    }

    fn asks(&self, node: &Node) -> bool {
        node.m.is_some()
            && match self.purpose {
                Purpose::Puzzle { learner, .. } => node.before.turn() == learner,
                Purpose::Walk => node.is_praised() || node.after.is_checkmate(),
            }
    }

    /// One question that covers all the rest of a puzzle, and how many moves of `line` that is. `None`
    /// if something along the way, such as a comment, needs a step of its own.
    fn at_once(&mut self, line: &[&'a Node]) -> Option<(Ask, usize)> {
        let tree = self.tree;
        let position = line.first()?.before;
        let moves: Vec<Move> = line.iter().map(|node| node.m).collect::<Option<_>>()?;
        let inner = &line[..line.len() - 1];
        let later = || line.iter().step_by(2).skip(1).flat_map(|node| tree.instead_of(node));
        if matches!(self.purpose, Purpose::Walk)
            || inner.iter().any(|node| !node.note.text.is_empty())
            || line.iter().skip(1).any(|node| !node.lead.is_empty())
            || later().any(|other| prose::has_comments(tree, other))
        {
            return None;
        }
        let is_plain = inner.iter().all(|node| node.note.is_empty()) && later().next().is_none();
        let mate = mates::forced(&position, &moves, self.steps).map(Ask::Mate);
        Some((mate.or_else(|| is_plain.then(|| Ask::line(moves)))?, line.len()))
    }

    /// The question for the first move of `line`. A last reply that needs no step of its own goes with it.
    fn one_move(&self, line: &[&'a Node]) -> (Ask, usize) {
        if line[0].after.is_checkmate() {
            return (Ask::Mate(MateIn(1)), 1);
        }
        let mut moves: Vec<Move> = line.iter().map_while(|node| node.m).collect();
        let also = mates::other_keys(&line[0].before, &moves, self.steps);
        let is_bare = |reply: &Node| reply.note.is_empty() && self.tree.instead_of(reply).next().is_none();
        let closes = matches!(line, [own, reply] if !own.note.draws() && is_bare(reply) && !self.asks(reply));
        moves.truncate(if closes { 2 } else { 1 });
        let used = moves.len();
        (Ask::Line { moves, also }, used)
    }

    /// Adds the step that asks for `nodes`, and gives the board that the next step starts from.
    fn ask(&mut self, shown: ImportedBoard, ask: Ask, nodes: &[&'a Node]) -> ImportedBoard {
        let tree = self.tree;
        let lang = self.steps.context.lang;
        let (drawn, told): (Vec<&Node>, Vec<&Node>) = nodes.iter().partition(|node| node.note.draws());
        let mut after: Vec<String> =
            told.iter().map(|node| node.note.text.clone()).filter(|text| !text.is_empty()).collect();
        let mut alternatives = Vec::new();
        let chapter_kind = if let Purpose::Puzzle { chapter_kind, .. } = self.purpose {
            chapter_kind
        } else {
            ChapterKind::Game
        };
        for other in tree.instead_of(nodes[0]) {
            match nodes[0]
                .m
                .and_then(|main| Alternative::of(tree, other, main, chapter_kind, &self.steps.context))
            {
                Some(alternative) => alternatives.push(alternative),
                None => after.push(prose::line(tree, other, lang)),
            }
        }
        self.defences.extend(nodes.iter().skip(1).step_by(2).flat_map(|reply| tree.instead_of(reply)));
        let is_single = nodes.len() == 1 && matches!(ask, Ask::Line { .. });
        self.steps.add(shown, ask, &alternatives, after);
        // Drawings belong on the board after their move, so each has a step of its own.
        for node in drawn {
            let mut shown = if is_single {
                ImportedBoard::of(node.after)
            } else {
                ImportedBoard { played: Vec::from_iter(node.m), ..ImportedBoard::of(node.before) }
            };
            shown.show(&node.note);
            self.steps.explain(shown);
        }
        ImportedBoard::of(nodes[nodes.len() - 1].after)
    }

    /// Plays a move that is not asked for, first showing what was said before it.
    fn play(&mut self, mut shown: ImportedBoard, node: &'a Node) -> ImportedBoard {
        let passes = node.m.is_none() && !shown.played.is_empty();
        if shown.says_something() || shown.played.len() == STRIDE || passes {
            self.steps.explain(std::mem::replace(&mut shown, ImportedBoard::of(node.before)));
        }
        match node.m {
            Some(m) => shown.played.push(m),
            None => shown = ImportedBoard::of(node.after),
        }
        let tree = self.tree;
        let lang = self.steps.context.lang;
        let is_walk = matches!(self.purpose, Purpose::Walk);
        if is_walk && node.signs().next().is_some() {
            shown.words.push(prose::label(node, true, lang));
        }
        shown.show(&node.note);
        if is_walk {
            let told = |other| msg!("import-instead", line = prose::line(tree, other, lang)).plain(lang);
            shown.words.extend(tree.instead_of(node).map(told));
        } else {
            self.defences.extend(tree.instead_of(node));
        }
        shown
    }
}
