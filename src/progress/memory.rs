//! Progress that lasts as long as the program runs.

use std::collections::{BTreeMap, HashMap};

use super::schedule::Scheduled;
use super::{
    History, Millis, Name, Planner, Progress, QuestionKey, Record, RecordKind, Records, Roster, Selection,
    Sequence, Stamp, StoredQuestion, Worked, Write,
};
use crate::text::Text;

#[derive(Default)]
pub struct Memory {
    /// By the key of the name.
    learners: BTreeMap<String, Kept>,
    questions: HashMap<QuestionKey, StoredQuestion>,
    /// If this is a copy of a damaged store: that it is, and what could not be read.
    pub damage: Option<Text>,
}

/// One learner's part.
#[derive(Default)]
struct Kept {
    name: Name,
    settings: BTreeMap<String, String>,
    rosters: Vec<Roster>,
    answers: BTreeMap<Stamp, (QuestionKey, Record)>,
    cards: BTreeMap<String, Scheduled>,
}

impl Memory {
    fn of(&self, name: &Name) -> impl Iterator<Item = &Kept> {
        self.learners.get(name.key()).into_iter()
    }

    fn answers(&self, name: &Name) -> impl Iterator<Item = &(QuestionKey, Record)> {
        self.of(name).flat_map(|kept| kept.answers.values())
    }

    pub fn write(&mut self, name: &Name, writes: Vec<Write>) {
        let new = || Kept { name: name.clone(), ..Kept::default() };
        let kept = self.learners.entry(name.key().to_owned()).or_insert_with(new);
        for write in writes {
            match write {
                Write::Setting(key, Some(value)) => _ = kept.settings.insert(key, value),
                Write::Setting(key, None) => _ = kept.settings.remove(&key),
                Write::Answers(question, records) => {
                    self.questions.entry(question.full_key()).or_insert_with(|| question.clone());
                    for record in records {
                        kept.answers.entry(record.stamp()).or_insert((question.full_key(), record.clone()));
                    }
                }
                Write::Question(question) => _ = self.questions.insert(question.full_key(), question.clone()),
                Write::Rosters(id, rosters) => {
                    kept.rosters.retain(|roster| roster.id != id);
                    kept.rosters.extend(rosters);
                    kept.rosters.sort_by(|a, b| (a.opened, &a.id).cmp(&(b.opened, &b.id)));
                }
                Write::Card(card) => _ = kept.cards.insert(card.focus.to_string(), card),
                Write::ForgetCards => kept.cards.clear(),
            }
        }
    }
}

impl Progress for Memory {
    fn records(&self) -> &dyn Records {
        self
    }

    fn update<'a>(&mut self, name: &Name, plan: Planner<'_, 'a>) -> Result<(), Text> {
        let writes = plan(self)?;
        self.write(name, writes);
        Ok(())
    }
}

impl Records for Memory {
    fn learners(&self) -> Result<Vec<Name>, Text> {
        Ok(self.learners.values().map(|kept| kept.name.clone()).collect())
    }

    fn setting(&self, name: &Name, key: &str) -> Result<Option<String>, Text> {
        Ok(self.of(name).find_map(|kept| kept.settings.get(key).cloned()))
    }

    fn settings(&self, name: &Name) -> Result<BTreeMap<String, String>, Text> {
        Ok(self.of(name).flat_map(|kept| kept.settings.clone()).collect())
    }

    fn rosters(&self, name: &Name) -> Result<Vec<Roster>, Text> {
        Ok(self.of(name).flat_map(|kept| kept.rosters.clone()).collect())
    }

    fn question(&self, key: &QuestionKey) -> Result<Option<StoredQuestion>, Text> {
        Ok(self.questions.get(key).cloned())
    }

    fn worked(&self, name: &Name, which: Selection) -> Result<Vec<Worked>, Text> {
        let mut answers: Vec<_> = self.answers(name).collect();
        answers.sort_by_key(|(_, record)| record.order());
        match which {
            Selection::All => {}
            Selection::Lesson(id) => answers.retain(|(key, _)| key.lesson == id),
            Selection::Latest(most) => _ = answers.drain(..answers.len().saturating_sub(most as usize)),
        }
        let answers = answers.into_iter().map(|(key, record)| (key, record.clone()));
        Worked::group(answers, |&key| Ok(self.questions[key].clone()))
    }

    fn counts(&self, name: &Name) -> Result<Vec<(RecordKind, u32)>, Text> {
        Ok(self.answers(name).map(|(_, record)| (record.kind, 1)).collect())
    }

    fn last_active(&self, name: &Name, before: Millis) -> Result<Option<Millis>, Text> {
        Ok(self.answers(name).map(|(_, record)| record.at).filter(|&at| at < before).max())
    }

    fn last_sequence(&self, name: &Name) -> Result<Option<Sequence>, Text> {
        let opened = self.of(name).flat_map(|kept| &kept.rosters).map(|roster| roster.opened);
        Ok(self.answers(name).map(|(_, record)| record.sequence()).chain(opened).max())
    }

    fn cards(&self, name: &Name) -> Result<Vec<Scheduled>, Text> {
        Ok(self.of(name).flat_map(|kept| kept.cards.values().cloned()).collect())
    }

    fn history(&self, name: &Name) -> Result<History, Text> {
        Ok(History { damage: self.damage.clone(), ..History::read(self, name)? })
    }
}
