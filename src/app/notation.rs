//! Whether the learner can read moves in notation, or has to be told them in words.

use super::App;
use super::tested::{TestResult, Tested};
use crate::progress::{Bookmark, setting};

/// The lesson of the course that teaches notation.
const NOTATION: &str = "notation";

impl App {
    /// Whether a person is following the course, and has not come to notation yet.
    pub(super) fn is_before_notation(&self) -> bool {
        self.interactive && self.learner.recall(Bookmark::IN_COURSE).is_some() && !self.has_met_notation()
    }

    /// By opening its lesson, by passing a test on it, or by using it.
    pub(super) fn has_met_notation(&self) -> bool {
        let learner = &self.learner;
        learner.recall(setting::NOTATION).is_some()
            || Tested::of(learner).get(NOTATION) == Some(TestResult::Known)
            || learner
                .records()
                .rosters(&learner.name)
                .is_ok_and(|rosters| rosters.iter().any(|roster| roster.id == NOTATION))
    }
}
