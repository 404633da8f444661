//! The progress database: one SQLite file for all the learners of a computer.

mod cards;
mod error;
mod read;
mod schema;
#[cfg(test)]
mod tests;
mod write;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rusqlite::{Connection, MAIN_DB, OpenFlags};

pub use error::StoreError;

/// How long to wait for another tutor to finish writing.
const LONGEST_WAIT: Duration = Duration::from_secs(10);
/// A file up to this size is checked whole before use. In a larger one that would delay the first
/// prompt, and damage is found when it is met.
const CHECKED_BYTES: u64 = 1 << 20;

pub struct Database {
    connection: Connection,
    /// The file, while it is open only for reading.
    frozen: Option<PathBuf>,
}

impl Database {
    pub fn path(home: &Path) -> PathBuf {
        home.join("progress.sqlite3")
    }

    /// Opens the database, making or upgrading it as needed. One that cannot be written to opens
    /// for reading. A damaged or newer one is left untouched.
    pub fn open(home: &Path) -> Result<Self, StoreError> {
        let path = Self::path(home);
        std::fs::create_dir_all(home)?;
        let (mut database, version) = Self::connect(&path, OpenFlags::SQLITE_OPEN_CREATE)?;
        if std::fs::metadata(&path)?.len() <= CHECKED_BYTES {
            let finding: String =
                database.connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
            if finding != "ok" {
                return Err(StoreError::Damaged);
            }
        }
        if version < schema::VERSION {
            database.thaw()?;
            use_log(&database.connection)?;
            schema::upgrade(&mut database.connection)?;
        }
        Ok(database)
    }

    /// Like [`Database::open`], but it makes nothing: with no file there is no progress.
    pub fn open_if_there(home: &Path) -> Result<Self, StoreError> {
        if Self::path(home).exists() { Self::open(home) } else { Self::in_memory() }
    }

    /// Opens the database only for its settings, which every version keeps alike.
    pub fn glance(home: &Path) -> Result<Self, StoreError> {
        Self::connect(&Self::path(home), OpenFlags::empty()).map(|(database, _)| database)
    }

    /// A database that lasts as long as the run.
    pub fn in_memory() -> Result<Self, StoreError> {
        let mut connection = Connection::open_in_memory()?;
        schema::upgrade(&mut connection)?;
        Ok(Self { connection, frozen: None })
    }

    /// Gives up quickly from now on if the file is locked, so that a lesson is not held up at each answer.
    pub fn stop_waiting(&self) {
        let _ = self.connection.busy_timeout(Duration::from_millis(50));
    }

    /// The database, and the version of its schema.
    fn connect(path: &Path, flags: OpenFlags) -> Result<(Self, u32), StoreError> {
        // SQLite takes a relative path that begins with `file:` for a URI.
        let path = std::path::absolute(path)?;
        let (connection, frozen) = match writable(&path, flags) {
            Ok(connection) => (connection, None),
            Err(error @ (StoreError::ReadOnly | StoreError::Full | StoreError::Other(_))) => {
                (unchanging(&path).map_err(|_| error)?, Some(path))
            }
            Err(error) => return Err(error),
        };
        let version = schema::version(&connection)?;
        Ok((Self { connection, frozen }, version))
    }

    /// Opens the file for writing if it is not yet, since there may be room or permission by now.
    fn thaw(&mut self) -> Result<(), StoreError> {
        if let Some(path) = &self.frozen {
            self.connection = writable(path, OpenFlags::empty())?;
            self.frozen = None;
        }
        Ok(())
    }
}

fn writable(path: &Path, flags: OpenFlags) -> Result<Connection, StoreError> {
    let connection = Connection::open_with_flags(path, flags | OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    // Reading on would leave a read-only log behind, in the way even once the file is writable again.
    if connection.is_readonly(MAIN_DB)? {
        return Err(StoreError::ReadOnly);
    }
    connection.busy_timeout(LONGEST_WAIT)?;
    schema::version(&connection).map(|_| connection)
}

/// Even reading needs the log's index beside the file, unless the file is declared unchanging.
fn unchanging(path: &Path) -> rusqlite::Result<Connection> {
    let bytes = path.as_os_str().as_encoded_bytes();
    let escaped: String = bytes.iter().map(|byte| format!("%{byte:02x}")).collect();
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    Connection::open_with_flags(format!("file:{escaped}?immutable=1"), flags)
}

/// With a write-ahead log an answer costs one flush to the disk, and readers never wait.
fn use_log(connection: &Connection) -> Result<(), StoreError> {
    // SQLite does not wait for its turn here, where two tutors make the file at once.
    let start = Instant::now();
    loop {
        match connection.pragma_update(None, "journal_mode", "wal").map_err(StoreError::from) {
            Err(StoreError::Busy) if start.elapsed() < LONGEST_WAIT => {
                std::thread::sleep(Duration::from_millis(5))
            }
            result => return result,
        }
    }
}
