//! Why the database cannot be used, and what to do about it.

use std::io::{self, ErrorKind};
use std::path::Path;

use rusqlite::ErrorCode;

use crate::text::{Text, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreError {
    Damaged,
    /// Written by a later release.
    Newer,
    ReadOnly,
    Full,
    Busy,
    Other(Text),
}

impl StoreError {
    pub fn explain(&self, path: &Path) -> Text {
        let path = path.display().to_string();
        match self {
            Self::Damaged => msg!("database-damaged", path = path),
            Self::Newer => msg!("database-newer", path = path),
            Self::ReadOnly => msg!("database-read-only", path = path),
            Self::Full => msg!("database-full", path = path),
            Self::Busy => msg!("database-busy", path = path),
            Self::Other(why) => msg!("database-failed", path = path, why = why.clone()),
        }
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied | ErrorCode::CannotOpen) => Self::ReadOnly,
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Busy,
            // Without a code, or with the general one, a table or a value is not as it was written.
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) | None => {
                Self::Damaged
            }
            Some(_) => Self::Other(
                msg!("system-other")
                    .then(error.sqlite_error().map(|it| msg!("system-code", code = it.extended_code.get()))),
            ),
        }
    }
}

impl From<serde_json::Error> for StoreError {
    fn from(_: serde_json::Error) -> Self {
        Self::Damaged
    }
}

impl From<io::Error> for StoreError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::Full,
            _ => Self::Other((&error).into()),
        }
    }
}
