//! A tree of moves as steps: a puzzle, a repertoire or a game to guess, which ask for one side's moves, or a walk.

use super::questions::{self, QuizReplies};
use super::side_lines::{Alternative, ChapterKind, Opinion};
use super::steps::{Ask, ImportedBoard, Steps};
use super::{mates, prose};
use crate::chess::pgn::{Node, Quiz, Tree};
use crate::chess::{Move, Side};
use crate::search::mate::MateIn;
use crate::text::msg;

/// The most moves that a walk plays between one board and the next.
const STRIDE: usize = 6;

#[derive(Clone, Copy)]
pub(super) enum Purpose {
    Puzzle {
        learner: Side,
        chapter_kind: ChapterKind,
    },
    Guess {
        learner: Side,
    },
    Repertoire {
        learner: Side,
    },
    /// It asks only for what its annotator has praised, and for a mate.
    Walk,
    /// It asks nothing.
    Show,
}

impl Purpose {
    pub fn learner(self) -> Option<Side> {
        match self {
            Self::Puzzle { learner, .. } | Self::Guess { learner } | Self::Repertoire { learner } => {
                Some(learner)
            }
            Self::Walk | Self::Show => None,
        }
    }

    /// Whether the side lines are played after the main one. Otherwise they are told in words.
    fn plays_side_lines(self) -> bool {
        matches!(self, Self::Puzzle { .. } | Self::Repertoire { .. })
    }
}

/// The moves of a chapter whose opening comment has been shown already.
pub(super) fn show(tree: &Tree, steps: &mut Steps) {
    let mut sequence = Sequence { tree, purpose: Purpose::Show, steps, branches: Vec::new() };
    sequence.follow(ImportedBoard::of(tree.root().after), None, &tree.line(tree.root()).collect::<Vec<_>>());
}

pub(super) fn add(tree: &Tree, purpose: Purpose, steps: &mut Steps) {
    let mut sequence = Sequence { tree, purpose, steps, branches: Vec::new() };
    let mut opening = ImportedBoard::of(tree.root().after);
    opening.show(&tree.root().note);
    sequence.follow(opening, tree.root().note.quiz.as_deref(), &tree.line(tree.root()).collect::<Vec<_>>());
    let mut waiting = Vec::new();
    loop {
        waiting.extend(sequence.branches.drain(..).rev());
        let Some(first) = waiting.pop() else { return };
        sequence.branch(first);
    }
}

struct Sequence<'a, 'b, 'c> {
    tree: &'a Tree,
    purpose: Purpose,
    steps: &'b mut Steps<'c>,
    /// The side lines that have come up, each to be played after this line.
    branches: Vec<&'a Node>,
}

impl<'a> Sequence<'a, '_, '_> {
    /// Plays the first move of a side line, and goes on from there.
    fn branch(&mut self, first: &'a Node) {
        let lang = self.steps.context.lang;
        let side = first.before.turn();
        let played = prose::name(first, lang);
        let heading = if self.purpose.learner() == Some(side) {
            msg!("import-other-choice", played = played)
        } else {
            msg!("import-other-defence", side = side, played = played)
        };
        self.steps.heading = Some(heading.plain(lang));
        let mut shown = ImportedBoard::of(first.before);
        shown.show(&first.lead);
        shown = self.play(shown, first);
        // An opening is known by the moves that lead to it.
        if let (Purpose::Repertoire { .. }, Some(played)) = (self.purpose, self.tree.path(first)) {
            shown = ImportedBoard { board: self.tree.root().after, played, ..shown };
        }
        self.follow(shown, first.note.quiz.as_deref(), &self.tree.line(first).collect::<Vec<_>>());
    }

    /// `quiz` is a question on the first move of `line`.
    fn follow(&mut self, mut shown: ImportedBoard, mut quiz: Option<&'a Quiz>, line: &[&'a Node]) {
        let mut rest = line;
        let mut has_asked = false;
        loop {
            let next = rest.first().copied();
            if let Some(node) = next {
                shown.show(&node.lead);
            }
            let asked = quiz
                .and_then(|quiz| questions::read(quiz, &mut shown, next.and_then(|node| node.m), self.steps));
            let used;
            (shown, used) = match (asked, next) {
                (Some((m, told)), Some(node)) if node.m == Some(m) => {
                    (self.ask(shown, self.one_move(&rest[..1]).0, &rest[..1], told), 1)
                }
                // The game went another way, or has ended.
                (Some((m, told)), _) => {
                    let position = shown.position();
                    self.steps.add(shown, Ask::line(vec![m]), &told.others, told.after);
                    (ImportedBoard::of(position), 0)
                }
                (None, Some(node)) if self.asks(node) => {
                    let covered = if has_asked { None } else { self.at_once(rest) };
                    has_asked = true;
                    let (ask, used) =
                        covered.or_else(|| self.by_heart(rest)).unwrap_or_else(|| self.one_move(rest));
                    (self.ask(shown, ask, &rest[..used], QuizReplies::default()), used)
                }
                (None, Some(node)) => (self.play(shown, node), 1),
                (None, None) => break,
            };
            quiz = rest[..used].last().and_then(|node| node.note.quiz.as_deref());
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
                Purpose::Repertoire { learner } => node.before.turn() == learner && !node.is_blamed(),
                // There is nothing to learn from guessing a mistake, or the only legal move.
                Purpose::Guess { learner } => {
                    node.before.turn() == learner && !node.is_blamed() && node.before.count_moves() > 1
                }
                Purpose::Walk => node.is_praised() || node.after.is_checkmate(),
                Purpose::Show => false,
            }
    }

    /// In a repertoire, the moves up to the next comment or choice of the learner's, and how many those are.
    fn by_heart(&self, line: &[&'a Node]) -> Option<(Ask, usize)> {
        let is_silent = |node: &Node| node.note.is_empty() && node.m.is_some();
        let goes_on = |three: &&[&Node]| {
            is_silent(three[0])
                && is_silent(three[1])
                && three[2].m.is_some()
                && !three[2].is_blamed()
                && self.tree.instead_of(three[2]).next().is_none()
        };
        let used = 1 + 2 * line.windows(3).step_by(2).take_while(goes_on).count();
        let moves = line[..used].iter().filter_map(|node| node.m).collect();
        let ask = Ask::Line { moves, also: Vec::new(), flag: Some("exact") };
        matches!(self.purpose, Purpose::Repertoire { .. }).then_some((ask, used))
    }

    /// One question that covers all the rest of a puzzle, and how many moves of `line` that is. `None`
    /// if something along the way, such as a comment, needs a step of its own.
    fn at_once(&mut self, line: &[&'a Node]) -> Option<(Ask, usize)> {
        let tree = self.tree;
        let position = line.first()?.before;
        let moves: Vec<Move> = line.iter().map(|node| node.m).collect::<Option<_>>()?;
        let inner = &line[..line.len() - 1];
        let later = || line.iter().step_by(2).skip(1).flat_map(|node| tree.instead_of(node));
        if !matches!(self.purpose, Purpose::Puzzle { .. })
            || inner.iter().any(|node| !node.note.text.is_empty() || node.note.quiz.is_some())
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
        if let Purpose::Guess { .. } = self.purpose {
            return (
                Ask::Line { moves: Vec::from_iter(line[0].m), also: Vec::new(), flag: Some("guess") },
                1,
            );
        }
        let mut moves: Vec<Move> = line.iter().map_while(|node| node.m).collect();
        let also = mates::other_keys(&line[0].before, &moves, self.steps);
        let is_bare = |reply: &Node| reply.note.is_empty() && self.tree.instead_of(reply).next().is_none();
        let closes = matches!(line, [own, reply] if !own.note.draws() && is_bare(reply) && !self.asks(reply));
        moves.truncate(if closes { 2 } else { 1 });
        let used = moves.len();
        (Ask::Line { moves, also, flag: None }, used)
    }

    /// Adds the step that asks for `nodes`, and gives the board that the next step starts from.
    fn ask(
        &mut self,
        shown: ImportedBoard,
        ask: Ask,
        nodes: &[&'a Node],
        told: QuizReplies,
    ) -> ImportedBoard {
        let tree = self.tree;
        let lang = self.steps.context.lang;
        let QuizReplies { others: mut alternatives, mut after } = told;
        let (drawn, worded): (Vec<&Node>, Vec<&Node>) = nodes.iter().partition(|node| node.note.draws());
        after.extend(worded.iter().map(|node| node.note.text.clone()).filter(|text| !text.is_empty()));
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
                // A repertoire's second choice gets steps of its own later, so its moves are not shown here.
                Some(alternative)
                    if matches!(self.purpose, Purpose::Repertoire { .. }) && !other.is_blamed() =>
                {
                    alternatives.push(Alternative {
                        opinion: Opinion::Right,
                        afterword: String::new(),
                        ..alternative
                    });
                    self.branches.push(other);
                }
                // What an annotator suggests need not be as good, so the judge grades it.
                Some(_) if matches!(self.purpose, Purpose::Guess { .. }) && !other.is_praised() => {
                    after.push(msg!("import-instead", line = prose::line(tree, other, lang)).plain(lang));
                }
                Some(alternative) => alternatives.push(alternative),
                None => after.push(prose::line(tree, other, lang)),
            }
        }
        self.branches.extend(nodes.iter().skip(1).step_by(2).flat_map(|reply| tree.instead_of(reply)));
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
        let is_walk = !self.purpose.plays_side_lines();
        if is_walk && node.signs().next().is_some() {
            shown.words.push(prose::label(node, true, lang));
        }
        shown.show(&node.note);
        if is_walk {
            let told = |other| msg!("import-instead", line = prose::line(tree, other, lang)).plain(lang);
            shown.words.extend(tree.instead_of(node).map(told));
        } else {
            self.branches.extend(tree.instead_of(node));
        }
        shown
    }
}
