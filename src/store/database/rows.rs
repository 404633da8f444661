//! From rows to values. The columns that later versions added may be missing, so that these read any version.

use rusqlite::types::FromSql;
use rusqlite::{Connection, OptionalExtension, Params, Row};

use super::error::StoreError;
use crate::chess::fold;
use crate::progress::schedule::Card;
use crate::progress::{LATEST, Mode, Name, Record, RecordKind, Roster, StepKey, StoredQuestion};

/// Each row that a query gives, as `read` reads it.
pub fn all<T, All: FromIterator<T>>(
    connection: &Connection,
    sql: &str,
    values: impl Params,
    read: impl FnMut(&Row) -> Result<T, StoreError>,
) -> Result<All, StoreError> {
    connection.prepare_cached(sql)?.query_and_then(values, read)?.collect()
}

fn added<T: FromSql>(row: &Row, column: usize) -> Result<Option<T>, StoreError> {
    if column < row.as_ref().column_count() { Ok(row.get(column)?) } else { Ok(None) }
}

fn json<T: serde::de::DeserializeOwned>(row: &Row, column: usize) -> Result<T, StoreError> {
    Ok(serde_json::from_str(&row.get::<_, String>(column)?)?)
}

/// Of `learner`.
pub fn name(row: &Row) -> Result<Name, StoreError> {
    Name::parse(&row.get::<_, String>(1)?).map_err(|_| StoreError::Damaged)
}

/// Of `lesson`.
pub fn roster(row: &Row) -> Result<Roster, StoreError> {
    Ok(Roster {
        id: row.get(1)?,
        title: json(row, 2)?,
        built_in: row.get(3)?,
        source: row.get(4)?,
        opened: row.get(5)?,
        exercises: json(row, 6)?,
        file: added(row, 7)?.unwrap_or_default(),
        practised: added(row, 8)?,
    })
}

/// Of `question`.
pub fn question(row: &Row) -> Result<StoredQuestion, StoreError> {
    Ok(StoredQuestion {
        kind: row.get(4)?,
        skill: row.get(5)?,
        fen: row.get(6)?,
        language: row.get(7)?,
        fields: json(row, 8)?,
        ..bare_question(row)?
    })
}

/// Only what tells it from the others, which is enough to keep its answers.
pub fn bare_question(row: &Row) -> Result<StoredQuestion, StoreError> {
    let key = StepKey { step: row.get(2)?, hash: row.get(3)? };
    Ok(StoredQuestion { lesson: row.get(1)?, key, ..StoredQuestion::default() })
}

/// Of `answer`: a record, with its question's row.
pub fn record(row: &Row) -> Result<(i64, Record), StoreError> {
    let words =
        |column| row.get(column).map(|text: String| text.split_whitespace().map(str::to_owned).collect());
    let mode: String = row.get(5)?;
    let record = Record {
        at: Some(row.get(2)?).filter(|at| (0..=LATEST).contains(at)).ok_or(StoreError::Damaged)?,
        run: row.get(3)?,
        number: row.get(4)?,
        mode: Mode::ALL.into_iter().find(|known| known.name() == mode).ok_or(StoreError::Damaged)?,
        topic: row.get(6)?,
        kind: kind(row, 7)?,
        typed: row.get(8)?,
        lang: row.get(9)?,
        reasons: words(10)?,
        squares: words(11)?,
        hints: row.get(12)?,
        mistakes: row.get(13)?,
        solved: row.get(14)?,
        took: row.get(15)?,
        sequence: added(row, 16)?,
    };
    Ok((row.get(1)?, record))
}

pub fn kind(row: &Row, column: usize) -> Result<RecordKind, StoreError> {
    RecordKind::parse(&row.get::<_, String>(column)?).ok_or(StoreError::Damaged)
}

/// From the first columns: `learning, stability, difficulty, due, last, missed`.
pub fn card(row: &Row) -> Result<Card, StoreError> {
    let (learning, stability, difficulty, due, last, missed) = row.try_into()?;
    Ok(Card { learning, stability, difficulty, due, last, missed })
}

/// Up to version 2, a learner's key was the folded name.
pub fn setting_in_any_version(
    connection: &Connection,
    name: &Name,
    key: &str,
) -> Result<Option<String>, StoreError> {
    let sql = "SELECT value FROM setting, pragma_user_version WHERE learner = iif(user_version < 3, ?, ?) AND key = ?";
    let values = [&fold(name.shown()), name.key(), key];
    Ok(connection.prepare_cached(sql)?.query_row(values, |row| row.get(0)).optional()?)
}
