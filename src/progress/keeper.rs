//! Keeping progress even while its store cannot be written.
//!
//! What could not be stored is tried again with each later change. Meanwhile the learner works on a copy in
//! memory that has it, so the lesson, the review and the hand-in all see every answer.

use jiff::tz::TimeZone;

use super::{Change, History, Memory, Name, Progress, Records, change, merge};
use crate::text::Text;

pub struct Keeper {
    progress: Box<dyn Progress>,
    zone: TimeZone,
    /// For each learner who has any.
    unsaved: Vec<Unsaved>,
}

struct Unsaved {
    name: Name,
    changes: Vec<Change>,
    /// The learner's progress with those changes.
    copy: Memory,
}

impl Keeper {
    pub fn new(progress: Box<dyn Progress>, zone: TimeZone) -> Self {
        Self { progress, zone, unsaved: Vec::new() }
    }

    pub fn zone(&self) -> &TimeZone {
        &self.zone
    }

    /// Why nothing can be stored, if that is known without trying.
    pub fn refusal(&self) -> Option<Text> {
        self.progress.refusal()
    }

    pub fn refresh(&mut self) {
        self.progress.refresh();
    }

    /// Where to read about this learner.
    pub fn records(&self, name: &Name) -> &dyn Records {
        let unsaved = self.unsaved.iter().find(|unsaved| unsaved.name.key() == name.key());
        unsaved.map_or(self.progress.records(), |unsaved| &unsaved.copy)
    }

    pub fn learners(&self) -> Result<Vec<Name>, Text> {
        let mut all = self.progress.records().learners()?;
        all.extend(self.unsaved.iter().map(|unsaved| unsaved.name.clone()));
        all.sort_by(|a, b| a.key().cmp(b.key()));
        all.dedup_by(|a, b| a.key() == b.key());
        Ok(all)
    }

    /// How many answers, of all learners, are not in the store.
    pub fn unsaved_answers(&self) -> usize {
        self.unsaved.iter().flat_map(|unsaved| &unsaved.changes).filter(|change| change.is_answer()).count()
    }

    /// Joins work from elsewhere to the learner's. Gives the number of new answers.
    pub fn merge(&mut self, name: &Name, handed: &History) -> Result<usize, Text> {
        merge::merge(&mut *self.progress, name, handed, &self.zone)
    }

    /// Stores the changes, after any that are waiting. The error is why they still have to wait.
    pub fn store(&mut self, name: &Name, changes: Vec<Change>) -> Result<(), Text> {
        let Self { progress, zone, unsaved } = self;
        let mut failure = None;
        unsaved.retain(|its| {
            let stored = change::apply(&mut **progress, &its.name, &its.changes, zone);
            stored.map_err(|why| failure = Some(why)).is_err()
        });
        if changes.is_empty() {
            return failure.map_or(Ok(()), Err);
        }
        let Some(why) = failure.or_else(|| change::apply(&mut **progress, name, &changes, zone).err()) else {
            return Ok(());
        };
        let at = unsaved.iter().position(|its| its.name.key() == name.key()).unwrap_or_else(|| {
            let copy = copy(progress.records(), name, zone);
            unsaved.push(Unsaved { name: name.clone(), changes: Vec::new(), copy });
            unsaved.len() - 1
        });
        change::apply(&mut unsaved[at].copy, name, &changes, zone)?;
        unsaved[at].changes.extend(changes);
        Err(why)
    }
}

/// As much of the learner's progress as can be read.
fn copy(records: &dyn Records, name: &Name, zone: &TimeZone) -> Memory {
    let history =
        records.history(name).unwrap_or_else(|why| History { damage: Some(why), ..History::default() });
    let mut copy = Memory::default();
    copy.write(name, merge::writes(&History::default(), &history, zone));
    copy.damage = history.damage;
    copy
}
