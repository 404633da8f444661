//! What a learner has just done, on its way to being stored.

use std::sync::Arc;

use super::{Focus, StepKey, Work};
use crate::exercise::{Idea, Reply, Step};
use crate::text::Lang;

/// Milliseconds since 1970, UTC.
pub type Millis = i64;

/// Where a question came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The lesson with this id.
    Lesson(String),
    /// The lesson with this id, taken as a test.
    Test(String),
    /// The drill with this topic.
    Drill(String),
    /// A review of this.
    Review(Focus),
    /// A moment of the learner's own game, tried again.
    Game,
}

impl Origin {
    /// The id of its lesson, which is empty if it has none.
    pub fn lesson(&self) -> &str {
        match self {
            Self::Lesson(id) | Self::Test(id) => id,
            Self::Drill(_) | Self::Review(_) | Self::Game => "",
        }
    }
}

/// A graded line. One that could not be read is no answer.
pub struct Answered {
    pub origin: Origin,
    pub step: Arc<Step>,
    pub typed: String,
    pub lang: Lang,
    pub reply: Reply,
    /// Whether it solved the question.
    pub solved: bool,
    /// The hints taken on this go at the step.
    pub hints: usize,
    /// The mistakes made on this go, this one included.
    pub mistakes: usize,
    /// Since the question or the last answer.
    pub took: Millis,
}

pub enum Event {
    /// The learner is now at this step of a lesson, or with `None` past its last.
    Reached {
        lesson: String,
        step: Option<StepKey>,
        work: Work,
    },
    Answered(Box<Answered>),
    /// The learner skipped the question or asked for its solution.
    GaveUp {
        origin: Origin,
        step: Arc<Step>,
        hints: usize,
        /// The tactic that the question turns on.
        missed: Option<Idea>,
    },
    /// A step that was missed has been made good, by solving another like it unaided.
    Mastered {
        lesson: String,
        step: StepKey,
    },
    /// A mistake of a game, as a step to practise, and the tactic that it overlooked.
    Blundered(Arc<Step>, Option<Idea>),
    /// A value to keep for this learner, such as a drill's level, or with `None` to forget.
    Remember {
        key: String,
        value: Option<String>,
    },
}
