//! What one student has made of one exercise.

use super::class;
use crate::exercise::Code;
use crate::progress::{Mode, Outcome, Record, Sequence};
use crate::text::{Text, msg};

/// An [`Outcome`], or none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum StepResult {
    FirstTry,
    Solved,
    Unsolved,
    Unjudged,
    #[default]
    Untried,
}

#[derive(Default)]
pub struct Effort {
    pub outcome: StepResult,
    /// How it went the first time that it was met in a test.
    pub test: Option<Outcome>,
    /// When that was.
    pub tested: Option<Sequence>,
    /// When it was first answered in a lesson that was no test.
    pub practised: Option<Sequence>,
    pub answers: usize,
    /// The most on one go.
    pub hints: u32,
    pub seconds: usize,
    pub mistakes: Vec<Record>,
    /// The moves that the engine could not judge, for the teacher to.
    pub unjudged: Vec<Record>,
}

impl StepResult {
    pub const ALL: [Self; 5] = [Self::FirstTry, Self::Solved, Self::Unsolved, Self::Unjudged, Self::Untried];

    /// In the spreadsheet, and in the page's styles.
    pub const fn name(self) -> &'static str {
        ["first-try", "solved", "unsolved", "unjudged", "untried"][self as usize]
    }

    /// Says in a shape what the colour says.
    pub const fn sign(self) -> &'static str {
        ["✓", "○", "✗", "?", ""][self as usize]
    }

    pub fn label(self) -> Text {
        msg!("report-outcome", outcome = Text::Key(self.name()))
    }

    pub fn is_solved(self) -> bool {
        matches!(self, Self::FirstTry | Self::Solved)
    }
}

impl Effort {
    pub fn of(records: &[Record]) -> Self {
        let sitting = Outcome::first_sitting(records);
        let those = |is: fn(&Record) -> bool| records.iter().filter(|record| is(record)).cloned().collect();
        Self {
            outcome: match Outcome::of(records) {
                Some(Outcome::FirstTry) => StepResult::FirstTry,
                Some(Outcome::Solved) => StepResult::Solved,
                Some(Outcome::Unjudged) => StepResult::Unjudged,
                Some(Outcome::Missed) => StepResult::Unsolved,
                None => StepResult::Untried,
            },
            test: Outcome::of(sitting),
            tested: sitting.map(Record::sequence),
            practised: records.iter().find(|record| record.mode == Mode::Lesson).map(Record::sequence),
            answers: records.iter().filter(|record| record.is_answer()).count(),
            hints: records.iter().map(|record| record.hints).max().unwrap_or(0),
            seconds: records.iter().map(class::seconds).sum(),
            mistakes: those(|record| record.is_mistake() || record.code() == Some(Code::SecondBest)),
            unjudged: those(Record::is_unjudged),
        }
    }
}
