//! TOML to fields with their spans.
//!
//! The `toml` crate decides whether a text is valid. Its errors are for programmers, and in English,
//! so a text that it refuses is read again by a [`Mender`], which knows the slips that people make:
//! it names each one, takes what was meant, and goes on, so that one run finds every problem.

mod mender;
mod pieces;
mod quoted;
mod tables;
#[cfg(test)]
mod tests;
mod valid;
mod values;

use self::mender::Mender;
use super::{Fields, Problem};
use crate::text::msg;

/// The keys of a TOML text. If there are problems, the fields are the best reading of what was meant.
pub fn from_toml(text: &str) -> (Fields, Vec<Problem>) {
    let refused_at = match pieces::read(text, pieces::LENGTH) {
        Ok(fields) => return (fields, Vec::new()),
        Err(span) => span,
    };
    let (fields, mut problems) = Mender::read(text);
    if problems.is_empty() {
        problems.push(Problem::error(refused_at, msg!("syntax-unreadable")));
    }
    (fields, problems)
}
