//! The verdict on a line, with its reasons.

use crate::chess::{Bitboard, Board, Move, Square};
use crate::text::{Diagram, Line, LineStyle, Mark, Text, Tone, Word};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    /// Right so far.
    Continue,
    Wrong,
    Illegal,
    /// Unreadable or ambiguous. Never held against the learner.
    Unclear,
    /// The engine cannot tell. Never held against the learner.
    Undecided,
}

impl Verdict {
    /// The name in JSON and in stored progress.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Continue => "continue",
            Self::Wrong => "wrong",
            Self::Illegal => "illegal",
            Self::Unclear => "unclear",
            Self::Undecided => "undecided",
        }
    }

    pub const fn tone(self) -> Tone {
        match self {
            Self::Right | Self::Continue => Tone::Right,
            Self::Wrong | Self::Illegal => Tone::Wrong,
            Self::Unclear | Self::Undecided => Tone::Unsure,
        }
    }

    pub const fn is_mistake(self) -> bool {
        matches!(self, Self::Wrong | Self::Illegal)
    }
}

/// One cause of a wrong or illegal answer: for programs, in words, and drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub code: &'static str,
    /// In a list, the square that it explains.
    pub about: Option<Square>,
    /// The pieces that cause it.
    pub squares: Bitboard,
    /// Whole sentences.
    pub text: Text,
    pub marks: Vec<(Square, Mark)>,
    pub lines: Vec<Line>,
}

impl Reason {
    pub fn new(code: &'static str, text: Text) -> Self {
        Self { code, about: None, squares: Bitboard::EMPTY, text, marks: Vec::new(), lines: Vec::new() }
    }

    /// Blames these pieces, which are then marked as causes.
    pub fn blame(mut self, pieces: impl Into<Bitboard>) -> Self {
        self.squares |= pieces;
        self
    }

    pub fn mark(mut self, squares: impl Into<Bitboard>, mark: Mark) -> Self {
        self.marks.extend(squares.into().into_iter().map(|square| (square, mark)));
        self
    }

    /// Draws a line of attack from each of `pieces` to `target`.
    pub fn lines(mut self, pieces: impl Into<Bitboard>, target: Square) -> Self {
        self.lines.extend(pieces.into().into_iter().map(|from| Line {
            from,
            to: target,
            style: LineStyle::Attack,
        }));
        self
    }

    pub fn draw(&self, diagram: Diagram) -> Diagram {
        let mut diagram = diagram.mark(self.squares, Mark::Cause);
        let new: Vec<Line> =
            self.lines.iter().copied().filter(|line| !diagram.lines.contains(line)).collect();
        diagram.lines.extend(new);
        self.marks.iter().fold(diagram, |diagram, &(square, mark)| diagram.mark(square, mark))
    }
}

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
