//! What a learner has made of a question: the one rule behind resuming, the bars and the class report.

use super::{Mode, Record};

/// The worst first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    /// Skipped, or its solution was shown, or it was tried and never solved.
    Missed,
    /// Not solved, and all that was tried is moves that the engine could not judge.
    Unjudged,
    /// Solved, after a mistake, a hint or a move that could not be judged.
    Solved,
    FirstTry,
}

impl Outcome {
    /// From a question's records, oldest first. `None` if they do not show yet how it went.
    pub fn of<'a>(records: impl IntoIterator<Item = &'a Record>) -> Option<Self> {
        let telling: Vec<&Record> = records.into_iter().filter(|record| record.is_telling()).collect();
        Some(if telling.first()?.is_clean() {
            Self::FirstTry
        } else if telling.iter().any(|record| record.solved) {
            Self::Solved
        } else if telling.iter().all(|record| record.is_unjudged()) {
            Self::Unjudged
        } else {
            Self::Missed
        })
    }

    /// The record that decided a question the first time that it was met in a test.
    pub fn first_sitting(records: &[Record]) -> Option<&Record> {
        records.iter().find(|record| record.mode == Mode::Test && record.is_telling())
    }

    pub fn is_solved(self) -> bool {
        self >= Self::Solved
    }
}
