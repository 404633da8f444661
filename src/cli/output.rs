//! Standard output and standard error, written without the panics of `println!`.
//!
//! Everything that the commands write passes through here, and here no control code gets by but the
//! painter's colours. Any other is spelt out as `\u009b`, which JSON and TOML read back as it was.

use std::io::{self, Write};

use super::failure::Failure;
use crate::text::steers;

/// Writes plain text or data to standard output, and flushes it.
pub fn write(text: &str) -> Result<(), Failure> {
    send(&tame(text, false))
}

/// The same for what has been painted. People's words have lost their control codes before that.
pub fn write_painted(text: &str) -> Result<(), Failure> {
    send(&tame(text, true))
}

/// Writes what has been painted to standard error. If that fails, there is nowhere left to say so.
pub fn write_error(text: &str) {
    let _ = io::stderr().lock().write_all(tame(text, true).as_bytes());
}

pub fn clear_screen() -> Result<(), Failure> {
    send("\x1b[2J\x1b[H")
}

fn send(text: &str) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()).map_err(Failure::of_output)
}

fn tame(mut text: &str, coloured: bool) -> String {
    let mut tamed = String::with_capacity(text.len());
    while let Some((at, c)) = text.char_indices().find(|&(_, c)| steers(c)) {
        let before = &text[..at];
        let rest = &text[at + c.len_utf8()..];
        tamed += before;
        if c == '\r' && rest.starts_with('\n') || coloured && c == '\x1b' && sets_colour(rest) {
            tamed.push(c);
        } else {
            tamed += &format!("\\u{:04x}", u32::from(c));
        }
        text = rest;
    }
    tamed + text
}

/// Whether an escape goes on like `[1;31m`.
fn sets_colour(rest: &str) -> bool {
    let is_parameter = |c: char| c.is_ascii_digit() || c == ';';
    rest.strip_prefix('[').is_some_and(|rest| rest.trim_start_matches(is_parameter).starts_with('m'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_painted_text_keeps_an_escape_and_only_for_a_colour() {
        let text = "\x1b[1;31mé\x1b[2J\u{9b}\u{202e}\r\t\r\n";
        let rest = "[1;31mé\\u001b[2J\\u009b\\u202e\\u000d\t\r\n";
        assert_eq!(tame(text, true), format!("\x1b{rest}"));
        assert_eq!(tame(text, false), format!("\\u001b{rest}"));
    }
}
