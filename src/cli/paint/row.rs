//! Lines of coloured text that can be measured, wrapped and set side by side.

use std::fmt;
use std::ops::Range;

use colored::Color;
use textwrap::{Options, WordSplitter};
use unicode_width::UnicodeWidthStr;

/// How characters are coloured. The default needs no escape code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ink {
    pub fore: Option<Color>,
    pub back: Option<Color>,
    pub bold: bool,
}

/// One line. Its `Display` has the escape codes, and no trailing space.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row(Vec<(String, Ink)>);

impl Row {
    pub fn new(text: impl AsRef<str>, ink: Ink) -> Self {
        Self::default().with(text, ink)
    }

    pub fn plain(text: impl AsRef<str>) -> Self {
        Self::new(text, Ink::default())
    }

    pub fn push(&mut self, text: impl AsRef<str>, ink: Ink) {
        match (self.0.last_mut(), text.as_ref()) {
            (_, "") => {}
            (Some((last, its)), text) if *its == ink => last.push_str(text),
            (_, text) => self.0.push((text.to_owned(), ink)),
        }
    }

    pub fn with(mut self, text: impl AsRef<str>, ink: Ink) -> Self {
        self.push(text, ink);
        self
    }

    pub fn then(self, next: &Self) -> Self {
        next.0.iter().fold(self, |row, (text, ink)| row.with(text, *ink))
    }

    /// The columns that it takes on a terminal.
    pub fn width(&self) -> usize {
        self.0.iter().map(|(text, _)| text.width()).sum()
    }

    pub fn padded(self, width: usize) -> Self {
        let room = width.saturating_sub(self.width());
        self.with(" ".repeat(room), Ink::default())
    }

    fn slice(&self, bytes: Range<usize>) -> Self {
        let mut slice = Self::default();
        let mut at = 0;
        for (text, ink) in &self.0 {
            let within = |index: usize| index.saturating_sub(at).min(text.len());
            slice.push(&text[within(bytes.start)..within(bytes.end)], *ink);
            at += text.len();
        }
        slice
    }

    /// Breaks it at its newlines, and between words to fit `width` if there is one.
    pub fn wrap(&self, width: Option<usize>) -> Vec<Self> {
        let whole: String = self.0.iter().map(|(text, _)| text.as_str()).collect();
        let lines = match width {
            // Never at a hyphen, which would cut O-O-O or e1-e3.
            Some(width) => {
                textwrap::wrap(&whole, Options::new(width.max(1)).word_splitter(WordSplitter::NoHyphenation))
            }
            None => whole.split('\n').map(Into::into).collect(),
        };
        let mut end = 0;
        let locate = |line: &str| {
            let start = end + whole[end..].find(line)?;
            end = start + line.len();
            Some(self.slice(start..end))
        };
        lines.iter().map(AsRef::as_ref).filter_map(locate).collect()
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (at, (text, ink)) in self.0.iter().enumerate() {
            // `colored` only supplies the escape codes. Its own guess at whether colour is wanted is
            // bypassed, since `Surface` has decided that.
            let colours = [ink.fore.map(|it| it.to_fg_str()), ink.back.map(|it| it.to_bg_str())];
            let codes: Vec<_> =
                ink.bold.then(|| "1".into()).into_iter().chain(colours.into_iter().flatten()).collect();
            if !codes.is_empty() {
                write!(f, "\x1b[{}m{text}\x1b[0m", codes.join(";"))?;
            } else {
                f.write_str(if at + 1 == self.0.len() { text.trim_end() } else { text })?;
            }
        }
        Ok(())
    }
}

pub fn widest(rows: &[Row]) -> usize {
    rows.iter().map(Row::width).max().unwrap_or(0)
}

/// `right` set beside `left`, from the column `at`, with their tops level.
pub fn beside(left: &[Row], at: usize, right: &[Row]) -> Vec<Row> {
    let row = |rows: &[Row], index: usize| rows.get(index).cloned().unwrap_or_default();
    (0..left.len().max(right.len()))
        .map(|index| row(left, index).padded(at).then(&row(right, index)))
        .collect()
}

/// The rows as text, each with its newline.
pub fn lines(rows: &[Row]) -> String {
    rows.iter().map(|row| format!("{row}\n")).collect()
}
