//! An addition to a learner's progress, and the writes that make it.

use jiff::tz::TimeZone;

use super::schedule::Schedule;
use super::{Name, Progress, Record, Records, Roster, StoredQuestion, Write, roster};
use crate::text::Text;

pub enum Change {
    Answer(Box<(StoredQuestion, Record)>),
    /// A lesson was opened. Its questions are stored as they are now worded.
    Opened(Box<Roster>, Vec<StoredQuestion>),
    /// A value to keep, or with `None` to forget.
    Set(String, Option<String>),
}

impl Change {
    pub fn is_answer(&self) -> bool {
        matches!(self, Self::Answer(answer) if answer.1.is_answer())
    }
}

/// Stores all the changes or none. Reviews are scheduled by the days of `zone`.
pub fn apply(
    progress: &mut dyn Progress,
    name: &Name,
    changes: &[Change],
    zone: &TimeZone,
) -> Result<(), Text> {
    progress.update(name, &mut |records| writes(records, name, changes, zone))
}

fn writes<'a>(
    records: &dyn Records,
    name: &Name,
    changes: &'a [Change],
    zone: &TimeZone,
) -> Result<Vec<Write<'a>>, Text> {
    let mut writes = Vec::new();
    let mut answers = Vec::new();
    let mut opened = Vec::new();
    for change in changes {
        match change {
            Change::Answer(answer) => {
                let (question, record) = &**answer;
                writes.push(Write::Answers(question, std::slice::from_ref(record)));
                answers.push((question, record));
            }
            Change::Opened(roster, questions) => {
                writes.extend(questions.iter().map(Write::Question));
                opened.push(&**roster);
            }
            Change::Set(key, value) => writes.push(Write::Setting(key.clone(), value.clone())),
        }
    }
    if !opened.is_empty() {
        writes.extend(roster::additions(records.rosters(name)?, opened));
    }
    if !answers.is_empty() {
        writes.extend(Schedule::new(records.cards(name)?, zone).follow(answers));
    }
    Ok(writes)
}
