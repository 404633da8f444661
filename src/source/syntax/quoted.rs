//! Reading the quoted texts of broken TOML: curly quotes, missing ones, and line breaks between them.

use std::ops::Range;

use super::mender::{Mender, is_header, starts_pair, starts_statement};
use super::valid::scalar;
use super::values::Within;
use crate::source::Value;
use crate::text::{Text, msg};

/// Whether someone may have typed `c` as a quotation mark.
pub(super) fn is_quote(c: char) -> bool {
    c == '"' || c == '\'' || is_curly(c)
}

fn is_curly(c: char) -> bool {
    matches!(c, '“' | '”' | '„' | '‘' | '’' | '«' | '»' | '´' | '`')
}

/// The byte ranges of the `wanted` characters of `text`. With `escapes`, any that a backslash
/// escapes is left out.
fn marks(text: &str, escapes: bool, wanted: impl Fn(char) -> bool) -> impl Iterator<Item = Range<usize>> {
    let mut escaped = false;
    text.char_indices().filter_map(move |(at, c)| {
        let plain = !escaped;
        escaped = escapes && plain && c == '\\';
        (plain && wanted(c)).then(|| at..at + c.len_utf8())
    })
}

impl Mender<'_> {
    /// Reads a key in quotes, if an `=` or another part of a key follows it.
    pub(super) fn quoted_key(&mut self) -> Option<Value> {
        let line = self.line();
        let opener = self.peek()?.len_utf8();
        let inner = line.get(opener..)?;
        let closer = marks(inner, true, is_quote)
            .find(|mark| inner[mark.end..].trim_start().starts_with(['=', '.', ':', ']']))?;
        let written = &line[..opener + closer.end];
        let span = self.span(written);
        self.at = span.end;
        scalar(written).or_else(|| {
            let curly = written.starts_with(is_curly) || written.ends_with(is_curly);
            self.report(span, if curly { msg!("syntax-curly-quotes") } else { msg!("syntax-mixed-quotes") });
            Some(inner[..closer.start].into())
        })
    }

    /// Reads a text that opens with a quotation mark of any kind.
    pub(super) fn quoted(&mut self, within: Within) -> Value {
        let start = self.at;
        if let Some(triple) = ["\"\"\"", "'''"].into_iter().find(|triple| self.rest().starts_with(triple)) {
            return self.long_text(triple);
        }
        let quote = self.peek().unwrap_or('"');
        if is_curly(quote) {
            return self.curly_text(within);
        }
        self.at += 1;
        let rest = self.rest();
        let first = marks(rest, quote == '"', |c| c == quote || c == '\n').next();
        let Some(closer) = first.filter(|mark| rest[mark.start..].starts_with(quote)) else {
            return self.unclosed_text(start, quote, within);
        };
        let inner = &rest[..closer.start];
        let after = &rest[closer.end..];
        let slip = if within.may_end_before(after) { None } else { self.early_quote(start, inner, within) };
        slip.unwrap_or_else(|| {
            self.at += closer.end;
            self.checked(start, 1)
        })
    }

    /// Reports a slip in the quoted text that began at `start`, and gives the next `inner` bytes as its
    /// value. The `closer` bytes after them, its closing quote if it has one, are skipped.
    fn mended(&mut self, start: usize, inner: usize, closer: usize, message: Text) -> Value {
        let words = &self.rest()[..inner];
        self.at += inner + closer;
        self.report(start..self.at, message);
        words.into()
    }

    /// The value of the quoted text from `start` to here, which has `quotes` quotation marks at each end. If
    /// TOML refuses it, as for a stray backslash, that is reported and the text is taken as it stands.
    fn checked(&mut self, start: usize, quotes: usize) -> Value {
        let written = &self.text[start..self.at];
        scalar(written).unwrap_or_else(|| {
            let is_known = |after: &str| after.starts_with(['n', 't', '"', '\\', '\n']);
            let stray = marks(written, true, |c| c == '\\').find(|mark| !is_known(&written[mark.end..]));
            if !self.refuse_controls(start..self.at) {
                match stray {
                    Some(mark) => self.report(start + mark.start..start + mark.end, msg!("syntax-backslash")),
                    None => self.report(start..self.at, msg!("syntax-unreadable")),
                }
            }
            written[quotes..written.len() - quotes].into()
        })
    }

    /// Handles a text that seems to close too early, after `inner`, as `'it's'` does. Reports the slip
    /// and gives the text that was meant, or `None` if no known slip explains it.
    fn early_quote(&mut self, start: usize, inner: &str, within: Within) -> Option<Value> {
        let line = self.line();
        let quote = char::from(self.text.as_bytes()[start]);
        let after = line.get(inner.len() + 1..)?;
        let next_member = after.trim_start_matches([',', ' ']);
        if starts_pair(next_member)
            || (next_member.len() < after.len() && next_member.len() > 1 && next_member.starts_with(quote))
        {
            return None;
        }
        // In `{ en = "Rook, pt = "Torre" }` the second quotation mark opens the next text, and the first
        // text was never closed.
        let runs_on = |comma: &usize| {
            let between = &inner[comma + 1..];
            between.trim().is_empty() && within == Within::List
                || starts_pair(between) && within == Within::Table
        };
        if let Some(comma) = inner.rfind(',').filter(runs_on) {
            return Some(self.mended(start, comma, 0, msg!("syntax-no-closing-quote")));
        }
        let mut later = marks(line, quote == '"', |c| c == quote).skip(1);
        let closer = later.find(|mark| within.may_end_before(&line[mark.end..]))?;
        let message = if quote == '"' { msg!("syntax-inner-quotes") } else { msg!("syntax-apostrophe") };
        Some(self.mended(start, closer.start, 1, message))
    }

    /// Reads a text whose opening `quote` has no partner on its line.
    fn unclosed_text(&mut self, start: usize, quote: char, within: Within) -> Value {
        let ahead = self.ahead();
        let line = self.line();
        let passage = &ahead[..passage_length(ahead)];
        let below = marks(passage, quote == '"', |c| c == quote).next();
        if let Some(closer) = below.filter(|mark| within.may_end_before(&passage[mark.end..])) {
            return self.mended(start, closer.start, 1, msg!("syntax-line-break"));
        }
        let words = if within == Within::Line { line } else { line.trim_end_matches([',', ']', '}', ' ']) };
        let (closer, message) = match words.chars().next_back() {
            Some('\'') => (1, msg!("syntax-mixed-quotes")),
            Some('"') if words.ends_with("\\\"") => (1, msg!("syntax-backslash")),
            Some('"') => (1, msg!("syntax-mixed-quotes")),
            Some(c) if is_curly(c) => (c.len_utf8(), msg!("syntax-curly-quotes")),
            _ => (0, msg!("syntax-no-closing-quote")),
        };
        self.mended(start, words.len() - closer, closer, message)
    }

    fn curly_text(&mut self, within: Within) -> Value {
        let start = self.at;
        let opening = self.take_while(is_curly);
        let passage = &self.ahead()[..passage_length(self.ahead())];
        let closer = marks(passage, false, is_quote).find(|mark| within.may_end_before(&passage[mark.end..]));
        let end =
            closer.map_or(if opening.chars().count() == 2 { 0 } else { self.line().len() }, |mark| mark.end);
        let inner = passage[..end].trim_end_matches(is_quote).len();
        self.mended(start, inner, end - inner, msg!("syntax-curly-quotes"))
    }

    /// Reads a text between three quotation marks.
    fn long_text(&mut self, triple: &str) -> Value {
        let start = self.at;
        self.at += triple.len();
        let rest = self.rest();
        let quote = char::from(triple.as_bytes()[0]);
        let closer =
            marks(rest, quote == '"', |c| c == quote).find(|mark| rest[mark.start..].starts_with(triple));
        // Marks that follow `key =` open a later text, and do not close this one.
        let is_its_own = |inner: &&str| {
            !inner.trim_end_matches(' ').ends_with('=')
                && !inner.lines().any(|line| is_header(line) && line.contains("[["))
        };
        if let Some(inner) = closer.map(|mark| &rest[..mark.start]).filter(is_its_own) {
            self.at += inner.len();
            self.take_while(|c| c == quote);
            return self.checked(start, triple.len());
        }
        let passage = self.ahead()[..passage_length(self.ahead())].trim_end();
        self.at += passage.len();
        self.report(start..start + triple.len(), msg!("syntax-no-closing-triple", quotes = triple));
        passage.trim_end_matches(is_quote).into()
    }
}

/// The length of `text` up to the next line that is a header or a `key = value`. The first line is
/// always included.
fn passage_length(text: &str) -> usize {
    let lines = text.split_inclusive('\n').enumerate();
    lines.take_while(|&(index, line)| index == 0 || !starts_statement(line)).map(|(_, line)| line.len()).sum()
}
