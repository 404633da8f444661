//! The operating system's errors, whose own words are English.

use std::io::{Error, ErrorKind};

use super::{Text, msg};

/// The cause, as a clause, with the system's number for whoever has to look it up.
impl From<&Error> for Text {
    fn from(error: &Error) -> Self {
        let cause = match error.kind() {
            ErrorKind::InvalidFilename | ErrorKind::InvalidInput => msg!("system-bad-name"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
                msg!("system-full")
            }
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => msg!("system-forbidden"),
            ErrorKind::IsADirectory => msg!("system-folder"),
            ErrorKind::NotADirectory | ErrorKind::AlreadyExists => msg!("system-file-in-the-way"),
            ErrorKind::NotFound => msg!("system-missing"),
            ErrorKind::InvalidData | ErrorKind::UnexpectedEof => msg!("system-damaged"),
            ErrorKind::OutOfMemory | ErrorKind::WouldBlock | ErrorKind::ResourceBusy => msg!("system-busy"),
            _ => msg!("system-other"),
        };
        cause.then(error.raw_os_error().map(|code| msg!("system-code", code = code)))
    }
}
