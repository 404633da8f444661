//! The rows of a table of puzzles.
//!
//! A reader of strict CSV takes all that follows a stray quotation mark for one cell, which here could be
//! millions of puzzles. So a quoted cell runs on over a line break only if it closes before the next puzzle.

use std::collections::VecDeque;
use std::io::{self, Read};

use super::lines::Lines;

/// The most line breaks within one row.
const MOST_BREAKS: usize = 50;

pub(super) struct Row {
    /// Where it starts, from 1.
    pub line: usize,
    /// With a space for each line break.
    pub text: String,
}

pub(super) struct Rows<R> {
    lines: Lines<R>,
    /// Lines that were read in search of a closing quote.
    ahead: VecDeque<io::Result<String>>,
    /// How many lines have gone into rows.
    used: usize,
}

impl<R: Read> Rows<R> {
    /// `head` is how the file begins.
    pub fn new(file: R, head: &[u8]) -> Self {
        Self { lines: Lines::new(file, head), ahead: VecDeque::new(), used: 0 }
    }

    /// How many more lines belong to the row that opens with `first` and leaves a quote open there.
    fn continuation(&mut self, first: &str) -> Option<usize> {
        let mut boards = usize::from(has_board(first));
        for index in 0..MOST_BREAKS {
            if index == self.ahead.len() {
                self.ahead.push_back(self.lines.next()?);
            }
            let line = self.ahead[index].as_ref().ok()?;
            boards += usize::from(has_board(line));
            if boards > 1 || has_odd_quotes(line) {
                return (boards <= 1).then_some(index + 1);
            }
        }
        None
    }
}

impl<R: Read> Iterator for Rows<R> {
    type Item = io::Result<Row>;

    fn next(&mut self) -> Option<Self::Item> {
        let first = self.ahead.pop_front().or_else(|| self.lines.next())?;
        Some(first.map(|mut text| {
            let more = if has_odd_quotes(&text) { self.continuation(&text).unwrap_or(0) } else { 0 };
            text.extend(self.ahead.drain(..more).flatten().map(|line| format!(" {line}")));
            let line = self.used + 1;
            self.used = line + more;
            Row { line, text }
        }))
    }
}

fn has_odd_quotes(line: &str) -> bool {
    line.matches('"').count() % 2 == 1
}

/// Whether some word of the line has the eight ranks of a FEN.
pub(super) fn has_board(line: &str) -> bool {
    line.split([' ', ',', ';', '\t', '|']).any(|word| word.matches('/').count() == 7 && !word.contains("//"))
}

/// The cells of a row, without the quotes and spaces around them.
pub(super) fn cells(line: &str, separator: u8) -> Vec<&str> {
    let (mut cells, mut start, mut quoted) = (Vec::with_capacity(12), 0, false);
    for (at, byte) in line.bytes().enumerate() {
        quoted ^= byte == b'"';
        if byte == separator && !quoted {
            cells.push(&line[start..at]);
            start = at + 1;
        }
    }
    cells.push(&line[start..]);
    for cell in &mut cells {
        *cell =
            cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '"' | '\'' | '\u{feff}' | '\u{1a}'));
    }
    cells
}
