//! Questions, answers and verdicts.
//!
//! A [`Step`] is read from fields and proved. An [`Attempt`] at it is the one grading path, which
//! the REPL, `grade`, `check` and the worksheet all take. Each kind of question implements
//! [`Exercise`] in a file of `kinds/`.

mod ability;
pub mod advice;
mod answer;
mod attempt;
pub mod board_errors;
mod code;
mod ending;
mod expects;
mod facts;
pub mod game_end;
pub mod goal;
pub mod idea;
pub mod illegal;
mod keys;
mod kinds;
pub mod king;
mod list;
mod move_answer;
mod mover;
mod pick;
mod playout;
mod ply;
mod promotion;
pub mod purpose;
mod reach;
mod reason;
pub mod refutation;
mod reply;
mod setback;
mod setting;
mod step;
pub mod typed;
mod verdict;
mod why;

pub use ability::Ability;
pub use answer::Answer;
pub use attempt::{Attempt, Solution};
pub use code::Code;
pub use expects::{Choice, Expects};
pub use facts::Facts;
pub use idea::Idea;
pub use keys::{Keys, Reported, keyword_meant};
pub use kinds::{Holds, Key, Kind};
pub use move_answer::{MoveAnswer, read_move};
pub use ply::{PlayedBy, Ply};
pub use promotion::PendingPromotion;
pub use reason::Reason;
pub use reply::{Finding, Meaning, Reply, Tally};
pub use setback::{Setback, retort};
pub use setting::Setting;
pub use step::{Sequel, Step, Surroundings, WrittenStep};
pub use verdict::Verdict;
pub use why::why;

use crate::chess::{Bitboard, Move, Position, Role, Square};
use crate::search::Budget;
use crate::text::{Diagram, Lang, Text, msg};

/// What grading depends on besides the line typed.
#[derive(Clone, Copy, Debug)]
pub struct Context<'a> {
    /// The language of the learner's words and piece letters.
    pub lang: Lang,
    pub budget: &'a Budget,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub ask: Text,
    /// What to type. It must not give the answer away.
    pub how: Text,
    pub expects: Expects,
}

impl Question {
    /// No question, but a wait until the learner has read.
    pub fn go_on() -> Self {
        Self { ask: Text::default(), how: msg!("how-enter"), expects: Expects::Continue }
    }
}

/// One question, at some point in its answering. Everything is about the present state, so undoing
/// is keeping a copy.
pub trait Exercise: Duplicate + Send + Sync {
    fn question(&self) -> Question;

    fn position(&self) -> Position;

    fn diagram(&self) -> Diagram {
        Diagram::new(self.position().board())
    }

    /// Whether the answer depends on the turn and the rights, which the learner is then told.
    fn is_about_moves(&self) -> bool {
        false
    }

    /// The role of the one piece whose moves are asked about, if there is only one.
    fn moving_role(&self) -> Option<Role> {
        None
    }

    /// The pieces of which one has to move, where the question asks for a move and says so.
    fn pieces_to_move(&self) -> Bitboard {
        Bitboard::EMPTY
    }

    /// The piece that the question is about without saying so, where telling would give little away.
    fn likely_mover(&self) -> Option<Square> {
        None
    }

    /// Grades a line. A move that is not accepted leaves the state as it was.
    fn answer(&mut self, line: &str, context: &Context) -> Reply;

    /// The ladder below the answer: a nudge, then the piece or the direction. It leads to the teacher's
    /// `expected` answer if there is one, and otherwise to the engine's.
    fn hints(&self, expected: Option<&Answer>, context: &Context) -> Vec<Text>;

    /// The lines of a best solution from here; `None` at a dead end or over budget.
    fn solution(&self, context: &Context) -> Option<Vec<Answer>>;

    /// The first line of that, where it is quicker to find than the whole.
    fn next_answer(&self, context: &Context) -> Option<Answer> {
        self.solution(context)?.into_iter().next()
    }

    /// The question as a lesson's proof grades it, which is without the judge. That is quick, and it does not
    /// change when the judge grows stronger, so a lesson that has opened once always will.
    fn for_proof(&self) -> Box<dyn Exercise> {
        self.duplicate()
    }

    /// What the judge has against the step, for `check` to warn of: the key at fault, and why.
    fn doubts(&self, _context: &Context) -> Vec<(&'static str, Text)> {
        Vec::new()
    }

    /// Whether it is certain that the question can be solved against any defence. If not, `check` only plays it through.
    fn is_proved(&self, _context: &Context) -> bool {
        true
    }

    /// The tactic that the question turns on, by which a miss is filed.
    fn idea(&self, _context: &Context) -> Option<Idea> {
        None
    }

    /// The moves that are worth trying, to find every right one.
    fn contenders(&self, _context: &Context) -> Vec<Move> {
        self.position().legal_moves()
    }

    /// The question for a sheet of paper, where the usual one speaks of playing against the tutor.
    fn question_on_paper(&self) -> Option<Text> {
        None
    }

    /// The piece whose squares are asked for, if there is one.
    fn mover(&self) -> Option<Square> {
        None
    }

    /// Whether the engine can say why an answer is wrong. If not, only the teacher can.
    fn knows_why(&self) -> bool {
        true
    }

    /// Whether `line` is exactly an answer that the question itself offers.
    fn claims(&self, _line: &str, _context: &Context) -> bool {
        false
    }

    /// Where a line may hold several moves: the state one move ago.
    fn before_last_move(&self) -> Option<Box<dyn Exercise>> {
        None
    }

    /// What to add when the move `m` has solved it, which is too costly to find out while proving.
    fn afterthought(&self, _m: Move, _context: &Context) -> Option<Text> {
        None
    }

    /// What the legal move `m` would do to the result, where the question knows.
    fn consequence(&self, _m: Move) -> Option<(Text, Diagram)> {
        None
    }

    /// Why `square` is no part of the answer, where the question gives that a meaning.
    fn why_not(&self, _square: Square) -> Option<Reason> {
        None
    }
}

/// `Clone`, for an exercise behind a pointer.
pub trait Duplicate {
    fn duplicate(&self) -> Box<dyn Exercise>;
}

impl<T: Exercise + Clone + 'static> Duplicate for T {
    fn duplicate(&self) -> Box<dyn Exercise> {
        Box::new(self.clone())
    }
}
