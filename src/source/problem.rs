//! Something wrong in a file, kept as data until the language is known.

use super::Span;
use crate::text::{Fragment, Style, Text, Voice, msg};

/// How many bytes are kept at each end of a message that quotes something enormous.
const KEPT: usize = 600;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    severity: Severity,
    pub span: Span,
    /// The cause, and then the repair.
    pub message: Text,
    /// The number of the step that it is in.
    pub step: Option<usize>,
    rewrites: bool,
}

impl Problem {
    pub fn error(span: Span, message: Text) -> Self {
        Self { severity: Severity::Error, span, message, step: None, rewrites: false }
    }

    pub fn warning(span: Span, message: Text) -> Self {
        Self { severity: Severity::Warning, ..Self::error(span, message) }
    }

    /// Marks a problem whose repair replaces everything in its span, as correcting a misspelt key does.
    /// Ordinary problems with the same span are then not reported.
    pub fn rewriting(self) -> Self {
        Self { rewrites: true, ..self }
    }

    /// Where it starts in the text, which is the order that problems are told in.
    pub fn offset(&self) -> Option<usize> {
        self.span.as_ref().map(|span| span.start)
    }

    /// The message in words.
    pub fn words(&self, voice: impl Into<Voice>) -> String {
        self.words_naming(voice.into(), |_| None)
    }

    /// The same, with the `label` of each quoted key that has one.
    pub fn words_naming(&self, voice: Voice, label: impl Fn(&str) -> Option<Text>) -> String {
        let said = |Fragment { text, style }| {
            let label = (style == Style::Typed).then(|| label(text.trim_matches('"'))).flatten();
            label.map_or(text, |label| format!("\"{}\"", label.plain(voice)))
        };
        let mut words: String = self.message.render(voice).0.into_iter().map(said).collect();
        if words.len() > 3 * KEPT {
            words.replace_range(
                words.floor_char_boundary(KEPT)..words.floor_char_boundary(words.len() - KEPT),
                " … ",
            );
        }
        words
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

/// The problems of one file. It keeps only so many, since a large file can have millions.
#[derive(Default)]
pub struct Problems {
    errors: Vec<Problem>,
    warnings: Vec<Problem>,
    overflowed: bool,
}

impl Problems {
    /// How many errors are told, and how many warnings. Whatever finds more may stop looking.
    pub const MOST: usize = 200;

    pub fn push(&mut self, problem: Problem) {
        let kept = if problem.is_error() { &mut self.errors } else { &mut self.warnings };
        if kept.len() < Self::MOST {
            kept.push(problem);
        } else {
            self.overflowed = true;
        }
    }

    pub fn append(&mut self, other: Self) {
        self.overflowed |= other.overflowed;
        self.extend(other.errors.into_iter().chain(other.warnings));
    }

    pub fn has_errors(&self) -> bool {
        !self.errors.is_empty()
    }

    /// Whether no further error would be told.
    pub fn is_full(&self) -> bool {
        self.overflowed && self.errors.len() == Self::MOST
    }

    /// Tells each problem which step it is in.
    pub fn number_steps(&mut self, step_at: impl Fn(usize) -> Option<usize>) {
        for problem in self.errors.iter_mut().chain(&mut self.warnings) {
            problem.step = problem.offset().and_then(&step_at);
        }
    }

    /// In the order of the file's lines.
    pub fn in_order(self) -> Vec<Problem> {
        let is_told = |problem: &&Problem| {
            problem.rewrites || !self.errors.iter().any(|other| other.rewrites && other.span == problem.span)
        };
        let mut all: Vec<Problem> =
            self.errors.iter().chain(&self.warnings).filter(is_told).cloned().collect();
        all.sort_by_key(Problem::offset);
        all.extend(
            self.overflowed.then(|| Problem::warning(None, msg!("file-more-problems", most = Self::MOST))),
        );
        all
    }
}

impl Extend<Problem> for Problems {
    fn extend<I: IntoIterator<Item = Problem>>(&mut self, problems: I) {
        problems.into_iter().for_each(|problem| self.push(problem));
    }
}
