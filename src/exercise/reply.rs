//! All that the tutor has to say about a line.

use super::idea::{self, Point};
use super::{Idea, PendingPromotion, PlayedBy, Ply, Reason, Verdict};
use crate::chess::{Bitboard, Board, Move, Square};
use crate::text::{Diagram, Text, Tone, Word, msg};

/// How a list of squares stands after a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    /// What all the lines so far have not given.
    pub missing: Bitboard,
    /// The last line's strays.
    pub extra: Bitboard,
}

/// How many of the items given for a list, in all its lines so far, were right and how many wrong.
pub(super) struct Weights {
    pub right: usize,
    pub wrong: usize,
    /// How many wrong items there are to give.
    pub could_be_wrong: usize,
}

/// What a line said, whatever its spelling. A teacher's `feedback` is matched on this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// A move on that board, legal or not.
    Move(Board, Move),
    Square(Square),
    Word(Word),
    Number(usize),
}

/// What a line turned out to be. Each case has one of the six [`Verdict`]s.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    Right,
    /// A good move, with more to play.
    Advance,
    /// A move of a game that goes on, which only the result will judge.
    Played,
    /// A part of one answer, such as some squares of a list.
    Partial,
    /// True, but not the whole truth: "check" of a checkmate.
    HalfTruth {
        follow_up: Text,
    },
    /// A good move where there is a better.
    SecondBest,
    /// No mistake, but the task cannot be finished from here. It may be `partial`, or a whole move.
    DeadEnd {
        partial: bool,
    },
    /// The most basic reason first.
    Wrong(Vec<Reason>),
    Illegal(Vec<Reason>),
    /// A mistake that ends a list without solving it: nothing in it was right, or it was a guess at everything.
    Guess {
        illegal: bool,
        reasons: Vec<Reason>,
    },
    Unclear,
    /// A pawn's move to the last rank that lacks only its piece.
    NeedsPromotion(Move),
    /// The search ran out of budget.
    Undecided,
    /// Not the teacher's move, though the engine has nothing against it. It is wrong only if the
    /// teacher has feedback on it.
    Unforeseen,
    /// Not the teacher's move, though the engine has shown that it is as good. The board stays as it was, and in
    /// a test it scores.
    AsGood,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    pub finding: Finding,
    pub message: Text,
    /// What was right in a line that was wrong.
    pub praise: Text,
    /// Boards that show what the message says.
    pub diagrams: Vec<Diagram>,
    /// Whether the step is over: at `Right`, and when a list with a stray in it is complete.
    pub ended: bool,
    /// The mistakes in the line.
    pub meanings: Vec<Meaning>,
    pub tally: Option<Tally>,
    /// The legal move that was read.
    pub read: Option<Move>,
    /// The learner's moves, and then the tutor's answer or the refutation.
    pub played: Vec<Ply>,
    /// The tactics that have solved the step, the main one first.
    pub ideas: Vec<Idea>,
    /// The tactic that a wrong move has missed. It is stored, and not told.
    pub missed: Option<Idea>,
    /// Where one move has solved the step: that move, and the play by which it wins material.
    pub winning: Vec<Move>,
}

impl Reply {
    pub fn new(finding: Finding, message: Text) -> Self {
        Self {
            ended: finding == Finding::Right,
            finding,
            message,
            praise: Text::default(),
            diagrams: Vec::new(),
            meanings: Vec::new(),
            tally: None,
            read: None,
            played: Vec::new(),
            ideas: Vec::new(),
            missed: None,
            winning: Vec::new(),
        }
    }

    pub fn right(message: Text) -> Self {
        Self::new(Finding::Right, message)
    }

    pub fn advance(message: Text) -> Self {
        Self::new(Finding::Advance, message)
    }

    pub fn partial(message: Text) -> Self {
        Self::new(Finding::Partial, message)
    }

    /// There is no way to say "wrong" without a reason.
    pub fn wrong(reason: Reason) -> Self {
        Self::mistake(Finding::Wrong, vec![reason])
    }

    /// A `Finding::Wrong` or `Finding::Illegal` reply that says each of its reasons.
    pub fn mistake(finding: fn(Vec<Reason>) -> Finding, reasons: Vec<Reason>) -> Self {
        let message = reasons.iter().map(|reason| reason.text.clone()).collect();
        Self::new(finding(reasons), message)
    }

    pub fn unclear(message: Text) -> Self {
        Self::new(Finding::Unclear, message)
    }

    pub fn undecided(message: Text) -> Self {
        Self::new(Finding::Undecided, message)
    }

    /// Withholds the tick, if the line `is_dead_end`. Beside a mistake, its praise is told plainly.
    pub fn dead_end(mut self, is_dead_end: bool) -> Self {
        match self.verdict() {
            _ if !is_dead_end => {}
            Verdict::Continue => self.finding = Finding::DeadEnd { partial: self.is_partial() },
            _ => self.message = self.message.then(std::mem::take(&mut self.praise)),
        }
        self
    }

    /// Takes the tick from a mistake in a list that has got more wrong than `right`, and tells its praise
    /// plainly. If the list is complete, it is then over without being solved.
    pub(super) fn weighed(mut self, Weights { right, wrong, could_be_wrong }: Weights) -> Self {
        // Where nearly everything is right, giving everything is still a guess.
        let is_everything = wrong > 2 && 2 * wrong > could_be_wrong;
        if !self.verdict().is_mistake() || wrong <= right && !is_everything {
            return self;
        }
        let praise = std::mem::take(&mut self.praise);
        if !self.ended {
            return Self { message: self.message.then(praise), ..self };
        }
        let finding =
            Finding::Guess { illegal: self.verdict() == Verdict::Illegal, reasons: self.reasons().to_vec() };
        let told = if right == 0 { praise.then(msg!("list-nothing-right")) } else { msg!("list-guessed") };
        Self { finding, message: self.message.then(told), ..self }
    }

    /// Adds the tutor's answer or a refutation to the moves played.
    pub fn playing(mut self, plies: impl IntoIterator<Item = Ply>) -> Self {
        self.played.extend(plies);
        self
    }

    /// Adds the reply to another mistake in the same line.
    pub fn and(mut self, other: Self) -> Self {
        if let Finding::Wrong(reasons) | Finding::Illegal(reasons) = &mut self.finding {
            reasons.extend_from_slice(other.reasons());
        }
        self.meanings.extend(other.meanings);
        Self { message: self.message.then(other.message), ..self }
    }

    pub fn show(mut self, diagram: Diagram) -> Self {
        self.diagrams.push(diagram);
        self
    }

    /// Shows `diagram` with every reason drawn on it.
    pub fn show_reasons(self, diagram: Diagram) -> Self {
        let diagram = self.reasons().iter().fold(diagram, |diagram, reason| reason.draw(diagram));
        self.show(diagram)
    }

    /// Names the ideas of the `points`, to a learner who has just seen the move at index `seen` of their line.
    pub(super) fn naming(self, points: &[Point], seen: Option<usize>) -> Self {
        let ideas = points.iter().map(|point| point.idea).collect();
        Self { ideas, message: self.message.then(idea::tell(points, seen)), ..self }
    }

    pub fn meaning(mut self, meaning: Meaning) -> Self {
        self.meanings.push(meaning);
        self
    }

    /// Puts `text` before the message.
    pub fn opening(self, text: impl Into<Text>) -> Self {
        Self { message: text.into().then(self.message), ..self }
    }

    /// Tells of what a line still held when the step ended, so that nothing is dropped in silence.
    pub(super) fn leaving_out(self, rest: impl IntoIterator<Item = impl ToString>) -> Self {
        let rest: Vec<String> = rest.into_iter().map(|item| item.to_string()).collect();
        let unused = msg!("left-out", typed = rest.join(" ")).when(!rest.is_empty());
        Self { message: self.message.then(unused), ..self }
    }

    pub fn verdict(&self) -> Verdict {
        match self.finding {
            Finding::Right => Verdict::Right,
            Finding::Advance
            | Finding::Played
            | Finding::Partial
            | Finding::HalfTruth { .. }
            | Finding::AsGood
            | Finding::SecondBest
            | Finding::DeadEnd { .. } => Verdict::Continue,
            Finding::Wrong(_) | Finding::Guess { illegal: false, .. } => Verdict::Wrong,
            Finding::Illegal(_) | Finding::Guess { illegal: true, .. } => Verdict::Illegal,
            Finding::Unclear | Finding::NeedsPromotion(_) => Verdict::Unclear,
            Finding::Undecided | Finding::Unforeseen => Verdict::Undecided,
        }
    }

    /// Why it is a mistake, the most basic reason first.
    pub fn reasons(&self) -> &[Reason] {
        match &self.finding {
            Finding::Wrong(reasons) | Finding::Illegal(reasons) | Finding::Guess { reasons, .. } => reasons,
            _ => &[],
        }
    }

    pub fn solves(&self) -> bool {
        self.ended && !matches!(self.finding, Finding::Guess { .. })
    }

    /// Whether it is a good move that leaves the question open, since another is wanted.
    pub fn wants_another(&self) -> bool {
        matches!(self.finding, Finding::SecondBest | Finding::AsGood)
    }

    pub fn is_unjudged(&self) -> bool {
        matches!(self.finding, Finding::Undecided | Finding::Unforeseen)
    }

    /// Whether it is right so far, but less than a whole move of a solution.
    pub fn is_partial(&self) -> bool {
        self.verdict() == Verdict::Continue
            && !matches!(
                self.finding,
                Finding::Advance | Finding::Played | Finding::DeadEnd { partial: false }
            )
    }

    pub fn promotion(&self) -> PendingPromotion {
        PendingPromotion(if let Finding::NeedsPromotion(m) = self.finding { Some(m) } else { None })
    }

    /// The move that the learner tried, legal or not.
    pub fn tried(&self) -> Option<Move> {
        self.meanings
            .iter()
            .find_map(|meaning| if let Meaning::Move(_, m) = meaning { Some(*m) } else { None })
    }

    /// The first move played `by` the tutor, or in refutation.
    pub fn first(&self, by: PlayedBy) -> Option<Move> {
        self.played.iter().find(|ply| ply.by == by).map(|ply| ply.m)
    }

    /// How to show it. A dead end and a second-best move are no mistakes, but earn no tick.
    pub fn tone(&self) -> Tone {
        match self.finding {
            Finding::SecondBest | Finding::DeadEnd { .. } => Tone::Unsure,
            _ => self.verdict().tone(),
        }
    }

    /// All that it says, with the question that a half-truth leads to.
    pub fn text(&self) -> Text {
        let said = self.message.clone().then(self.praise.clone());
        if let Finding::HalfTruth { follow_up } = &self.finding { said.then(follow_up.clone()) } else { said }
    }
}
