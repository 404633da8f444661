//! The learner at the keyboard: their stored progress, and the storing of what they do now.

mod choices;

use std::path::PathBuf;

pub use self::choices::{Choices, saved_choices};
use super::{Env, Failure};
use crate::exercise::Step;
use crate::progress::{Bookmark, Change, Event, HandIn, Millis, Name, Record, Stamp, StoredQuestion};
use crate::store::database::{Database, StoreError};
use crate::text::msg;

fn name(given: Option<&str>) -> Result<Name, Failure> {
    given.map_or_else(|| Ok(Name::default()), Name::parse).map_err(Failure::Usage)
}

/// The learner's stored progress, open for the length of a run.
pub struct Learner {
    pub name: Name,
    database: Database,
    path: PathBuf,
    /// That of the last record.
    stamp: Stamp,
    /// In the open lesson, unless it is only being tried out.
    place: Option<Bookmark>,
    /// What could not be stored yet, and is tried again at every turn.
    unsaved: Vec<Change>,
    warned: bool,
}

impl Learner {
    /// Opens the learner's progress, and saves the choices made on the command line. If the database
    /// cannot be used it warns, and keeps progress only for this run.
    pub fn open(env: &Env) -> Result<Self, Failure> {
        let name = name(env.learner.as_deref())?;
        let mut learner = match Database::open(&env.home) {
            Ok(database) => Self::new(name, Ok(database), env)?,
            Err(error) => {
                let mut learner = Self::new(name, Database::in_memory(), env)?;
                learner.warn(&error, env);
                learner
            }
        };
        learner.keep_choices(env);
        Ok(learner)
    }

    /// Saves the choices made on the command line.
    pub fn keep_choices(&mut self, env: &Env) {
        self.store(env.chosen().changes(), env);
    }

    /// Opens the learner's progress to look at it. It creates nothing, and trouble is a failure.
    pub fn read(env: &Env) -> Result<Self, Failure> {
        Self::new(name(env.learner.as_deref())?, Database::open_if_there(&env.home), env)
    }

    fn new(name: Name, database: Result<Database, StoreError>, env: &Env) -> Result<Self, Failure> {
        let path = Database::path(&env.home);
        let database = database.map_err(|error| Failure::Input(error.explain(&path)))?;
        let known = database.learners().into_iter().flatten().find(|known| known.key() == name.key());
        // Small enough for any reader of JSON to hold exactly.
        let stamp = Stamp { run: fastrand::i64(0..1 << 53), ..Stamp::default() };
        let name = known.unwrap_or(name);
        Ok(Self { name, database, path, stamp, place: None, unsaved: Vec::new(), warned: false })
    }

    /// Puts a question to the database about this learner.
    pub fn ask<T>(
        &self,
        query: impl FnOnce(&Database, &Name) -> Result<T, StoreError>,
    ) -> Result<T, Failure> {
        query(&self.database, &self.name).map_err(|error| Failure::Input(error.explain(&self.path)))
    }

    /// The other learners on this computer.
    pub fn others(&self) -> Result<Vec<Name>, Failure> {
        let mut all = self.ask(|database, _| database.learners())?;
        all.retain(|other| other.key() != self.name.key());
        Ok(all)
    }

    /// Merges a hand-in, and says how many of its answers were new.
    pub fn merge(name: Name, hand_in: &HandIn, env: &Env) -> Result<(Name, usize), Failure> {
        let mut learner = Self::new(name, Database::open(&env.home), env)?;
        let merged = learner.database.merge(&learner.name, hand_in);
        Ok((learner.name, merged.map_err(|error| Failure::Input(error.explain(&learner.path)))?))
    }

    /// The value last kept with `Event::Remember`.
    pub fn recall(&self, key: &str) -> Option<String> {
        let unsaved = self.unsaved.iter().rev().find_map(|change| match change {
            Change::Set(its, value) if its == key => Some(value.clone()),
            _ => None,
        });
        unsaved.unwrap_or_else(|| self.database.setting(&self.name, key).ok().flatten())
    }

    /// From now on, each step reached moves `place` and stores it.
    pub fn follow(&mut self, place: Option<Bookmark>) {
        self.place = place;
    }

    /// After a lesson that was being followed, stores the place to resume at.
    pub fn move_on(&mut self, place: Bookmark, env: &Env) {
        if self.place.take().is_some() {
            self.store(bookmarks(&place), env);
        }
    }

    /// Whether the learner has ever opened a lesson or answered a question.
    pub fn has_begun(&self) -> bool {
        self.recall(Bookmark::LAST).is_some() || self.has_answered()
    }

    pub fn has_answered(&self) -> bool {
        self.database.last_active(&self.name, Millis::MAX).is_ok_and(|last| last.is_some())
    }

    /// The place stored under `key`.
    pub fn place(&self, key: &str) -> Option<Bookmark> {
        Bookmark::read(&self.recall(key)?)
    }

    /// Stores what happened. If it cannot, it warns once and the lesson goes on.
    pub fn record(&mut self, events: &[Event], now: Millis, env: &Env) {
        let changes: Vec<Change> = events.iter().flat_map(|event| self.changes(event, now)).collect();
        self.store(changes, env);
    }

    fn changes(&mut self, event: &Event, now: Millis) -> Vec<Change> {
        self.stamp = Stamp { at: now, number: self.stamp.number.wrapping_add(1), ..self.stamp };
        let answer = |lesson: &str, step: &Step, record| {
            vec![Change::Answer(Box::new((StoredQuestion::of(lesson, step), record)))]
        };
        match event {
            Event::Answered(answered) => {
                answer(answered.origin.lesson(), &answered.step, Record::answered(answered, self.stamp))
            }
            Event::GaveUp { origin, step, hints } => {
                answer(origin.lesson(), step, Record::gave_up(origin, *hints, self.stamp))
            }
            Event::Blundered(step) => answer("", step, Record::blunder(self.stamp)),
            Event::Reached { lesson, step, work } => match &mut self.place {
                Some(place) if place.lesson == *lesson => {
                    place.step = step.clone();
                    place.finished = step.is_none();
                    place.work = work.clone();
                    let own = (!place.test).then(|| Change::Set(place.own_key(), place.stored()));
                    bookmarks(place).into_iter().chain(own).collect()
                }
                _ => Vec::new(),
            },
            Event::Remember { key, value } => vec![Change::Set(key.clone(), value.clone())],
        }
    }

    pub fn store(&mut self, changes: impl IntoIterator<Item = Change>, env: &Env) {
        self.unsaved.extend(changes);
        if self.unsaved.is_empty() {
            return;
        }
        let Err(error) = self.database.apply(&self.name, &self.unsaved) else {
            return self.unsaved.clear();
        };
        self.warn(&error, env);
        self.database.stop_waiting();
        // Writing on could only spread the damage.
        if error == StoreError::Damaged
            && let Ok(database) = Database::in_memory()
        {
            self.database = database;
        }
    }

    fn warn(&mut self, error: &StoreError, env: &Env) {
        if !std::mem::replace(&mut self.warned, true) {
            env.complain(&msg!("learner-not-saved").then(error.explain(&self.path)));
        }
    }
}

fn bookmarks(place: &Bookmark) -> Vec<Change> {
    let keys = [Some(Bookmark::LAST), place.path.is_none().then_some(Bookmark::IN_COURSE)];
    keys.into_iter().flatten().map(|key| Change::Set(key.to_owned(), place.stored())).collect()
}
