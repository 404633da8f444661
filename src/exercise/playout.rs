//! Exercises that the learner and the tutor play out in turn, a move to a line.

use super::{Answer, Context, Exercise, Expects, Question, Reply, move_answer, read_move};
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
    fn hints(&self, expected: Option<Move>) -> Vec<Text>;

    fn solution(&self) -> Vec<Answer>;

    /// As [`Exercise::consequence`].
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

    fn hints(&self, expected: Option<&Answer>, _: &Context) -> Vec<Text> {
        self.0.hints(expected.and_then(Answer::as_move))
    }

    fn solution(&self, _: &Context) -> Option<Vec<Answer>> {
        Some(self.0.solution())
    }

    fn consequence(&self, m: Move) -> Option<(Text, Diagram)> {
        self.0.consequence(m)
    }
}
