//! Adding to a learner's progress.

use rusqlite::{Connection, TransactionBehavior, params};

use super::{Database, StoreError, cards, read};
use crate::progress::setting::Precedence;
use crate::progress::{Bookmark, Change, HandIn, Millis, Name, Record, Roster, StoredQuestion, Worked};

impl Database {
    /// Stores all the changes or none. When it returns, any answer among them is on the disk.
    pub fn apply(&mut self, name: &Name, changes: &[Change]) -> Result<(), StoreError> {
        self.thaw()?;
        // Either way a commit outlives the process. Only an answer is worth a flush against a power cut.
        let answers = changes.iter().any(|change| matches!(change, Change::Answer(_)));
        self.connection.pragma_update(None, "synchronous", if answers { "full" } else { "normal" })?;
        self.writing(name, |writer| {
            changes.iter().try_for_each(|change| match change {
                Change::Answer(answer) => {
                    let (question, record) = &**answer;
                    let id = writer.question(question)?;
                    writer.answer(id, record)?;
                    cards::update(writer.connection, name.key(), (id, question), record)
                }
                Change::Opened(roster, lesson) => {
                    for step in lesson.steps.iter().filter(|step| step.kind.asks) {
                        writer.reword(&StoredQuestion::of(&lesson.id, step))?;
                    }
                    writer.roster(roster)
                }
                Change::Set(key, value) => writer.set(key, value.as_deref()),
            })
        })
    }

    /// Adds what a hand-in has and the learner lacks. Gives the number of new answers.
    pub fn merge(&mut self, name: &Name, hand_in: &HandIn) -> Result<usize, StoreError> {
        self.thaw()?;
        let latest = hand_in.records().map(|record| record.at).max();
        let further = latest > self.last_active(name, Millis::MAX)?;
        self.writing(name, |writer| {
            let mut new = 0;
            for Worked { question, answers } in &hand_in.questions {
                let question = writer.question(question)?;
                for record in answers {
                    new += usize::from(writer.answer(question, record)? && record.is_answer());
                }
            }
            for roster in &hand_in.lessons {
                let stored = read::rosters(writer.connection, name.key(), Some(&roster.id))?;
                if !stored.iter().any(|(_, own)| own.is_version_of(roster) && own.opened >= roster.opened) {
                    writer.roster(roster)?;
                }
            }
            for (key, handed) in &hand_in.remembered {
                let Some(rule) = Precedence::of(key) else { continue };
                let own = read::setting(writer.connection, name.key(), key)?;
                writer.set(
                    key,
                    Some(&own.map_or_else(|| handed.clone(), |own| rule.merge(&own, handed, further))),
                )?;
            }
            if further {
                writer.set(Bookmark::LAST, None)?;
            }
            cards::rebuild(writer.connection, name.key())?;
            Ok(new)
        })
    }

    fn writing<T>(
        &mut self,
        name: &Name,
        write: impl FnOnce(&Writer) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        // Taking the lock first makes a second tutor wait, where it would otherwise fail halfway.
        let transaction = self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        transaction
            .prepare_cached("INSERT INTO learner VALUES (?, ?) ON CONFLICT DO NOTHING")?
            .execute([name.key(), name.shown()])?;
        let written = write(&Writer { connection: &transaction, learner: name.key() })?;
        transaction.commit()?;
        Ok(written)
    }
}

struct Writer<'a> {
    connection: &'a Connection,
    learner: &'a str,
}

impl Writer<'_> {
    fn execute(&self, sql: &str, values: impl rusqlite::Params) -> Result<usize, StoreError> {
        Ok(self.connection.prepare_cached(sql)?.execute(values)?)
    }

    fn set(&self, key: &str, value: Option<&str>) -> Result<(), StoreError> {
        match value {
            Some(value) => self.execute("REPLACE INTO setting VALUES (?, ?, ?)", [self.learner, key, value]),
            None => self.execute("DELETE FROM setting WHERE learner = ? AND key = ?", [self.learner, key]),
        }
        .map(drop)
    }

    /// The question's row, which is added if it is new.
    fn question(&self, question: &StoredQuestion) -> Result<i64, StoreError> {
        let StoredQuestion { lesson, key, kind, skill, fen, language, fields } = question;
        if let Some(id) = read::find_question(self.connection, lesson, key)? {
            return Ok(id);
        }
        self.execute(
            "INSERT INTO question VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![lesson, key.step, key.hash, kind, skill, fen, language, serde_json::to_string(fields)?],
        )?;
        Ok(self.connection.last_insert_rowid())
    }

    /// Brings a stored question up to date with its lesson, and with the drills of this release.
    fn reword(&self, question: &StoredQuestion) -> Result<(), StoreError> {
        let StoredQuestion { kind, skill, fen, language, fields, .. } = question;
        self.execute(
            "UPDATE question SET (kind, skill, fen, language, fields) = (?2, ?3, ?4, ?5, ?6)
             WHERE id = ?1 AND (kind, skill, fen, language, fields) IS NOT (?2, ?3, ?4, ?5, ?6)",
            params![self.question(question)?, kind, skill, fen, language, serde_json::to_string(fields)?],
        )
        .map(drop)
    }

    /// Whether the record was new.
    fn answer(&self, question: i64, record: &Record) -> Result<bool, StoreError> {
        let Record { at, run, number, topic, verdict, typed, lang, hints, mistakes, solved, took, .. } =
            record;
        let mode = record.mode.name();
        let reasons = record.reasons.join(" ");
        let squares = record.squares.join(" ");
        let added = self.execute(
            "INSERT INTO answer VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
            params![
                self.learner, question, at, run, number, mode, topic, verdict, typed, lang, reasons, squares,
                hints, mistakes, solved, took
            ],
        )?;
        Ok(added > 0)
    }

    /// Stores a lesson in place of its earlier versions.
    fn roster(&self, roster: &Roster) -> Result<(), StoreError> {
        let stored = read::rosters(self.connection, self.learner, Some(&roster.id))?;
        for (row, _) in stored.iter().filter(|(_, stored)| stored.is_version_of(roster)) {
            self.execute("DELETE FROM lesson WHERE rowid = ?", [row])?;
        }
        let Roster { id, title, built_in, source, opened, exercises } = roster;
        let title = serde_json::to_string(title)?;
        let exercises = serde_json::to_string(exercises)?;
        self.execute(
            "INSERT INTO lesson VALUES (?, ?, ?, ?, ?, ?, ?)",
            params![self.learner, id, title, built_in, source, opened, exercises],
        )
        .map(drop)
    }
}
