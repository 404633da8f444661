//! Reading an open database of the present version.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, Params, Row, params};

use super::connect::{DAMAGE_MARK, beside};
use super::error::StoreError;
use super::{rows, salvage};
use crate::progress::schedule::Scheduled;
use crate::progress::{
    Focus, History, Millis, Name, QuestionKey, RecordKind, Records, Roster, Selection, Sequence, StepKey,
    StoredQuestion, Worked,
};
use crate::text::Text;

pub struct Tables {
    pub connection: Connection,
    path: PathBuf,
    /// Whether damage has been met, after which nothing is written.
    pub is_damaged: Cell<bool>,
}

impl Tables {
    pub fn new(connection: Connection, path: &Path) -> Self {
        Self { connection, path: path.to_owned(), is_damaged: Cell::new(false) }
    }

    /// Words an error, and notes damage for this run and for later ones.
    pub fn failed(&self, error: impl Into<StoreError>) -> Text {
        let error = error.into();
        if error == StoreError::Damaged && !self.is_damaged.replace(true) {
            let _ = File::create(beside(&self.path, DAMAGE_MARK));
        }
        error.explain(&self.path)
    }

    fn all<T, All: FromIterator<T>>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnMut(&Row) -> Result<T, StoreError>,
    ) -> Result<All, Text> {
        rows::all(&self.connection, sql, values, read).map_err(|error| self.failed(error))
    }

    /// The first column of the one row, unless there is none or it is null.
    fn value<T: rusqlite::types::FromSql>(&self, sql: &str, values: impl Params) -> Result<Option<T>, Text> {
        Ok(self.all::<_, Vec<_>>(sql, values, |row| Ok(row.get::<_, Option<T>>(0)?))?.pop().flatten())
    }
}

impl Records for Tables {
    fn learners(&self) -> Result<Vec<Name>, Text> {
        self.all("SELECT * FROM learner ORDER BY key", [], rows::name)
    }

    fn setting(&self, name: &Name, key: &str) -> Result<Option<String>, Text> {
        self.value("SELECT value FROM setting WHERE learner = ? AND key = ?", [name.key(), key])
    }

    fn settings(&self, name: &Name) -> Result<BTreeMap<String, String>, Text> {
        self.all("SELECT key, value FROM setting WHERE learner = ?", [name.key()], |row| Ok(row.try_into()?))
    }

    fn rosters(&self, name: &Name) -> Result<Vec<Roster>, Text> {
        self.all("SELECT * FROM lesson WHERE learner = ? ORDER BY opened, id", [name.key()], rows::roster)
    }

    fn question(&self, QuestionKey { lesson, step }: &QuestionKey) -> Result<Option<StoredQuestion>, Text> {
        let sql = "SELECT * FROM question WHERE lesson = ? AND step = ? AND hash = ?";
        Ok(self.all::<_, Vec<_>>(sql, [lesson, &step.step, &step.hash], rows::question)?.pop())
    }

    fn worked(&self, name: &Name, which: Selection) -> Result<Vec<Worked>, Text> {
        const NEWEST_FIRST: &str = "ORDER BY coalesce(sequence, at) DESC, run DESC, number DESC";
        let latest = |most: i64| {
            let sql = format!("SELECT * FROM answer WHERE learner = ? {NEWEST_FIRST} LIMIT ?");
            self.all(&sql, params![name.key(), most], rows::record)
        };
        let records: Vec<_> = match which {
            Selection::All => latest(-1)?,
            Selection::Latest(most) => latest(most.into())?,
            Selection::Lesson(id) => {
                let sql = format!(
                    "SELECT answer.* FROM question CROSS JOIN answer INDEXED BY answer_by_question
                     ON question = question.id WHERE learner = ? AND lesson = ? {NEWEST_FIRST}"
                );
                self.all(&sql, [name.key(), id], rows::record)?
            }
        };
        Worked::group(records.into_iter().rev(), |id| {
            let mut found: Vec<_> = self.all("SELECT * FROM question WHERE id = ?", [id], rows::question)?;
            found.pop().ok_or_else(|| self.failed(StoreError::Damaged))
        })
    }

    fn counts(&self, name: &Name) -> Result<Vec<(RecordKind, u32)>, Text> {
        let sql = "SELECT verdict, count(*) FROM answer WHERE learner = ? GROUP BY verdict";
        self.all(sql, [name.key()], |row| Ok((rows::kind(row, 0)?, row.get(1)?)))
    }

    fn last_active(&self, name: &Name, before: Millis) -> Result<Option<Millis>, Text> {
        self.value("SELECT max(at) FROM answer WHERE learner = ? AND at < ?", params![name.key(), before])
    }

    fn last_sequence(&self, name: &Name) -> Result<Option<Sequence>, Text> {
        let answered = "SELECT coalesce(sequence, at) FROM answer WHERE learner = ? ORDER BY 1 DESC LIMIT 1";
        let opened = "SELECT max(opened) FROM lesson WHERE learner = ?";
        Ok(self.value(answered, [name.key()])?.max(self.value(opened, [name.key()])?))
    }

    /// Any card for a topic that this release does not have is left out.
    fn cards(&self, name: &Name) -> Result<Vec<Scheduled>, Text> {
        let sql = "SELECT learning, stability, difficulty, due, last, missed, focus, lesson, step, hash
                   FROM card JOIN question ON question = question.id WHERE learner = ? ORDER BY focus";
        let cards: Vec<_> = self.all(sql, [name.key()], |row| {
            let card = rows::card(row)?;
            let question =
                QuestionKey { lesson: row.get(7)?, step: StepKey { step: row.get(8)?, hash: row.get(9)? } };
            Ok(Focus::parse(&row.get::<_, String>(6)?).map(|focus| Scheduled { focus, card, question }))
        })?;
        Ok(cards.into_iter().flatten().collect())
    }

    /// A damaged index could hide answers without any error, so the file is checked first.
    fn history(&self, name: &Name) -> Result<History, Text> {
        let snapshot = self.connection.is_autocommit().then(|| self.connection.unchecked_transaction());
        let _snapshot = snapshot.transpose().map_err(|error| self.failed(error))?;
        let checked = salvage::check_pages(&self.connection).map_err(|error| self.failed(error));
        match checked.and_then(|()| History::read(self, name)) {
            Err(_) if self.is_damaged.get() => {
                salvage::read(&self.connection, &self.path, true).history(name)
            }
            read => read,
        }
    }
}
