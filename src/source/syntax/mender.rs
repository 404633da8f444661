//! Reading broken TOML line by line: headers, keys and the signs between them.

use std::ops::Range;

use super::quoted::is_quote;
use super::tables::{self, KeyPart};
use super::values::Within;
use crate::chess::fold;
use crate::source::{Fields, Problem, Problems, Value};
use crate::text::{Text, msg};

/// How many bytes ahead a repair is looked for, which keeps the work linear in the text.
const REACH: usize = 16 * 1024;
/// How deeply keys and brackets may nest.
pub(super) const DEEPEST: usize = 32;

pub(super) struct Mender<'a> {
    pub text: &'a str,
    pub at: usize,
    problems: Vec<Problem>,
}

impl<'a> Mender<'a> {
    pub fn read(text: &'a str) -> (Fields, Vec<Problem>) {
        let mut mender = Self { text, at: 0, problems: Vec::new() };
        let mut root = Fields::default();
        let mut path = Vec::new();
        while mender.skip_blank() {
            let line = mender.line();
            if mender.gave_up() {
                mender.problems.push(Problem::error(Some(mender.span(line)), msg!("syntax-gave-up")));
                break;
            } else if line.starts_with("```") {
                mender.report(mender.span(line), msg!("syntax-fence"));
                mender.skip_line();
            } else if line.starts_with('[') {
                path = mender.header(&mut root).unwrap_or(path);
            } else if let Some(table) = tables::descend(&mut root, &path) {
                mender.statement(table);
            } else {
                mender.skip_line();
            }
        }
        (root, mender.problems)
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// As much of the rest as a repair may look at.
    pub fn ahead(&self) -> &'a str {
        &self.rest()[..self.rest().floor_char_boundary(REACH)]
    }

    /// The rest of this line.
    pub fn line(&self) -> &'a str {
        self.ahead().split('\n').next().unwrap_or_default().trim_end()
    }

    /// The span of `next`, a piece of the text that starts at the current position.
    pub fn span(&self, next: &str) -> Range<usize> {
        self.at..self.at + next.len()
    }

    pub fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    pub fn eat(&mut self, sign: char) -> bool {
        let found = self.peek() == Some(sign);
        self.at += if found { sign.len_utf8() } else { 0 };
        found
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let taken = &rest[..rest.find(|c| !wanted(c)).unwrap_or(rest.len())];
        self.at += taken.len();
        taken
    }

    pub fn skip_spaces(&mut self) {
        self.take_while(|c| c != '\n' && c.is_whitespace());
    }

    pub fn skip_line(&mut self) {
        self.take_while(|c| c != '\n');
    }

    /// Skips spaces, comments and line breaks, and tells whether anything is left.
    pub fn skip_blank(&mut self) -> bool {
        loop {
            self.take_while(char::is_whitespace);
            if self.peek() != Some('#') {
                return self.peek().is_some();
            }
            let start = self.at;
            self.skip_line();
            self.refuse_controls(start..self.at);
        }
    }

    pub fn at_line_end(&mut self) -> bool {
        self.skip_spaces();
        matches!(self.peek(), None | Some('\n' | '#'))
    }

    pub fn report(&mut self, span: Range<usize>, message: Text) {
        if !self.gave_up() {
            self.problems.push(Problem::error(Some(span), message));
        }
    }

    /// Whether there are so many slips that this is probably not a lesson at all, but some other kind of
    /// file. It stops one short of [`Problems::MOST`], to leave room for the problem that says so.
    pub fn gave_up(&self) -> bool {
        self.problems.len() + 1 >= Problems::MOST
    }

    /// Reports the first control character in a stretch of the text, and tells whether there was one.
    pub fn refuse_controls(&mut self, span: Range<usize>) -> bool {
        let control = |c: char| c.is_ascii_control() && !matches!(c, '\t' | '\n' | '\r');
        let found = self.text[span.clone()].find(control).map(|at| span.start + at);
        found.inspect(|&at| self.report(at..at + 1, msg!("syntax-control-character"))).is_some()
    }

    /// Reads `[[step]]` or `[step.text]`, and gives the path of the table that it opens.
    fn header(&mut self, root: &mut Fields) -> Option<Vec<KeyPart>> {
        let start = self.at;
        let line = self.span(self.line());
        let opening = self.take_while(|c| c == '[' || c == ' ');
        let path = self.path();
        let closing = self.take_while(|c| c == ']' || c == ' ').trim_end();
        let span = start..start + self.text[start..self.at].trim_end().len();
        let Some(path) = path else {
            self.report(line, msg!("syntax-header"));
            self.skip_line();
            return None;
        };
        let is_step = matches!(&path[..], [key] if fold(&key.name).starts_with("step"));
        let brackets = (opening.trim_end(), closing);
        let listed = is_step || brackets.0 != "[";
        let opened = tables::open(root, &path, listed, span.clone());
        if !matches!(brackets, ("[", "]") | ("[[", "]]")) {
            self.report(line, msg!("syntax-header"));
            self.skip_line();
        } else if is_step && brackets.0 == "[" {
            self.report(span, msg!("syntax-single-brackets"));
        } else if !opened {
            self.report(span, msg!("syntax-repeated-key", key = tables::name(&path)));
        }
        if !self.at_line_end() {
            self.report(self.span(self.line()), msg!("syntax-after-header"));
            if !starts_pair(self.line()) {
                self.skip_line();
            }
        }
        Some(path)
    }

    /// Reads a line that should be `key = value`.
    fn statement(&mut self, table: &mut Fields) {
        let start = self.at;
        let line = self.line();
        if self.pair(table, Within::Line, 0) {
            if self.at_line_end() {
                return;
            }
            let after = self.line();
            if starts_pair(after) {
                return self.report(self.span(after), msg!("syntax-two-keys"));
            }
            self.report(self.span(after), msg!("syntax-after-value"));
        } else if !self.refuse_controls(start..start + line.len()) {
            self.report(start..start + line.len(), msg!("syntax-stray-line"));
        }
        self.skip_line();
    }

    /// Reads `key = value` into `table`, and tells whether it was anything like one.
    pub fn pair(&mut self, table: &mut Fields, within: Within, depth: usize) -> bool {
        let Some(path) = self.path() else { return false };
        let key = tables::name(&path);
        let key_span = path[0].span.start..path[path.len() - 1].span.end;
        if self.eat(':') {
            self.report(self.at - 1..self.at, msg!("syntax-colon", key = key.as_str()));
        } else if self.eat('=') {
            self.doubled_equals();
        } else if self.peek().is_some_and(|c| is_quote(c) || c.is_ascii_digit()) {
            self.report(key_span.clone(), msg!("syntax-no-equals", key = key.as_str()));
        } else {
            return false;
        }
        let Some(item) = self.value(&key, within, depth + path.len()) else {
            self.report(key_span, msg!("syntax-no-value", key = key));
            return true;
        };
        if !tables::insert(table, &path, item) {
            let message = match key.as_str() {
                "kind" => msg!("syntax-repeated-kind"),
                _ => msg!("syntax-repeated-key", key = key),
            };
            self.report(key_span, message);
        }
        true
    }

    fn doubled_equals(&mut self) {
        let start = self.at - 1;
        if !self.take_while(|c| c == '=').is_empty() {
            self.report(start..self.at, msg!("syntax-doubled-equals"));
        }
    }

    /// Reads a key and those joined to it by dots.
    fn path(&mut self) -> Option<Vec<KeyPart>> {
        let mut path = Vec::new();
        loop {
            self.skip_spaces();
            path.push(self.key()?);
            self.skip_spaces();
            if !self.eat('.') {
                return Some(path);
            }
            if path.len() == DEEPEST {
                return None;
            }
        }
    }

    fn key(&mut self) -> Option<KeyPart> {
        let start = self.at;
        if is_quote(self.peek()?) {
            let Value::Text(name) = self.quoted_key()? else { return None };
            return Some(KeyPart { name, span: start..self.at });
        }
        let name = loose_key(self.line()).unwrap_or_else(|| bare_key(self.rest()));
        self.at += name.len();
        if name != bare_key(name) {
            self.report(start..self.at, msg!("syntax-odd-key", key = name));
        }
        (!name.is_empty()).then(|| KeyPart { name: name.to_owned(), span: start..self.at })
    }
}

/// The start of `text` that TOML takes as a key without quotes.
fn bare_key(text: &str) -> &str {
    &text[..text.find(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_').unwrap_or(text.len())]
}

/// What stands before `=`, if a person may have meant it as one key: `promote to`, `título`, `Qg6+`.
fn loose_key(line: &str) -> Option<&str> {
    let end = line.find(|c: char| !c.is_alphanumeric() && !"-_ +#".contains(c))?;
    let key = line[..end].trim_end();
    (line[end..].starts_with('=') && !key.is_empty() && key.split(' ').count() <= 3).then_some(key)
}

/// Whether a line begins with a key and `=`.
pub(super) fn starts_pair(line: &str) -> bool {
    let Some((key, _)) = line.split_once('=') else { return false };
    key.split('.').map(str::trim).all(|part| {
        let quoted = part.len() > 1 && part.starts_with(is_quote) && part.ends_with(is_quote);
        quoted || (!part.is_empty() && part.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_'))
    })
}

/// Whether a line is a header such as `[[step]]`, and not a list that opens a line.
pub(super) fn is_header(line: &str) -> bool {
    let line = line.trim_start();
    line.starts_with('[') && line.trim_start_matches(['[', ' ']).starts_with(char::is_alphabetic)
}

/// Whether a line starts something of its own, so that nothing left open above can include it.
pub(super) fn starts_statement(line: &str) -> bool {
    is_header(line) || starts_pair(line)
}
