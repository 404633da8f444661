//! What a place that keeps progress has to do. Each error says what is wrong and how to repair it.

use std::collections::BTreeMap;

use super::schedule::Scheduled;
use super::{
    History, Millis, Name, QuestionKey, Record, RecordKind, Roster, Sequence, StoredQuestion, Worked,
};
use crate::text::Text;

/// The progress of all the learners of one computer.
pub trait Progress {
    fn records(&self) -> &dyn Records;

    /// Makes all the writes that `plan` gives, or none. Nobody else writes between the reading that `plan`
    /// does and those writes, and they are safe once this returns.
    fn update<'a>(&mut self, name: &Name, plan: Planner<'_, 'a>) -> Result<(), Text>;

    /// Why nothing can be written, if that is known without trying.
    fn refusal(&self) -> Option<Text> {
        None
    }

    /// Takes in what others have written, where [`Progress::records`] is only a copy.
    fn refresh(&mut self) {}
}

/// Works out some writes from what is stored.
pub type Planner<'p, 'a> = &'p mut dyn FnMut(&dyn Records) -> Result<Vec<Write<'a>>, Text>;

pub trait Records {
    /// Each as the name was first spelt, in the order of their keys.
    fn learners(&self) -> Result<Vec<Name>, Text>;

    fn setting(&self, name: &Name, key: &str) -> Result<Option<String>, Text>;

    fn settings(&self, name: &Name) -> Result<BTreeMap<String, String>, Text>;

    /// The lessons that the learner has opened, the latest last.
    fn rosters(&self, name: &Name) -> Result<Vec<Roster>, Text>;

    fn question(&self, key: &QuestionKey) -> Result<Option<StoredQuestion>, Text>;

    /// Some of the learner's records, by question, in the order in which the questions were first met.
    fn worked(&self, name: &Name, which: Selection) -> Result<Vec<Worked>, Text>;

    /// How many records the learner has of each kind.
    fn counts(&self, name: &Name) -> Result<Vec<(RecordKind, u32)>, Text>;

    /// The time of the learner's last record before the time `before`.
    fn last_active(&self, name: &Name, before: Millis) -> Result<Option<Millis>, Text>;

    /// The highest that any of the learner's records or rosters has.
    fn last_sequence(&self, name: &Name) -> Result<Option<Sequence>, Text>;

    /// The review schedule, in the order of the stored spellings of [`Scheduled::focus`].
    fn cards(&self, name: &Name) -> Result<Vec<Scheduled>, Text>;

    /// All of a learner's progress, as it stood at one moment.
    fn history(&self, name: &Name) -> Result<History, Text>;

    /// How many answers the learner has given.
    fn attempts(&self, name: &Name) -> Result<u32, Text> {
        Ok(self.counts(name)?.into_iter().filter(|(kind, _)| kind.is_answer()).map(|(_, count)| count).sum())
    }
}

#[derive(Clone, Copy)]
pub enum Selection<'a> {
    All,
    /// In any lesson with this id.
    Lesson(&'a str),
    /// The last so many.
    Latest(u32),
}

/// One write to a learner's progress.
pub enum Write<'a> {
    /// With `None`, the setting is forgotten.
    Setting(String, Option<String>),
    /// Adds the question and the records, leaving as they are any that are there already.
    Answers(&'a StoredQuestion, &'a [Record]),
    /// Adds the question, or replaces the one with its key.
    Question(&'a StoredQuestion),
    /// Replaces all the rosters with this lesson id.
    Rosters(String, Vec<Roster>),
    /// Adds the card, or replaces the one with its focus.
    Card(Scheduled),
    ForgetCards,
}
