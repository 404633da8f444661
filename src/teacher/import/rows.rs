//! The rows of a table of puzzles.
//!
//! A reader of strict CSV takes all that follows a stray quotation mark for one cell, which here could be
//! millions of puzzles. So a quoted cell runs on over a line break only if it closes before the next puzzle.

use std::collections::VecDeque;
use std::io::{self, BufReader, Read};

use crate::chess::unquoted;
use crate::source::{BadLine, LineStream, tidy};

/// The most line breaks within one row.
const MOST_BREAKS: usize = 50;
/// What a line holds past this many bytes is not kept.
const LONGEST_LINE: usize = 8 << 10;

pub(super) struct CsvRow {
    /// Where it starts, from 1.
    pub line: usize,
    /// With a space for each line break.
    pub text: String,
}

pub(super) struct Rows<R> {
    lines: LineStream<BufReader<R>>,
    /// Lines that were read in search of a closing quote.
    ahead: VecDeque<io::Result<String>>,
    /// How many lines have gone into rows.
    used: usize,
}

impl<R: Read> Rows<R> {
    pub fn new(file: R) -> Self {
        Self { lines: LineStream::new(BufReader::new(file), LONGEST_LINE), ahead: VecDeque::new(), used: 0 }
    }

    /// The next line. One that is not text becomes a single `U+FFFD`, so that it still counts as a row
    /// and is reported with its line number.
    fn line(&mut self) -> Option<io::Result<String>> {
        Some(match self.lines.next()? {
            Ok(text) | Err(BadLine::TooLong(text)) => Ok(tidy(text)),
            Err(BadLine::NotText) => Ok(char::REPLACEMENT_CHARACTER.into()),
            Err(BadLine::Failed(error)) => Err(error),
        })
    }

    /// How many more lines belong to the row that opens with `first` and leaves a quote open there.
    fn continuation(&mut self, first: &str) -> Option<usize> {
        let mut boards = usize::from(has_board(first));
        for index in 0..MOST_BREAKS {
            if index == self.ahead.len() {
                let line = self.line()?;
                self.ahead.push_back(line);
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
    type Item = io::Result<CsvRow>;

    fn next(&mut self) -> Option<Self::Item> {
        let first = self.ahead.pop_front().or_else(|| self.line())?;
        Some(first.map(|mut text| {
            let more = if has_odd_quotes(&text) { self.continuation(&text).unwrap_or(0) } else { 0 };
            text.extend(self.ahead.drain(..more).flatten().map(|line| format!(" {line}")));
            let line = self.used + 1;
            self.used = line + more;
            CsvRow { line, text }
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
    let mut cells = Vec::with_capacity(12);
    let mut start = 0;
    let mut quoted = false;
    for (at, byte) in line.bytes().enumerate() {
        quoted ^= byte == b'"';
        if byte == separator && !quoted {
            cells.push(&line[start..at]);
            start = at + 1;
        }
    }
    cells.push(&line[start..]);
    for cell in &mut cells {
        *cell = unquoted(cell);
    }
    cells
}
