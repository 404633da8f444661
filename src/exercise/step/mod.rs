//! A step of a lesson: a proved exercise with the teacher's words around it.

mod proof;
mod read;

pub use read::Surroundings;

use super::{Answer, Context, Exercise, Kind, Meaning, Setting};
use crate::chess::{Bitboard, Position};
use crate::search::Budget;
use crate::source::Fields;
use crate::text::{Lang, Line, Text};

pub struct Step {
    pub id: String,
    /// Of the kind, the position and the kind's keys. Progress is keyed on it, so it never changes.
    pub hash: String,
    pub kind: &'static Kind,
    /// The keys as they were written.
    pub fields: Fields,
    pub setting: Setting,
    pub text: Option<Text>,
    pub after: Option<Text>,
    /// In a test, the lesson to revisit if this step is missed.
    pub covers: Option<String>,
    pub(super) question: Option<Text>,
    pub(super) hints: Vec<Text>,
    pub(super) marks: Bitboard,
    pub(super) arrows: Vec<Line>,
    pub(super) feedback: Vec<Feedback>,
    pub(super) exercise: Box<dyn Exercise>,
}

/// The teacher's reply to a line that holds all these mistakes.
pub(super) struct Feedback {
    pub mistakes: Vec<Meaning>,
    pub text: Text,
}

impl Step {
    /// The position that the question is about, after `played`.
    pub fn position(&self) -> Position {
        self.setting.position()
    }

    /// The lines of a best solution, or none if the budget does not reach it.
    pub fn answers(&self, budget: &Budget) -> Vec<Answer> {
        self.exercise.solution(&Context { lang: Lang::En, budget }).unwrap_or_default()
    }

    /// The same lines, as a learner types them in `lang`.
    pub fn solution(&self, lang: Lang, budget: &Budget) -> Vec<String> {
        self.answers(budget).iter().map(|answer| answer.typed(lang)).collect()
    }

    /// Where the step ends, for a next one with `board = "previous"`.
    pub fn last_position(&self, budget: &Budget) -> Position {
        let mut exercise = self.exercise.duplicate();
        for line in self.solution(Lang::En, budget) {
            exercise.answer(&line, &Context { lang: Lang::En, budget });
        }
        exercise.position()
    }
}
