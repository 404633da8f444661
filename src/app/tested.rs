//! What the placement quiz and the tests have shown about the lessons of the course.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Learner;
use crate::lesson::course;
use crate::progress::Change;
use crate::progress::setting::TESTED;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TestResult {
    Known,
    /// Until the learner next finishes the lesson.
    Missed,
}

/// By lesson id. It solves no exercise: it only marks the list, and steers what is offered next.
#[derive(Default, Serialize, Deserialize)]
pub struct Tested(BTreeMap<String, TestResult>);

impl Tested {
    pub fn of(learner: &Learner) -> Self {
        learner.recall(TESTED).and_then(|stored| serde_json::from_str(&stored).ok()).unwrap_or_default()
    }

    pub fn get(&self, id: &str) -> Option<TestResult> {
        self.0.get(id).copied()
    }

    /// Notes that the lesson at `finished` among `ids` is over, and that it `covered` some others, of which
    /// some were `missed`. A test has no question on every lesson, so those between count as known as far
    /// as its first miss, and after it wherever they lie between two that were not missed. But
    /// it says nothing of a part of the course on which it has no question at all.
    pub fn note(&mut self, ids: &[&str], finished: usize, covered: &[usize], missed: &[usize]) -> Change {
        self.0.retain(|id, result| *result == TestResult::Known || id != ids[finished]);
        let is_passed =
            |pair: &&[usize]| missed.first() >= Some(&pair[1]) || !pair.iter().any(|at| missed.contains(at));
        let part = |at: usize| course()[at].number.split('.').next();
        let has_a_question = |&at: &usize| covered.iter().any(|&other| part(other) == part(at));
        let between =
            covered.windows(2).filter(is_passed).flat_map(|pair| pair[0]..pair[1]).filter(has_a_question);
        for at in between.chain(covered.iter().copied()) {
            self.0.insert(
                ids[at].to_owned(),
                if missed.contains(&at) { TestResult::Missed } else { TestResult::Known },
            );
        }
        Change::Set(TESTED.to_owned(), serde_json::to_string(self).ok().filter(|_| !self.0.is_empty()))
    }
}
