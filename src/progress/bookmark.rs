//! Where a learner left off.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Sequence, StepKey};
use crate::exercise::WrittenStep;
use crate::lesson::Lesson;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bookmark {
    /// The absolute path of a teacher's file or folder. Without one, the course.
    pub path: Option<String>,
    pub lesson: String,
    /// The lesson's index there, which tells two with one id apart.
    pub index: usize,
    /// How many lessons before it there have its id, as `1-homework.toml` has that of `2-homework.toml`.
    #[serde(skip_serializing_if = "is_zero")]
    pub namesakes: usize,
    /// Without one, the start of the lesson, or its end if it is `finished`.
    pub step: Option<StepKey>,
    pub finished: bool,
    pub test: bool,
    /// Where this pass through the lesson began among the learner's records.
    pub since: Sequence,
    /// What has been done on the step so far.
    pub work: Work,
}

/// A go at a step that is not over, from which it can be set up again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Work {
    /// Since the step was last started.
    #[serde(rename = "deeds")]
    pub actions: Vec<Action>,
    pub hints: usize,
    pub mistakes: usize,
    /// The moves that the engine could not judge.
    #[serde(skip_serializing_if = "is_zero")]
    pub unjudged: usize,
    /// The hints taken on steps that were left unfinished with `back`, by the hashes of their questions.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub earlier_hints: BTreeMap<String, usize>,
}

/// Something that changed the state of a step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// A line, and the code of the language that it was read in.
    Line {
        typed: String,
        lang: String,
    },
    Undo,
}

impl Bookmark {
    /// The setting that holds the last place of all.
    pub const LAST: &str = "place";
    /// The setting that holds the last place in the course, to go back to after a teacher's lessons.
    pub const IN_COURSE: &str = "course-place";

    /// The setting that holds the last place in this very lesson.
    pub fn own_key(&self) -> String {
        let which = if self.namesakes == 0 { String::new() } else { format!(" {}", self.namesakes) };
        format!("{} {} {}{which}", Self::LAST, self.lesson, self.path.as_deref().unwrap_or_default())
    }

    /// The same for its sitting as a test, which leaves the place in its practice as it was.
    pub fn test_key(&self) -> String {
        format!("test-{}", self.own_key())
    }

    /// The work on `step`, unless its question has changed since.
    pub fn work_on(&self, step: &WrittenStep) -> Work {
        let same = self.step.as_ref().is_some_and(|key| key.hash == step.hash);
        if same { self.work.clone() } else { Work::default() }
    }

    pub fn read(stored: &str) -> Option<Self> {
        serde_json::from_str(stored).ok()
    }

    pub fn stored(&self) -> Option<String> {
        serde_json::to_string(self).ok()
    }

    /// The index of the step in the lesson as it is now, unless it has been taken out.
    pub fn step_in(&self, lesson: &Lesson) -> Option<usize> {
        let Some(key) = &self.step else { return Some(0) };
        let by_id = lesson.steps.iter().position(|step| step.id == key.step);
        by_id.or_else(|| lesson.steps.iter().position(|step| step.hash == key.hash))
    }
}

fn is_zero(count: &usize) -> bool {
    *count == 0
}
