//! A file's name and text, and the lines in it.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// The path, as messages show it.
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Self {
        Self { name: name.into(), text: text.into() }
    }
}

/// Where each line of a text starts, so that finding a line does not mean counting them again.
pub struct Lines {
    starts: Vec<usize>,
    end: usize,
}

impl Lines {
    pub fn of(text: &str) -> Self {
        let later = text.match_indices('\n').map(|(at, _)| at + 1).filter(|&start| start < text.len());
        Self {
            starts: std::iter::once(0).chain(later).collect(),
            end: text.strip_suffix('\n').unwrap_or(text).len(),
        }
    }

    /// The number, from 1, of the line that holds the byte at `offset`.
    pub fn number(&self, offset: usize) -> usize {
        self.starts.partition_point(|&start| start <= offset)
    }

    /// The bytes of the line that holds the byte at `offset`, less its line break.
    pub fn around(&self, offset: usize) -> Range<usize> {
        let number = self.number(offset);
        self.starts[number - 1]..self.starts.get(number).map_or(self.end, |next| next - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_break_and_the_end_belong_to_the_line_before() {
        let lines = Lines::of("ab\n\ncd\n");
        assert_eq!([0, 2, 3, 4, 7].map(|offset| lines.number(offset)), [1, 1, 2, 3, 3]);
        assert_eq!([1, 3, 7].map(|offset| lines.around(offset)), [0..2, 3..3, 4..6]);
        assert_eq!(Lines::of("").around(0), 0..0);
    }
}
