//! All of one learner's progress.

use std::collections::{BTreeMap, HashSet};

use super::{Name, Record, Records, Roster, Selection, Worked};
use crate::text::Text;

#[derive(Default)]
pub struct History {
    pub rosters: Vec<Roster>,
    pub questions: Vec<Worked>,
    pub settings: BTreeMap<String, String>,
    /// If the store is damaged: that it is, and what could not be read.
    pub damage: Option<Text>,
}

impl History {
    pub fn read(records: &dyn Records, name: &Name) -> Result<Self, Text> {
        let rosters = records.rosters(name)?;
        let mut questions = records.worked(name, Selection::All)?;
        // A report shows an exercise even if nobody has answered it.
        let mut seen: HashSet<_> = questions.iter().map(|worked| worked.question.full_key()).collect();
        for key in rosters.iter().flat_map(Roster::keys).filter(|key| seen.insert(key.clone())) {
            questions.extend(records.question(&key)?.map(Worked::unanswered));
        }
        Ok(Self { rosters, questions, settings: records.settings(name)?, damage: None })
    }

    pub fn records(&self) -> impl Iterator<Item = &Record> {
        self.questions.iter().flat_map(|worked| &worked.answers)
    }
}
