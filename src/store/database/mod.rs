//! The progress database: one SQLite file for all the learners of a computer.
//!
//! It has a rollback journal and no write-ahead log. So between writes the one file holds everything, and
//! can be copied, read from a read-only folder, or kept on a network drive.

mod connect;
mod error;
mod old_log;
mod rows;
mod salvage;
mod schema;
mod tables;
#[cfg(test)]
mod tests;
mod write;

use std::path::{Path, PathBuf};
use std::time::Duration;

use self::error::StoreError;
use self::tables::Tables;
use crate::progress::{Memory, Name, Planner, Progress, Records};
use crate::text::Text;

/// How long to wait for another tutor to finish writing.
const LONGEST_WAIT: Duration = Duration::from_secs(10);
/// The same once a write has failed, so that a lesson is not held up at each answer.
const SHORT_WAIT: Duration = Duration::from_millis(50);

pub struct Database {
    path: PathBuf,
    state: State,
}

enum State {
    Open(Tables),
    /// The file cannot be written, for this reason. The copy has as much of it as could be read.
    Closed {
        why: StoreError,
        copy: Memory,
    },
}

impl Database {
    pub fn path(home: &Path) -> PathBuf {
        home.join("progress.sqlite3")
    }

    /// Opens the database, making or upgrading it as needed. One that cannot be written is still read as far
    /// as it can be, and a damaged or newer one is left untouched.
    pub fn open(home: &Path) -> Self {
        let path = Self::path(home);
        let state =
            connect::for_writing(&path, LONGEST_WAIT).map_or_else(|why| closed(&path, why), State::Open);
        Self { path, state }
    }

    /// Like [`Database::open`], but it makes nothing: with no file there is no progress.
    pub fn open_if_there(home: &Path) -> Box<dyn Progress> {
        if Self::path(home).exists() { Box::new(Self::open(home)) } else { Box::new(Memory::default()) }
    }

    /// Some of a learner's settings, read quickly and with no change to the file.
    pub fn peek<const N: usize>(home: &Path, name: &Name, keys: [&str; N]) -> [Option<String>; N] {
        let reader = connect::for_peeking(&Self::path(home));
        keys.map(|key| rows::setting_in_any_version(&reader.as_ref().ok()?.connection, name, key).ok()?)
    }
}

fn closed(path: &Path, mut why: StoreError) -> State {
    let mut copy = Memory::default();
    match salvage::copy(path, &why) {
        Ok(read) => copy = read,
        Err(unreadable) => {
            copy.damage = Some(unreadable.explain(path));
            why = unreadable;
        }
    }
    State::Closed { why, copy }
}

impl Progress for Database {
    fn records(&self) -> &dyn Records {
        match &self.state {
            State::Open(tables) => tables,
            State::Closed { copy, .. } => copy,
        }
    }

    fn update<'a>(&mut self, name: &Name, plan: Planner<'_, 'a>) -> Result<(), Text> {
        // There may be room or permission by now. Damage does not mend, and writing on could spread it.
        if let State::Closed { why, .. } = &self.state
            && !matches!(why, StoreError::Damaged | StoreError::Newer)
            && let Ok(tables) = connect::for_writing(&self.path, SHORT_WAIT)
        {
            self.state = State::Open(tables);
        }
        match &self.state {
            State::Open(tables) => {
                let written = tables.update(name, plan);
                let _ =
                    tables.connection.busy_timeout(if written.is_ok() { LONGEST_WAIT } else { SHORT_WAIT });
                written
            }
            State::Closed { why, .. } => Err(why.explain(&self.path)),
        }
    }

    fn refusal(&self) -> Option<Text> {
        if let State::Closed { why, .. } = &self.state { Some(why.explain(&self.path)) } else { None }
    }
}
