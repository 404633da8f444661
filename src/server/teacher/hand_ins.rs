//! Joining work that was done at home to its pupil's.

use std::collections::HashSet;

use jiff::tz::TimeZone;
use serde_json::{Value, json};

use super::Desk;
use crate::class::Pupil;
use crate::page::File;
use crate::progress::{HandIn, Record, Selection, merge};
use crate::store::class::learner;
use crate::store::database::Database;
use crate::text::{Text, msg};

impl Desk<'_> {
    /// If it is not plain whose it is, nothing is stored, and the question for the teacher is given with the likely pupils.
    pub(super) fn take_in(&mut self, file: &File, chosen: Option<&str>) -> Result<Value, Text> {
        let hand_in = file.hand_in()?;
        let state = self.room.state();
        let pupils = &state.class.pupils;
        let likely = match chosen {
            Some(id) => vec![state.class.pupil(id).ok_or(msg!("class-gone"))?],
            None => self.owners(pupils, &hand_in),
        };
        let [pupil] = likely[..] else {
            let ask = msg!("class-whose", path = file.name.as_str(), name = hand_in.name().text());
            let ids: Vec<_> = if likely.is_empty() { pupils.iter().collect() } else { likely }
                .iter()
                .map(|its| &its.id)
                .collect();
            return Ok(json!({"ask": ask.plain(self.voice), "pupils": ids}));
        };
        let total = hand_in.answers();
        let mut database = Database::open(&self.room.folder.home(pupil));
        let new = merge::merge(&mut database, &learner(), &hand_in.into_history(), &TimeZone::system())?;
        self.done(msg!("merge-done-named", new = new, total = total, name = pupil.label.as_str()));
        Ok(Value::Null)
    }

    /// Those with its name; and among namesakes, or if nobody has the name, whoever already has some of its answers.
    fn owners<'a>(&self, pupils: &'a [Pupil], hand_in: &HandIn) -> Vec<&'a Pupil> {
        let name = hand_in.name();
        let named: Vec<&Pupil> = pupils.iter().filter(|pupil| pupil.name.key() == name.key()).collect();
        if named.len() == 1 {
            return named;
        }
        let stamps: HashSet<_> = hand_in.records().map(Record::stamp).collect();
        let has_some = |pupil: &&Pupil| {
            let is_candidate = named.is_empty() || named.contains(pupil);
            is_candidate
                && self
                    .room
                    .folder
                    .work(pupil, Selection::All)
                    .records()
                    .any(|record| stamps.contains(&record.stamp()))
        };
        Some(pupils.iter().filter(has_some).collect::<Vec<_>>())
            .filter(|found| found.len() == 1)
            .unwrap_or(named)
    }
}
