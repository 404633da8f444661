//! Taking in the write-ahead log of a database of schema 1 or 2.
//!
//! Those kept their latest answers in a `-wal` file, which stayed behind when a terminal was closed.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::time::{Duration, Instant};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};

use super::connect::{self, beside};
use super::error::StoreError;
use super::{salvage, schema};

/// Whether the file says that it has a write-ahead log, which SQLite notes as a 2 in byte 19.
pub fn is_used(path: &Path) -> bool {
    let mut header = [0; 20];
    File::open(path).and_then(|mut file| file.read_exact(&mut header)).is_ok() && header[19] == 2
}

/// Moves what any log holds into the file, and changes the file to a rollback journal.
pub fn take_in(path: &Path, wait: Duration) -> Result<(), StoreError> {
    // SQLite does not wait for its turn here, where two tutors may do this at once.
    let start = Instant::now();
    while is_used(path) {
        match convert(path) {
            Err(StoreError::Busy) if start.elapsed() < wait => {
                std::thread::sleep(Duration::from_millis(fastrand::u64(1..20)));
            }
            Err(StoreError::Damaged) if has_log(path) && is_sound(&connect::alone(path)?).is_ok() => {
                set_aside(path)?
            }
            converted => return converted,
        }
    }
    if has_log(path) { set_aside(path) } else { Ok(()) }
}

fn has_log(path: &Path) -> bool {
    fs::metadata(beside(path, "-wal")).is_ok_and(|log| log.len() > 0)
}

fn is_sound(connection: &Connection) -> Result<(), StoreError> {
    if schema::version(connection)? > 0 { salvage::check(connection) } else { Ok(()) }
}

fn convert(path: &Path) -> Result<(), StoreError> {
    let connection = connect::writable(path, OpenFlags::empty(), Duration::ZERO)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    // With the file to itself SQLite needs no shared memory, which a network drive may lack.
    connection.execute_batch("PRAGMA locking_mode = exclusive")?;
    is_sound(&connection)?;
    connection.execute_batch("PRAGMA fullfsync = on; PRAGMA journal_mode = delete")?;
    let _ = fs::remove_file(beside(path, "-shm"));
    Ok(())
}

/// A log that does not fit the file is that of an earlier database, whose place a backup has taken.
fn set_aside(path: &Path) -> Result<(), StoreError> {
    fs::rename(beside(path, "-wal"), beside(path, "-wal-unused"))?;
    let _ = fs::remove_file(beside(path, "-shm"));
    Ok(())
}
