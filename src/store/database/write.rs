//! Writing to an open database of the present version.

use rusqlite::{OptionalExtension, Params, Transaction, TransactionBehavior, params};

use super::error::StoreError;
use super::tables::Tables;
use crate::progress::schedule::{Card, Scheduled};
use crate::progress::{Name, Planner, QuestionKey, Record, Roster, StoredQuestion, Write};
use crate::text::Text;

impl Tables {
    pub fn update(&self, name: &Name, plan: Planner) -> Result<(), Text> {
        if self.is_damaged.get() {
            return Err(self.failed(StoreError::Damaged));
        }
        let transaction = self.begin().map_err(|error| self.failed(error))?;
        self.write(name, plan(self)?).map_err(|error| self.failed(error))?;
        transaction.commit().map_err(|error| self.failed(error))
    }

    /// Taking the lock first makes a second tutor wait, where it would otherwise fail halfway.
    pub fn begin(&self) -> rusqlite::Result<Transaction<'_>> {
        Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate)
    }

    pub fn write(&self, name: &Name, writes: Vec<Write>) -> Result<(), StoreError> {
        let learner = name.key();
        self.execute("INSERT INTO learner VALUES (?, ?) ON CONFLICT DO NOTHING", [learner, name.shown()])?;
        writes.into_iter().try_for_each(|write| match write {
            Write::Setting(key, Some(value)) => {
                self.execute("REPLACE INTO setting VALUES (?, ?, ?)", [learner, &key, &value])
            }
            Write::Setting(key, None) => {
                self.execute("DELETE FROM setting WHERE learner = ? AND key = ?", [learner, &key])
            }
            Write::Answers(question, records) => {
                let row = self.add_question(question)?;
                records.iter().try_for_each(|record| self.add_answer(learner, row, record))
            }
            Write::Question(question) => self.reword(question),
            Write::Rosters(id, rosters) => {
                self.execute("DELETE FROM lesson WHERE learner = ? AND id = ?", [learner, &id])?;
                rosters.iter().try_for_each(|roster| self.add_roster(learner, roster))
            }
            Write::Card(card) => self.put_card(learner, &card),
            Write::ForgetCards => self.execute("DELETE FROM card WHERE learner = ?", [learner]),
        })
    }

    fn execute(&self, sql: &str, values: impl Params) -> Result<(), StoreError> {
        self.connection.prepare_cached(sql)?.execute(values)?;
        Ok(())
    }

    fn row_of(&self, QuestionKey { lesson, step }: &QuestionKey) -> Result<Option<i64>, StoreError> {
        let mut query = self
            .connection
            .prepare_cached("SELECT id FROM question WHERE lesson = ? AND step = ? AND hash = ?")?;
        Ok(query.query_row([lesson, &step.step, &step.hash], |row| row.get(0)).optional()?)
    }

    /// The question's row, which is added if it is new.
    fn add_question(&self, question: &StoredQuestion) -> Result<i64, StoreError> {
        if let Some(row) = self.row_of(&question.full_key())? {
            return Ok(row);
        }
        let StoredQuestion { lesson, key, kind, skill, fen, language, fields } = question;
        self.execute(
            "INSERT INTO question VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![lesson, key.step, key.hash, kind, skill, fen, language, serde_json::to_string(fields)?],
        )?;
        Ok(self.connection.last_insert_rowid())
    }

    fn reword(&self, question: &StoredQuestion) -> Result<(), StoreError> {
        let StoredQuestion { kind, skill, fen, language, fields, .. } = question;
        self.execute(
            "UPDATE question SET (kind, skill, fen, language, fields) = (?2, ?3, ?4, ?5, ?6)
             WHERE id = ?1 AND (kind, skill, fen, language, fields) IS NOT (?2, ?3, ?4, ?5, ?6)",
            params![self.add_question(question)?, kind, skill, fen, language, serde_json::to_string(fields)?],
        )
    }

    fn add_answer(&self, learner: &str, question: i64, record: &Record) -> Result<(), StoreError> {
        let Record { at, run, number, sequence, topic, typed, lang, hints, mistakes, solved, took, .. } =
            record;
        let mode = record.mode.name();
        let verdict: &str = record.kind.into();
        let reasons = record.reasons.join(" ");
        let squares = record.squares.join(" ");
        self.execute(
            "INSERT INTO answer VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING",
            params![
                learner, question, at, run, number, mode, topic, verdict, typed, lang, reasons, squares, hints,
                mistakes, solved, took, sequence
            ],
        )
    }

    fn add_roster(&self, learner: &str, roster: &Roster) -> Result<(), StoreError> {
        let Roster { id, built_in, source, file, opened, practised, .. } = roster;
        let title = serde_json::to_string(&roster.title)?;
        let exercises = serde_json::to_string(&roster.exercises)?;
        self.execute(
            "INSERT INTO lesson VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![learner, id, title, built_in, source, opened, exercises, file, practised],
        )
    }

    fn put_card(
        &self,
        learner: &str,
        Scheduled { focus, card, question }: &Scheduled,
    ) -> Result<(), StoreError> {
        let Card { learning, stability, difficulty, due, last, missed } = card;
        let question = self.row_of(question)?.ok_or(StoreError::Damaged)?;
        self.execute(
            "REPLACE INTO card VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![learner, focus.to_string(), question, learning, stability, difficulty, due, last, missed],
        )
    }
}
