//! Exercises that the learner and the tutor play out in turn, a move to a line.

use super::{Answer, Context, Exercise, Expects, Idea, Question, Reply, move_answer, read_move};
use crate::chess::{Move, Position};
use crate::text::{Diagram, Text, msg};

/// Where the play stands.
#[derive(Clone, Copy)]
pub struct Situation {
    pub position: Position,
    /// `None` until a move has been played.
    pub last: Option<Move>,
}

impl Situation {
    pub fn new(position: Position) -> Self {
        Self { position, last: None }
    }

    pub fn play(&mut self, m: Move) {
        *self = Self { position: self.position.after(m), last: Some(m) };
    }

    pub fn diagram(&self) -> Diagram {
        Diagram::new(self.position.board()).last_move(self.last).check(&self.position)
    }
}

/// "Black answers with king to d7 (Kd7)."
pub fn answers(position: &Position, m: Move) -> Text {
    msg!("tactic-answers", side = position.turn(), played = Text::chess_move(position, m))
}

/// What one such kind adds to the board and the reading of moves.
pub trait Playout: Clone + Send + Sync + 'static {
    const EXPECTS: Expects;

    fn situation(&self) -> &Situation;

    fn ask(&self) -> Text;

    /// As [`Exercise::question_on_paper`].
    fn ask_on_paper(&self) -> Option<Text> {
        None
    }

    /// Grades a legal move, and plays it with the tutor's answer if it is accepted.
    fn judge(&mut self, m: Move, context: &Context) -> Reply;

    /// They lead to the teacher's `expected` move, if there is one.
    fn hints(&self, expected: Option<Move>, context: &Context) -> Vec<Text>;

    /// This and the rest are as in [`Exercise`].
    fn solution(&self, context: &Context) -> Option<Vec<Answer>>;

    fn next_answer(&self, context: &Context) -> Option<Answer> {
        self.solution(context)?.into_iter().next()
    }

    fn for_proof(&self) -> Self {
        self.clone()
    }

    fn doubts(&self, _context: &Context) -> Vec<(&'static str, Text)> {
        Vec::new()
    }

    fn is_proved(&self, _context: &Context) -> bool {
        true
    }

    fn idea(&self, _context: &Context) -> Option<Idea> {
        None
    }

    fn contenders(&self, _context: &Context) -> Vec<Move> {
        self.situation().position.legal_moves()
    }

    fn consequence(&self, _m: Move) -> Option<(Text, Diagram)> {
        None
    }
}

pub fn build(playout: impl Playout) -> Box<dyn Exercise> {
    Box::new(PlayedOut(playout))
}

#[derive(Clone)]
struct PlayedOut<P>(P);

impl<P: Playout> Exercise for PlayedOut<P> {
    fn question(&self) -> Question {
        Question { ask: self.0.ask(), how: move_answer::how(&self.position()), expects: P::EXPECTS }
    }

    fn question_on_paper(&self) -> Option<Text> {
        self.0.ask_on_paper()
    }

    fn position(&self) -> Position {
        self.0.situation().position
    }

    fn diagram(&self) -> Diagram {
        self.0.situation().diagram()
    }

    fn is_about_moves(&self) -> bool {
        true
    }

    fn answer(&mut self, line: &str, context: &Context) -> Reply {
        match read_move(&self.position(), line, context.lang) {
            Ok(answer) => answer.sign(self.0.judge(answer.m, context)),
            Err(reply) => *reply,
        }
    }

    fn hints(&self, expected: Option<&Answer>, context: &Context) -> Vec<Text> {
        self.0.hints(expected.and_then(Answer::as_move), context)
    }

    fn solution(&self, context: &Context) -> Option<Vec<Answer>> {
        self.0.solution(context)
    }

    fn next_answer(&self, context: &Context) -> Option<Answer> {
        self.0.next_answer(context)
    }

    fn for_proof(&self) -> Box<dyn Exercise> {
        build(self.0.for_proof())
    }

    fn doubts(&self, context: &Context) -> Vec<(&'static str, Text)> {
        self.0.doubts(context)
    }

    fn is_proved(&self, context: &Context) -> bool {
        self.0.is_proved(context)
    }

    fn idea(&self, context: &Context) -> Option<Idea> {
        self.0.idea(context)
    }

    fn contenders(&self, context: &Context) -> Vec<Move> {
        self.0.contenders(context)
    }

    fn consequence(&self, m: Move) -> Option<(Text, Diagram)> {
        self.0.consequence(m)
    }
}
