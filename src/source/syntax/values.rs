//! Reading the values of broken TOML: lists, tables in braces, and words that lack their quotes.

use super::mender::{DEEPEST, Mender, is_header, starts_pair, starts_statement};
use super::quoted::is_quote;
use super::valid::scalar;
use crate::chess::fold;
use crate::source::{Fields, Item, Value};
use crate::text::msg;

/// What a value stands in, which decides what may follow it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Within {
    Line,
    List,
    Table,
}

impl Within {
    /// Whether a value may stop where `after` starts.
    pub fn may_end_before(self, after: &str) -> bool {
        match after.trim_start_matches([' ', '\t', '\r']).chars().next() {
            None | Some('\n' | '#') => true,
            Some(',' | ']' | '}') => self != Self::Line,
            Some(_) => false,
        }
    }
}

impl Mender<'_> {
    /// Reads the value of `key`, if one is there.
    pub(super) fn value(&mut self, key: &str, within: Within, depth: usize) -> Option<Item> {
        if self.at_line_end() && !self.value_is_below() {
            return None;
        }
        let start = self.at;
        let value = match self.peek()? {
            '[' | '{' if depth > DEEPEST => return None,
            '[' => self.list(key, depth),
            '{' => self.table(within, depth),
            c if is_quote(c) => self.quoted(within),
            _ => self.bare(key, within)?,
        };
        let first = Item { value, span: Some(start..self.at) };
        Some(if within == Within::Line { self.and_others(key, first, start) } else { first })
    }

    /// Moves to a value that was put on the line below its key.
    fn value_is_below(&mut self) -> bool {
        let below = self.ahead().trim_start();
        let line = below.lines().next().unwrap_or_default();
        let found = line.starts_with(|c| is_quote(c) || c == '[' || c == '{') && !starts_statement(line);
        if found {
            self.at += self.ahead().len() - below.len();
            self.report(self.span(line), msg!("syntax-value-below"));
        }
        found
    }

    /// Reads the rest of `"a", "b"`, a list that lacks its brackets.
    fn and_others(&mut self, key: &str, first: Item, start: usize) -> Item {
        let mut items = vec![first];
        while self
            .rest()
            .strip_prefix(',')
            .is_some_and(|after| after.trim_start_matches(' ').starts_with('"'))
        {
            self.eat(',');
            items.extend(self.value(key, Within::List, DEEPEST));
        }
        if items.len() == 1 {
            return items.swap_remove(0);
        }
        self.report(start..self.at, msg!("syntax-no-brackets", key = key));
        Item { value: Value::List(items), span: Some(start..self.at) }
    }

    fn list(&mut self, key: &str, depth: usize) -> Value {
        let mut items = Vec::new();
        self.members(']', starts_statement, |mender| {
            mender.value(key, Within::List, depth + 1).map(|item| items.push(item)).is_some()
        });
        Value::List(items)
    }

    fn table(&mut self, within: Within, depth: usize) -> Value {
        let mut table = Fields { entries: Vec::new(), span: Some(self.span(self.line())) };
        // The `key = value` lines below may be inside these braces, or may be the step's next keys after
        // a forgotten `}`. They count as inside if a `}` follows them, if the `{` is alone at the end of
        // its line, or if this table is itself within brackets or braces.
        let mut lines = self.ahead().lines().skip(1).take_while(|line| !is_header(line));
        let next_brace = lines.find_map(|line| line.chars().find(|&c| c == '{' || c == '}'));
        let spread = within != Within::Line || next_brace == Some('}') || self.line() == "{";
        let ends_it = if spread { is_header } else { starts_statement };
        self.members('}', ends_it, |mender| mender.pair(&mut table, Within::Table, depth + 1));
        Value::Table(table)
    }

    /// Reads from an opening bracket to its `closer`, or to a line that `ends_it`.
    fn members(
        &mut self,
        closer: char,
        ends_it: fn(&str) -> bool,
        mut member: impl FnMut(&mut Self) -> bool,
    ) {
        let opener = self.at..self.at + 1;
        self.at += 1;
        let mut comma_due = false;
        let mut end = self.at;
        while self.skip_blank() && !self.gave_up() {
            let start = self.at;
            let on_new_line = self.text[end..self.at].contains('\n');
            if self.eat(closer) {
                return;
            } else if self.eat(']') || self.eat('}') {
                return self.report(start..self.at, msg!("syntax-unclosed", sign = closer));
            } else if self.eat(',') {
                if !std::mem::take(&mut comma_due) {
                    self.report(start..self.at, msg!("syntax-extra-comma"));
                }
            } else if on_new_line && ends_it(self.line()) {
                break;
            } else if member(self) {
                if std::mem::replace(&mut comma_due, true) {
                    self.report(start..self.at, msg!("syntax-no-comma"));
                }
            } else {
                self.take_while(|c| !matches!(c, ',' | '\n' | ']' | '}'));
                self.report(start..self.at, msg!("syntax-member"));
                comma_due = true;
            }
            end = self.at;
        }
        self.at = end;
        self.report(opener, msg!("syntax-unclosed", sign = closer));
    }

    /// Reads a number, `true` or `false`, or else words that should have been in quotes.
    fn bare(&mut self, key: &str, within: Within) -> Option<Value> {
        let line = self.line();
        let ends = |&(at, c): &(usize, char)| match c {
            // `Qg7#` is a move, and `2# two` a comment.
            '#' => line[..at].ends_with(|c: char| c.is_whitespace()) || line[..at].parse::<i64>().is_ok(),
            ',' | ']' | '}' => within != Within::Line,
            _ => false,
        };
        let mut words = line[..line.char_indices().find(ends).map_or(line.len(), |(at, _)| at)].trim_end();
        if let Some((first, _)) = words.split_once(' ').filter(|(_, others)| starts_pair(others)) {
            words = first;
        }
        if words.is_empty() {
            return None;
        }
        let span = self.span(words);
        self.at = span.end;
        if let Some(value) = scalar(words) {
            return Some(value);
        }
        let truth = match fold(words).as_str() {
            "yes" | "true" | "sim" | "si" | "verdadeiro" | "verdadero" => Some(true),
            "no" | "false" | "nao" | "falso" => Some(false),
            _ => None,
        };
        let unquoted = words.trim_end_matches(is_quote);
        let (value, message) = match truth.filter(|_| within == Within::Line) {
            Some(yes) => (yes.into(), msg!("syntax-bare-truth", key = key, word = words, yes = yes)),
            None if unquoted != words => (unquoted.into(), msg!("syntax-no-opening-quote")),
            None => (words.into(), msg!("syntax-no-quotes", words = shortened(words))),
        };
        self.report(span, message);
        Some(value)
    }
}

/// As much of someone's words as an example needs.
fn shortened(words: &str) -> String {
    words.char_indices().nth(60).map_or_else(|| words.to_owned(), |(at, _)| format!("{}…", &words[..at]))
}
