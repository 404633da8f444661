//! Text with its meaning marked, ready for a terminal, a page or a test.
//!
//! While a message is being put together its marks travel inside the string, as Unicode
//! noncharacters. [`printable`] removes those from people's own words, so they cannot forge a mark.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Plain,
    Square,
    Move,
    /// Something to type, written between backticks in the catalogues and shown in quotes.
    Typed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fragment {
    pub text: String,
    pub style: Style,
}

/// Fragments of text, with no control characters but `\n`. Its `Display` is the plain text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Markup(pub Vec<Fragment>);

const SQUARE: char = '\u{fdd0}';
const MOVE: char = '\u{fdd1}';
const END: char = '\u{fdd2}';
const BACKTICK: char = '\u{fdd3}';

/// Whether a character could steer a terminal, or reorder the text around it. A line break or a tab cannot.
pub fn steers(c: char) -> bool {
    let reorders =
        matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    reorders || c.is_control() && !matches!(c, '\n' | '\t')
}

/// A person's words with everything taken out that could steer a terminal or forge a mark.
pub fn printable(text: &str) -> String {
    let is_kept = |&c: &char| !steers(c) && !matches!(c, '\u{fdd0}'..='\u{fdef}' | '\u{feff}');
    text.replace('\t', " ").chars().filter(is_kept).collect()
}

pub(super) fn literal(text: &str) -> String {
    printable(text).replace('`', &BACKTICK.to_string())
}

pub(super) fn square(name: impl fmt::Display) -> String {
    format!("{SQUARE}{name}{END}")
}

pub(super) fn chess_move(name: &str) -> String {
    format!("{MOVE}{name}{END}")
}

impl Markup {
    pub(super) fn parse(marked: &str) -> Self {
        let mut markup = Self::default();
        let mut inner = Style::Plain;
        let mut typed = false;
        for c in marked.chars() {
            let style = if typed { Style::Typed } else { inner };
            match c {
                SQUARE => inner = Style::Square,
                MOVE => inner = Style::Move,
                END => inner = Style::Plain,
                BACKTICK => markup.push('`', style),
                '`' => {
                    typed = !typed;
                    markup.push('"', Style::Typed);
                }
                _ => markup.push(c, style),
            }
        }
        markup
    }

    fn push(&mut self, c: char, style: Style) {
        match self.0.last_mut() {
            Some(span) if span.style == style => span.text.push(c),
            _ => self.0.push(Fragment { text: c.into(), style }),
        }
    }
}

impl fmt::Display for Markup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|span| f.write_str(&span.text))
    }
}
