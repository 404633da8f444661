//! The tables, and the steps from each version of them to the next.

use rusqlite::{Connection, TransactionBehavior};

use super::read::rows;
use super::{StoreError, cards};

/// Marks the file as ours: "CTut".
const APPLICATION: i32 = 0x4354_7574;

/// The step at index `n` turns version `n` into version `n + 1`. A step that has been released never changes.
const STEPS: &[&str] = &[include_str!("schema/1.sql"), include_str!("schema/2.sql")];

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
pub fn upgrade(connection: &mut Connection) -> Result<(), StoreError> {
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Another tutor may have done it while this one waited for the lock.
    let found = version(&transaction)?;
    if found < VERSION {
        STEPS[found as usize..].iter().try_for_each(|step| transaction.execute_batch(step))?;
        // The schedule follows from the answers, so no step has to convert it.
        let learners: Vec<String> = rows(&transaction, "SELECT key FROM learner", [], |row| Ok(row.get(0)?))?;
        learners.iter().try_for_each(|learner| cards::rebuild(&transaction, learner))?;
        transaction.pragma_update(None, "application_id", APPLICATION)?;
        transaction.pragma_update(None, "user_version", VERSION)?;
    }
    Ok(transaction.commit()?)
}
