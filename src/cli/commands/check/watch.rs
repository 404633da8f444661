//! Waiting for a lesson to be saved.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, SystemTime};

use crate::store::files;

const PAUSE: Duration = Duration::from_millis(150);

/// Each lesson under some paths, with when it was saved and its size.
///
/// Comparing these works on every file system, and with editors that save by replacing the file.
#[derive(PartialEq, Eq)]
pub struct Stamps(Vec<(PathBuf, Option<(SystemTime, u64)>)>);

impl Stamps {
    pub fn of(paths: &[PathBuf]) -> Self {
        let stamp = |path: &Path| {
            let metadata = path.metadata().ok()?;
            Some((metadata.modified().ok()?, metadata.len()))
        };
        let lessons = paths.iter().flat_map(|path| files::lesson_paths(path).unwrap_or_default());
        Self(lessons.map(|path| (path.clone(), stamp(&path))).collect())
    }

    /// Waits until the lessons have changed and are still again, so that none is read half written.
    /// Gives nothing if `stop` is set first.
    pub fn next(&self, paths: &[PathBuf], stop: &AtomicBool) -> Option<Self> {
        let mut seen = Self::of(paths);
        while !stop.load(Ordering::Relaxed) {
            std::thread::sleep(PAUSE);
            let now = Self::of(paths);
            if now != *self && now == seen {
                return Some(now);
            }
            seen = now;
        }
        None
    }
}
