//! The tables, and the steps from each version of them to the next.

use std::collections::HashSet;

use jiff::tz::TimeZone;
use rusqlite::Connection;

use super::error::StoreError;
use super::salvage::Found;
use super::tables::Tables;
use crate::progress::{History, Write, merge, setting};

/// Marks the file as ours: "CTut".
const APPLICATION: i32 = 0x4354_7574;

/// The step at index `n` turns version `n` into version `n + 1`. A step that has been released never changes.
const STEPS: &[&str] =
    &[include_str!("schema/1.sql"), include_str!("schema/2.sql"), include_str!("schema/3.sql")];

pub const VERSION: u32 = STEPS.len() as u32;

/// The file's version, which is 0 while it is empty.
pub fn version(connection: &Connection) -> Result<u32, StoreError> {
    // One statement, so that another tutor cannot make the tables between two of the readings.
    let (version, application, empty): (i64, i32, bool) = connection.query_row(
        "SELECT user_version, application_id, NOT EXISTS (SELECT 1 FROM sqlite_schema)
         FROM pragma_user_version, pragma_application_id",
        [],
        |row| row.try_into(),
    )?;
    match u32::try_from(version) {
        Ok(0) if empty => Ok(0),
        Ok(version @ 1..=VERSION) if application == APPLICATION => Ok(version),
        Ok(version) if version > VERSION => Err(StoreError::Newer),
        _ => Err(StoreError::Damaged),
    }
}

/// Brings the file to the present version, all at once or not at all.
pub fn upgrade(tables: &Tables) -> Result<(), StoreError> {
    let transaction = tables.begin()?;
    // Another tutor may have done it while this one waited for the lock.
    let found = version(&transaction)?;
    if found < VERSION {
        STEPS[found as usize..].iter().try_for_each(|step| transaction.execute_batch(step))?;
        store_again(tables)?;
        transaction.pragma_update(None, "application_id", APPLICATION)?;
        transaction.pragma_update(None, "user_version", VERSION)?;
    }
    Ok(transaction.commit()?)
}

/// Stores every learner's work again, so that it is under the key that their name has now, and has the review
/// schedule that follows from it. Two spellings that have become one name, as O'Neil and O’Neil, are merged.
fn store_again(tables: &Tables) -> Result<(), StoreError> {
    let Found { learners, loss } = Found::in_tables(&tables.connection);
    if loss != Default::default() {
        return Err(StoreError::Damaged);
    }
    for table in ["card", "answer", "lesson", "setting", "learner"] {
        tables.connection.execute(&format!("DELETE FROM {table}"), [])?;
    }
    let zone = TimeZone::system();
    let mut stored = HashSet::new();
    for (former_key, (name, history)) in &learners {
        let own = match stored.insert(name.key()) {
            true => History::default(),
            false => History::read(tables, name).map_err(StoreError::Other)?,
        };
        let mut writes = merge::writes(&own, history, &zone);
        writes.push(Write::Setting(setting::FORMER_KEY.to_owned(), Some(former_key.clone())));
        tables.write(name, writes)?;
    }
    Ok(())
}
