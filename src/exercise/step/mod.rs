//! A step of a lesson: a proved exercise with the teacher's words around it.

mod demo;
mod hash;
mod proof;
mod read;
mod sequel;
mod written;

use std::ops::Deref;

pub use read::Surroundings;
pub use sequel::Sequel;
pub use written::WrittenStep;

use super::{Context, Exercise, Expects, Meaning, Ply, Setting};
use crate::chess::{Bitboard, Square};
use crate::search::Budget;
use crate::source::Problem;
use crate::text::{Stroke, Text};

/// It has all that its [`WrittenStep`] has. With the replies that it holds ready it may take many kilobytes,
/// so it is kept only while it is being asked.
pub struct Step {
    written: WrittenStep,
    pub setting: Setting,
    pub text: Option<Text>,
    pub after: Option<Text>,
    /// A second explanation, in simpler words.
    pub again: Option<Text>,
    /// The moves that show what an explanation says.
    pub demo: Vec<Ply>,
    pub(super) question: Option<Text>,
    pub(super) hints: Vec<Text>,
    pub(super) marks: Bitboard,
    pub(super) arrows: Vec<Stroke>,
    pub(super) feedback: Vec<Feedback>,
    /// The lines of `expect`.
    pub(super) expected: Vec<String>,
    pub(super) exercise: Box<dyn Exercise>,
}

/// The teacher's reply to a line that holds all these mistakes.
pub(super) struct Feedback {
    pub mistakes: Vec<Meaning>,
    pub text: Text,
}

impl Step {
    /// One of a choice's options, with its letter.
    pub fn option(&self, index: usize) -> Option<Text> {
        let Expects::Choice(options) = self.exercise.question().expects else { return None };
        options.into_iter().nth(index).map(|option| option.label)
    }

    /// What the judge has against the step. It is slow to find, and only ever a warning.
    pub fn doubts(&self, budget: &Budget) -> Vec<Problem> {
        let context = Context { lang: self.lang, budget };
        let expect = proof::doubt(&*self.exercise, &self.expected, &context).map(|why| ("expect", why));
        let warning = |(key, why)| {
            Problem::warning(
                self.fields.get(key).map_or(&self.fields.span, |entry| &entry.item.span).clone(),
                why,
            )
        };
        self.exercise.doubts(&context).into_iter().chain(expect).map(warning).collect()
    }

    /// Whether it is certain that it can be solved against any defence.
    pub fn is_proved(&self, budget: &Budget) -> bool {
        self.exercise.is_proved(&Context { lang: self.lang, budget })
    }

    /// The piece whose squares are asked for, if there is one.
    pub fn mover(&self) -> Option<Square> {
        self.exercise.mover()
    }
}

impl Deref for Step {
    type Target = WrittenStep;

    fn deref(&self) -> &WrittenStep {
        &self.written
    }
}

#[cfg(test)]
impl Step {
    /// The lines of a best solution, as a learner types them in `lang`.
    pub fn solution(&self, lang: crate::text::Lang, budget: &Budget) -> Vec<String> {
        let answers = self.exercise.solution(&Context { lang, budget }).unwrap_or_default();
        answers.iter().map(|answer| answer.typed(lang)).collect()
    }
}
