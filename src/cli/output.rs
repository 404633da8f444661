//! Standard output and standard error, written without the panics of `println!`.

use std::io::{self, Write};

use super::Failure;

/// Writes `text` as it is to standard output, and flushes it.
pub fn write(text: &str) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()).map_err(Failure::of_output)
}

/// Writes `text` as it is to standard error. If that fails, there is nowhere left to say so.
pub fn write_error(text: &str) {
    let _ = io::stderr().lock().write_all(text.as_bytes());
}
