//! Asking about a learner's progress.

use std::collections::{HashMap, HashSet};

use rusqlite::{Connection, OptionalExtension, Params, Row, params};

use super::{Database, StoreError};
use crate::progress::{
    HandIn, Millis, Mode, Name, Record, Roster, RosterEntry, StepKey, StoredQuestion, Worked,
};

/// The columns that [`record`] reads.
pub(super) const RECORD: &str = "question, at, run, number, mode, topic, verdict, typed, lang, reasons, squares, \
                      hints, mistakes, solved, took";

impl Database {
    /// The learners, each as the name was first spelt.
    pub fn learners(&self) -> Result<Vec<Name>, StoreError> {
        rows(&self.connection, "SELECT name FROM learner ORDER BY key", [], |row| {
            Name::parse(&row.get::<_, String>(0)?).map_err(|_| StoreError::Damaged)
        })
    }

    pub fn setting(&self, name: &Name, key: &str) -> Result<Option<String>, StoreError> {
        setting(&self.connection, name.key(), key)
    }

    /// All of the learner's progress, as it stood at one moment.
    pub fn hand_in(&self, name: &Name) -> Result<HandIn, StoreError> {
        let _snapshot = self.connection.unchecked_transaction()?;
        let lessons = self.rosters(name)?;
        let mut questions = self.latest(name, None)?;
        // A report shows an exercise even if nobody has answered it.
        let mut seen: HashSet<_> = questions
            .iter()
            .map(|worked| (worked.question.lesson.clone(), worked.question.key.clone()))
            .collect();
        for lesson in &lessons {
            for RosterEntry { key, .. } in &lesson.exercises {
                if seen.insert((lesson.id.clone(), key.clone()))
                    && let Some(id) = find_question(&self.connection, &lesson.id, key)?
                {
                    questions.push(Worked { question: question(&self.connection, id)?, answers: Vec::new() });
                }
            }
        }
        let sql = "SELECT key, value FROM setting WHERE learner = ?";
        let settings = rows(&self.connection, sql, [name.key()], |row| Ok(row.try_into()?))?;
        Ok(HandIn::new(name, lessons, questions, settings))
    }

    /// The lessons that the learner has opened, the latest last.
    pub fn rosters(&self, name: &Name) -> Result<Vec<Roster>, StoreError> {
        Ok(rosters(&self.connection, name.key(), None)?.into_iter().map(|(_, roster)| roster).collect())
    }

    /// How many answers the learner has typed.
    pub fn attempts(&self, name: &Name) -> Result<u32, StoreError> {
        Ok(self.connection.query_row(
            "SELECT count(*) FROM answer WHERE learner = ? AND verdict NOT IN (?, ?)",
            [name.key(), Record::GAVE_UP, Record::BLUNDER],
            |row| row.get(0),
        )?)
    }

    /// When the learner last did anything before the time `before`.
    pub fn last_active(&self, name: &Name, before: Millis) -> Result<Option<Millis>, StoreError> {
        let mut query =
            self.connection.prepare_cached("SELECT max(at) FROM answer WHERE learner = ? AND at < ?")?;
        Ok(query.query_row(params![name.key(), before], |row| row.get(0))?)
    }

    /// The steps that the learner has ever solved, in any lesson with this id.
    pub fn solved(&self, name: &Name, lesson: &str) -> Result<HashSet<StepKey>, StoreError> {
        rows(
            &self.connection,
            "SELECT step, hash FROM question WHERE lesson = ?2
             AND EXISTS (SELECT 1 FROM answer WHERE learner = ?1 AND question = question.id AND solved)",
            [name.key(), lesson],
            |row| Ok(StepKey { step: row.get(0)?, hash: row.get(1)? }),
        )
    }

    /// What the learner has done in a lesson from the time `since`.
    pub fn pass(&self, name: &Name, lesson: &str, since: Millis) -> Result<Vec<Worked>, StoreError> {
        self.worked(
            "question CROSS JOIN answer ON question = question.id
             WHERE learner = ? AND lesson = ? AND at >= ? ORDER BY at DESC, run DESC, number DESC",
            params![name.key(), lesson, since],
        )
    }

    /// The learner's last `most` records, or all of them.
    pub fn latest(&self, name: &Name, most: Option<u32>) -> Result<Vec<Worked>, StoreError> {
        self.worked(
            "answer WHERE learner = ? ORDER BY at DESC, run DESC, number DESC LIMIT ?",
            params![name.key(), most.map_or(-1, i64::from)],
        )
    }

    /// The records that `selection` gives, newest first, by question in the order of first answering.
    fn worked(&self, selection: &str, values: impl Params) -> Result<Vec<Worked>, StoreError> {
        let records: Vec<_> =
            rows(&self.connection, &format!("SELECT {RECORD} FROM {selection}"), values, record)?;
        let mut worked = Vec::new();
        let mut places = HashMap::new();
        for (id, record) in records.into_iter().rev() {
            let place = *places.entry(id).or_insert(worked.len());
            if place == worked.len() {
                worked.push(Worked { question: question(&self.connection, id)?, answers: Vec::new() });
            }
            worked[place].answers.push(record);
        }
        Ok(worked)
    }
}

pub(super) fn rows<T, All: FromIterator<T>>(
    connection: &Connection,
    sql: &str,
    values: impl Params,
    read: impl FnMut(&Row) -> Result<T, StoreError>,
) -> Result<All, StoreError> {
    connection.prepare_cached(sql)?.query_and_then(values, read)?.collect()
}

pub(super) fn setting(
    connection: &Connection,
    learner: &str,
    key: &str,
) -> Result<Option<String>, StoreError> {
    let mut query = connection.prepare_cached("SELECT value FROM setting WHERE learner = ? AND key = ?")?;
    Ok(query.query_row([learner, key], |row| row.get(0)).optional()?)
}

/// The learner's lessons, or only those with the id `only`, each with its row.
pub(super) fn rosters(
    connection: &Connection,
    learner: &str,
    only: Option<&str>,
) -> Result<Vec<(i64, Roster)>, StoreError> {
    let sql = "SELECT rowid, id, title, built_in, source, opened, exercises FROM lesson
               WHERE learner = ? AND id = coalesce(?, id) ORDER BY opened, id";
    rows(connection, sql, params![learner, only], |row| {
        let roster = Roster {
            id: row.get(1)?,
            title: serde_json::from_str(&row.get::<_, String>(2)?)?,
            built_in: row.get(3)?,
            source: row.get(4)?,
            opened: row.get(5)?,
            exercises: serde_json::from_str(&row.get::<_, String>(6)?)?,
        };
        Ok((row.get(0)?, roster))
    })
}

pub(super) fn find_question(
    connection: &Connection,
    lesson: &str,
    key: &StepKey,
) -> Result<Option<i64>, StoreError> {
    let mut query =
        connection.prepare_cached("SELECT id FROM question WHERE lesson = ? AND step = ? AND hash = ?")?;
    Ok(query.query_row([lesson, &key.step, &key.hash], |row| row.get(0)).optional()?)
}

pub(super) fn question(connection: &Connection, id: i64) -> Result<StoredQuestion, StoreError> {
    let sql = "SELECT lesson, step, hash, kind, skill, fen, language, fields FROM question WHERE id = ?";
    let (lesson, step, hash, kind, skill, fen, language, fields): (_, _, _, _, _, _, _, String) =
        connection.prepare_cached(sql)?.query_row([id], |row| row.try_into())?;
    let fields = serde_json::from_str(&fields)?;
    Ok(StoredQuestion { lesson, key: StepKey { step, hash }, kind, skill, fen, language, fields })
}

/// A record, with its question's row.
pub(super) fn record(row: &Row) -> Result<(i64, Record), StoreError> {
    let words =
        |column| row.get(column).map(|text: String| text.split_whitespace().map(str::to_owned).collect());
    let mode: String = row.get(4)?;
    let record = Record {
        at: row.get(1)?,
        run: row.get(2)?,
        number: row.get(3)?,
        mode: Mode::ALL.into_iter().find(|known| known.name() == mode).ok_or(StoreError::Damaged)?,
        topic: row.get(5)?,
        verdict: row.get(6)?,
        typed: row.get(7)?,
        lang: row.get(8)?,
        reasons: words(9)?,
        squares: words(10)?,
        hints: row.get(11)?,
        mistakes: row.get(12)?,
        solved: row.get(13)?,
        took: row.get(14)?,
    };
    Ok((row.get(0)?, record))
}
