//! Which exercises a learner has mastered, and the stars that earns. A guess and a copied answer earn none.

use std::collections::BTreeMap;

use super::{Change, Millis, Outcome, Record, StepKey, Worked, setting};

/// After this long, an answer that was shown has to be remembered, and cannot be copied.
const NEXT_SITTING: Millis = 12 * 3_600_000;

/// The steps of one lesson that were mastered on a twin. It is stored as the hash of each, with its id.
pub struct Twinned {
    key: String,
    steps: BTreeMap<String, String>,
}

impl Twinned {
    pub fn recall(lesson: &str, recall: impl FnOnce(&str) -> Option<String>) -> Self {
        let key = format!("{} {lesson}", setting::TWINNED);
        let steps = recall(&key).and_then(|stored| serde_json::from_str(&stored).ok()).unwrap_or_default();
        Self { key, steps }
    }

    pub fn add(mut self, step: &StepKey) -> Change {
        self.steps.insert(step.hash.clone(), step.step.clone());
        Change::Set(self.key, serde_json::to_string(&self.steps).ok())
    }

    /// At the first try, on a twin, or unaided in a later sitting.
    pub fn has_mastered(&self, Worked { question, answers }: &Worked) -> bool {
        let telling: Vec<&Record> = answers.iter().filter(|record| record.is_telling()).collect();
        let is_remembered = |pair: &[&Record]| pair[1].is_clean() && pair[1].at - pair[0].at >= NEXT_SITTING;
        Outcome::of(answers) == Some(Outcome::FirstTry)
            || self.steps.contains_key(&question.key.hash)
            || telling.windows(2).any(is_remembered)
    }
}

/// One for a third of a lesson's exercises, two for two thirds, and three for nine in ten.
pub fn stars(mastered: usize, total: usize) -> usize {
    [(1, 3), (2, 3), (9, 10)]
        .into_iter()
        .filter(|&(part, whole)| total > 0 && mastered * whole >= total * part)
        .count()
}
