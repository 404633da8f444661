//! A lesson file's text to a lesson, or to every problem in it; and back.
//!
//! Reading has two halves. A [`Draft`] is the text parsed and sorted into the lesson's own keys and
//! its steps, which is cheap. Then the draft is proved, step by step, or if it is of the course, which
//! the tests prove, trusted. Either way a [`Lesson`] holds no proofs: whoever asks a step proves it then.

mod course;
mod document;
mod draft;
mod head;
mod name;
mod number;
mod sections;
mod steps;
#[cfg(test)]
mod tests;
mod translations;
mod write;

pub use course::{course, place_in_course};
pub use document::Document;
pub use draft::Draft;
pub use name::{default_id, natural_order, stem};
pub use number::{is_lesson_number, numbered};
pub use write::{write, write_step};

use crate::exercise::WrittenStep;
use crate::search::Budget;
use crate::search::opponent::Level;
use crate::source::{Problem, Source};
use crate::text::{Lang, Text};

/// A lesson whose every step is known to be sound.
pub struct Lesson {
    pub id: String,
    pub title: Text,
    /// The language of its plain texts and its piece letters.
    pub lang: Lang,
    /// Whether its file says so.
    pub states_lang: bool,
    /// The topic that practises it.
    pub drill: Option<String>,
    /// Whether its learners read notation. If not, the tutor names moves only in words.
    pub notation: bool,
    /// Whether it is a side trip, which the way through the lessons passes by.
    pub optional: bool,
    /// The level of the coached game that is offered when it ends.
    pub opponent: Option<Level>,
    pub steps: Vec<WrittenStep>,
}

/// What a list of lessons needs to know about one.
#[derive(Clone, Debug)]
pub struct Outline {
    pub id: String,
    pub title: Text,
    /// The part of the course that it opens.
    pub part: Option<Text>,
    pub optional: bool,
    pub opponent: Option<Level>,
    /// The steps that ask something.
    pub exercises: usize,
}

/// The lesson, unless it has an error, and its problems in the order of its lines.
pub fn read(source: &Source, budget: &Budget) -> (Option<Lesson>, Vec<Problem>) {
    let (proved, problems) = Draft::parse(source).prove(budget, &|_| Ok(()), &|| {});
    (proved.map(|(lesson, _)| lesson), problems.in_order())
}

/// A lesson's title and size, if it has a title. Nothing is proved.
pub fn outline(source: &Source) -> Option<Outline> {
    Draft::parse(source).outline()
}

impl Lesson {
    /// Whether its questions stand for other lessons, as in the course's tests and the placement quiz.
    pub fn is_test(&self) -> bool {
        self.steps.iter().any(|step| step.covers().is_some())
    }
}
