//! Writing a file whole or not at all. Every file but the database is written here.
//!
//! The bytes go to a new file beside it, which takes its name only once they are on the disk. So a full disk or
//! a power cut leaves the earlier file as it was.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

use super::files::cannot_write;
use crate::text::Text;

/// Writes a file that is not there yet.
pub fn create(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Text> {
    let written = || {
        let Err(refused) = draft(path, bytes.as_ref())?.persist_noclobber(path) else { return Ok(()) };
        // A memory stick's file system may have no way to rename only onto a free name.
        if refused.error.kind() == io::ErrorKind::AlreadyExists || path.exists() {
            return Err(io::ErrorKind::AlreadyExists.into());
        }
        refused.file.persist(path).map(drop).map_err(io::Error::from)
    };
    written().map_err(|error| cannot_write(path, &error))
}

/// Writes a file, whether it is there or not. It keeps its permissions, and a link to it still leads there.
pub fn replace(path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), Text> {
    let written = || {
        let Ok(old) = fs::metadata(path) else {
            return draft(path, bytes.as_ref())?.persist(path).map(drop).map_err(io::Error::from);
        };
        // Renaming would get round a file's being read-only, so it is opened first.
        let mut file = File::options().write(true).open(path)?;
        if !old.is_file() {
            // A device or a pipe holds nothing to lose, and must not be replaced by a file.
            return file.write_all(bytes.as_ref());
        }
        drop(file);
        let real = fs::canonicalize(path)?;
        let draft = draft(&real, bytes.as_ref())?;
        let _ = draft.as_file().set_permissions(old.permissions());
        draft.persist(real).map(drop).map_err(io::Error::from)
    };
    written().map_err(|error| cannot_write(path, &error))
}

/// A hidden file beside `path` with these bytes, which is removed unless it is given a name.
fn draft(path: &Path, bytes: &[u8]) -> io::Result<NamedTempFile> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Made as any file is, where tempfile's own way would hide it from other users.
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}
