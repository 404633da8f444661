//! All that the tutor has to say about a line.

use super::{Reason, Verdict};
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

/// What a line said, whatever its spelling. A teacher's `feedback` is matched on this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// A move on that board, legal or not.
    Move(Board, Move),
    Square(Square),
    Word(Word),
    Number(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    pub verdict: Verdict,
    pub message: Text,
    /// What was right in a line that was wrong.
    pub praise: Text,
    /// The question that a half-truth leads to, for a front end that does not put it by itself.
    pub follow_up: Text,
    /// The most basic first.
    pub reasons: Vec<Reason>,
    /// Boards that show what the message says.
    pub diagrams: Vec<Diagram>,
    /// Whether the step is over: at `Right`, and when a list with a stray in it is complete.
    pub ended: bool,
    /// Whether a `Continue` is only a part of one answer, not a whole move of a longer solution.
    pub partial: bool,
    /// Whether an `Undecided` only means that the teacher's line has another move.
    pub unforeseen: bool,
    /// Whether a `Continue` is a dead end, or a move that is good where there is better.
    pub falls_short: bool,
    /// The mistakes in the line.
    pub meanings: Vec<Meaning>,
    pub tally: Option<Tally>,
    /// The legal move that was read.
    pub read: Option<Move>,
    /// A promotion that lacks only its piece.
    pub promoting: Option<Move>,
    /// The tutor's move.
    pub response: Option<Move>,
    /// A defence that defeats the move read.
    pub refutation: Option<Move>,
}

impl Reply {
    fn new(verdict: Verdict, message: Text) -> Self {
        Self {
            verdict,
            message,
            praise: Text::default(),
            follow_up: Text::default(),
            reasons: Vec::new(),
            diagrams: Vec::new(),
            ended: verdict == Verdict::Right,
            partial: false,
            unforeseen: false,
            falls_short: false,
            meanings: Vec::new(),
            tally: None,
            read: None,
            promoting: None,
            response: None,
            refutation: None,
        }
    }

    pub fn right(message: Text) -> Self {
        Self::new(Verdict::Right, message)
    }

    /// A good move, with more to play.
    pub fn advance(message: Text) -> Self {
        Self::new(Verdict::Continue, message)
    }

    /// An unfinished list, or a half-truth.
    pub fn partial(message: Text) -> Self {
        Self { partial: true, ..Self::new(Verdict::Continue, message) }
    }

    /// Withholds the praise, if the learner's line `falls_short`. Beside a mistake it is told plainly.
    pub fn falling_short(mut self, falls_short: bool) -> Self {
        if falls_short && self.verdict.is_mistake() {
            self.message = self.message.then(std::mem::take(&mut self.praise));
        }
        Self { falls_short: falls_short && self.verdict == Verdict::Continue, ..self }
    }

    /// There is no way to say "wrong" without a reason.
    pub fn wrong(reason: Reason) -> Self {
        Self::mistake(Verdict::Wrong, vec![reason])
    }

    /// A `Wrong` or `Illegal` reply that says each of its reasons.
    pub fn mistake(verdict: Verdict, reasons: Vec<Reason>) -> Self {
        let message = reasons.iter().map(|reason| reason.text.clone()).collect();
        Self { reasons, ..Self::new(verdict, message) }
    }

    pub fn unclear(message: Text) -> Self {
        Self::new(Verdict::Unclear, message)
    }

    pub fn undecided(message: Text) -> Self {
        Self::new(Verdict::Undecided, message)
    }

    /// A move that the engine has nothing against. It is wrong only if the teacher has feedback on it.
    pub fn unforeseen(message: Text) -> Self {
        Self { unforeseen: true, ..Self::undecided(message) }
    }

    pub fn show(mut self, diagram: Diagram) -> Self {
        self.diagrams.push(diagram);
        self
    }

    /// Shows `diagram` with every reason drawn on it.
    pub fn show_reasons(self, diagram: Diagram) -> Self {
        let diagram = self.reasons.iter().fold(diagram, |diagram, reason| reason.draw(diagram));
        self.show(diagram)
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

    /// Whether it says "good, but there is better": no mistake, and yet not the answer.
    pub fn is_second_best(&self) -> bool {
        self.partial && self.read.is_some() && !self.meanings.is_empty()
    }

    /// How to show it. A dead end and a second-best move are no mistakes, but earn no tick.
    pub fn tone(&self) -> Tone {
        if self.falls_short { Tone::Unsure } else { self.verdict.tone() }
    }

    /// All that it says.
    pub fn text(&self) -> Text {
        self.message.clone().then(self.praise.clone()).then(self.follow_up.clone())
    }
}
