//! The present learner: their stored progress, and the turning of what they do into records.

use jiff::tz::TimeZone;

use super::Choices;
use crate::exercise::Step;
use crate::progress::stars::Twinned;
use crate::progress::{
    Bookmark, Change, Event, History, Keeper, Millis, Name, Progress, Record, Records, Sequence, Stamp,
    StoredQuestion,
};
use crate::text::{Text, msg};

pub struct Learner {
    pub name: Name,
    keeper: Keeper,
    /// That of the last record.
    stamp: Stamp,
    /// The last that was given out, which may not be stored yet.
    sequence: Sequence,
    /// In the open lesson, unless it is only being tried out.
    bookmark: Option<Bookmark>,
    /// Since the last [`Learner::save`].
    changes: Vec<Change>,
    /// Whether they have been told that progress is not being saved.
    warned: bool,
}

impl Learner {
    /// `seed` tells this run's records from those of any other.
    pub fn new(progress: Box<dyn Progress>, name: Name, zone: TimeZone, seed: u64) -> Self {
        // Small enough for any reader of JSON to hold exactly.
        let stamp = Stamp { run: (seed >> 11).cast_signed(), ..Stamp::default() };
        let keeper = Keeper::new(progress, zone);
        let mut learner = Self {
            name: Name::default(),
            keeper,
            stamp,
            sequence: 0,
            bookmark: None,
            changes: Vec::new(),
            warned: false,
        };
        learner.become_named(name);
        learner
    }

    /// Changes to another learner, whose name keeps the spelling that it was first given. Save first.
    pub(super) fn become_named(&mut self, name: Name) {
        self.name = name.as_first_spelt(self.keeper.learners().unwrap_or_default());
        self.bookmark = None;
        self.sequence = 0;
    }

    pub fn records(&self) -> &dyn Records {
        self.keeper.records(&self.name)
    }

    pub(super) fn refresh(&mut self) {
        self.keeper.refresh();
    }

    pub fn zone(&self) -> &TimeZone {
        self.keeper.zone()
    }

    pub fn history(&self) -> Result<History, Text> {
        self.records().history(&self.name)
    }

    /// Adds what `handed` has and the learner lacks. Gives the number of new answers.
    pub(super) fn merge(&mut self, handed: &History) -> Result<usize, Text> {
        self.keeper.merge(&self.name, handed)
    }

    /// The other learners on this computer.
    pub fn others(&self) -> Result<Vec<Name>, Text> {
        let mut all = self.keeper.learners()?;
        all.retain(|other| other.key() != self.name.key());
        Ok(all)
    }

    /// The value of a setting.
    pub fn recall(&self, key: &str) -> Option<String> {
        let newer = self.changes.iter().rev().find_map(|change| match change {
            Change::Set(its, value) if its == key => Some(value.clone()),
            _ => None,
        });
        newer.unwrap_or_else(|| self.records().setting(&self.name, key).ok().flatten())
    }

    pub fn choices(&self) -> Choices {
        Choices::saved(Choices::KEYS.map(|key| self.recall(key)))
    }

    /// The bookmark stored under `key`.
    pub fn bookmark(&self, key: &str) -> Option<Bookmark> {
        Bookmark::read(&self.recall(key)?)
    }

    /// Whether the learner has ever opened a lesson or answered a question.
    pub fn has_begun(&self) -> bool {
        self.recall(Bookmark::LAST).is_some() || self.has_answered()
    }

    pub fn has_answered(&self) -> bool {
        self.records().last_active(&self.name, Millis::MAX).is_ok_and(|last| last.is_some())
    }

    pub(super) fn unsaved_answers(&self) -> usize {
        self.keeper.unsaved_answers()
    }

    /// From now on, each step reached moves `bookmark` and stores it.
    pub(super) fn follow(&mut self, bookmark: Option<Bookmark>) {
        self.bookmark = bookmark;
    }

    /// After a lesson that was being followed, stores where to resume.
    pub(super) fn move_on(&mut self, bookmark: &Bookmark) {
        if self.bookmark.take().is_some() {
            self.add(resume_at(bookmark));
        }
    }

    /// The next place in the order of what the learner does, after all that any tutor has stored for them.
    pub(super) fn next_sequence(&mut self, now: Millis) -> Sequence {
        let stored = self.records().last_sequence(&self.name).ok().flatten().unwrap_or_default();
        self.sequence = now.max(stored.max(self.sequence).saturating_add(1));
        self.sequence
    }

    pub(super) fn record(&mut self, events: &[Event], now: Millis) {
        for event in events {
            self.stamp = Stamp { at: now, number: self.stamp.number.wrapping_add(1), ..self.stamp };
            match event {
                Event::Answered(answered) => {
                    self.add_record(
                        answered.origin.lesson(),
                        &answered.step,
                        Record::answered(answered, self.stamp),
                    );
                }
                Event::GaveUp { origin, step, hints, missed } => {
                    self.add_record(
                        origin.lesson(),
                        step,
                        Record::gave_up(origin, *hints, self.stamp).missing(*missed),
                    );
                }
                Event::Blundered(step, missed) => {
                    self.add_record("", step, Record::blunder(self.stamp).missing(*missed))
                }
                Event::Reached { lesson, step, work } => {
                    let Some(bookmark) = self.bookmark.as_mut().filter(|its| its.lesson == *lesson) else {
                        continue;
                    };
                    bookmark.step = step.clone();
                    bookmark.finished = step.is_none();
                    bookmark.work = work.clone();
                    let own = if bookmark.test { bookmark.test_key() } else { bookmark.own_key() };
                    self.changes
                        .extend(resume_at(bookmark).into_iter().chain([Change::Set(own, bookmark.stored())]));
                }
                Event::Mastered { lesson, step } => {
                    let change = Twinned::recall(lesson, |key| self.recall(key)).add(step);
                    self.changes.push(change);
                }
                Event::Remember { key, value } => self.changes.push(Change::Set(key.clone(), value.clone())),
            }
        }
    }

    fn add_record(&mut self, lesson: &str, step: &Step, record: Record) {
        let sequence = Some(self.next_sequence(record.at)).filter(|&sequence| sequence != record.at);
        self.changes.push(Change::Answer(Box::new((
            StoredQuestion::of(lesson, step),
            Record { sequence, ..record },
        ))));
    }

    /// Adds to what the next [`Learner::save`] stores.
    pub fn add(&mut self, changes: impl IntoIterator<Item = Change>) {
        self.changes.extend(changes);
    }

    /// Stores what has been added, in one write. The first time that it cannot, it gives a warning.
    pub fn save(&mut self) -> Option<Text> {
        let stored = self.keeper.store(&self.name, std::mem::take(&mut self.changes));
        let why = stored.err().or_else(|| self.keeper.refusal());
        let was_warned = std::mem::replace(&mut self.warned, why.is_some());
        why.filter(|_| !was_warned).map(|why| msg!("learner-not-saved").then(why))
    }
}

/// What makes `bookmark` the place to resume at.
fn resume_at(bookmark: &Bookmark) -> Vec<Change> {
    let keys = [Some(Bookmark::LAST), bookmark.path.is_none().then_some(Bookmark::IN_COURSE)];
    keys.into_iter().flatten().map(|key| Change::Set(key.to_owned(), bookmark.stored())).collect()
}
