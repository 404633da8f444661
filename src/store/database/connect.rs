//! Opening the file, for writing or only for reading.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, MAIN_DB, OpenFlags};
use tempfile::TempDir;

use super::error::StoreError;
use super::tables::Tables;
use super::{LONGEST_WAIT, old_log, salvage, schema};

/// A file up to this size is checked whole before use. In a larger one that would delay the first prompt,
/// so it is checked only once damage has been met.
const CHECKED_BYTES: u64 = 1 << 20;

/// The ending of the empty file that tells later runs of damage in a large database.
pub const DAMAGE_MARK: &str = "-damaged";

/// The file beside the database whose name has this `ending`.
pub fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(ending);
    name.into()
}

/// Makes or upgrades the file as needed, and waits this long for a lock.
pub fn for_writing(path: &Path, wait: Duration) -> Result<Tables, StoreError> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    old_log::take_in(path, wait)?;
    let connection = writable(path, OpenFlags::SQLITE_OPEN_CREATE, wait)?;
    let version = schema::version(&connection)?;
    // `extra` also flushes the removal of the journal. macOS needs `fullfsync` to get past the drive's cache.
    connection.execute_batch("PRAGMA synchronous = extra; PRAGMA fullfsync = on")?;
    let mark = beside(path, DAMAGE_MARK);
    if version > 0
        && (version < schema::VERSION || fs::metadata(path)?.len() <= CHECKED_BYTES || mark.exists())
    {
        let _snapshot = connection.unchecked_transaction()?;
        salvage::check(&connection)?;
        let _ = fs::remove_file(mark);
    }
    let tables = Tables::new(connection, path);
    if version < schema::VERSION {
        schema::upgrade(&tables)?;
    }
    Ok(tables)
}

pub fn writable(path: &Path, flags: OpenFlags, wait: Duration) -> Result<Connection, StoreError> {
    // SQLite takes a relative path that begins with `file:` for a URI.
    let connection =
        Connection::open_with_flags(std::path::absolute(path)?, flags | OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    if connection.is_readonly(MAIN_DB)? {
        return Err(StoreError::ReadOnly);
    }
    connection.busy_timeout(wait)?;
    Ok(connection)
}

/// A connection that leaves the data folder as it is.
pub struct Reader {
    pub connection: Connection,
    /// Where the copy is, if it reads one.
    _folder: Option<TempDir>,
}

/// A log or a journal beside the file can only be taken in by writing, so then a copy of them all is read.
pub fn for_reading(path: &Path) -> Result<Reader, StoreError> {
    let log = old_log::is_used(path).then_some("-wal");
    let holds_data = |ending: &&str| fs::metadata(beside(path, ending)).is_ok_and(|file| file.len() > 0);
    let endings: Vec<&str> = log.into_iter().chain(["-journal"]).filter(holds_data).collect();
    if endings.is_empty() {
        return Ok(Reader { connection: alone(path)?, _folder: None });
    }
    let folder = TempDir::new()?;
    let copy = folder.path().join("copy");
    for ending in endings.into_iter().chain([""]) {
        // Not `fs::copy`, which would make the copy read-only too.
        std::io::copy(
            &mut fs::File::open(beside(path, ending))?,
            &mut fs::File::create(beside(&copy, ending))?,
        )?;
    }
    Ok(Reader { connection: Connection::open(copy)?, _folder: Some(folder) })
}

/// For a quick look, which waits its turn if another tutor is writing.
pub fn for_peeking(path: &Path) -> Result<Reader, StoreError> {
    if old_log::is_used(path) || beside(path, "-wal").exists() {
        return for_reading(path);
    }
    let connection = writable(path, OpenFlags::empty(), LONGEST_WAIT);
    connection.map(|connection| Reader { connection, _folder: None }).or_else(|_| for_reading(path))
}

/// The file by itself, with no lock and no regard to anything beside it.
pub fn alone(path: &Path) -> Result<Connection, StoreError> {
    let whole = std::path::absolute(path)?;
    let escaped: String =
        whole.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02x}")).collect();
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    Ok(Connection::open_with_flags(format!("file:{escaped}?immutable=1"), flags)?)
}
