//! The words of a PGN text.

use super::FaultKind;
use crate::chess::Side;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum PgnToken<'a> {
    Tag(String, String),
    /// A tag that has lost a quotation mark or a bracket, and runs to the end of its line.
    BrokenTag(String, String),
    /// A move's number, by whose dots it is that side's.
    Number(Side),
    Comment(&'a str),
    Move(&'a str),
    Pass,
    /// An annotation glyph, by its number.
    Nag(u8),
    Open,
    Close,
    Result,
    Fault(FaultKind),
}

const RESULTS: [&str; 12] =
    ["*", "1-0", "0-1", "1/2-1/2", "½-½", "0.5-0.5", "0,5-0,5", "1/2", "½", "1:0", "0:1", "½:½"];
/// What print has in place of a hyphen or a minus.
const DASHES: [char; 7] = ['‐', '‑', '‒', '–', '—', '―', '−'];
/// No move is longer than this, in bytes. A longer word is cut here, so that a huge one is not scanned
/// again for each token in it.
const LONGEST_WORD: usize = 40;
const PASSES: [&str; 4] = ["--", "Z0", "0000", "@@@@"];

/// The signs that people write for annotation glyphs, each with its number. Where several signs share a
/// number, the first is the one that is shown.
#[rustfmt::skip]
pub(super) const GLYPHS: [(&str, u8); 38] = [
    ("!", 1), ("?", 2), ("!!", 3), ("??", 4), ("!?", 5), ("?!", 6), ("□", 7), ("=", 10), ("∞", 13), ("~", 13),
    ("+=", 14), ("+/=", 14), ("⩲", 14), ("=+", 15), ("=/+", 15), ("⩱", 15), ("+/-", 16), ("±", 16),
    ("-/+", 17), ("∓", 17), ("+-", 18), ("-+", 19), ("N", 146), ("‼", 3), ("⁇", 4), ("⁉", 5), ("⁈", 6),
    ("⨀", 22), ("⊙", 22), ("⟳", 32), ("↑", 36), ("→", 40), ("=/∞", 44), ("=∞", 44), ("⇆", 132), ("⨁", 138),
    ("∆", 140), ("Δ", 140),
];

pub(super) struct PgnTokens<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> PgnTokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn take(&mut self, length: usize) -> &'a str {
        let taken = &self.rest()[..length];
        self.at += length;
        taken
    }

    fn take_until(&mut self, ends: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest().find(ends).unwrap_or(self.rest().len()))
    }

    fn single(&mut self, token: PgnToken<'a>) -> Option<PgnToken<'a>> {
        self.at += 1;
        Some(token)
    }

    /// A comment that is never closed ends at the next game's tags, so that it costs only its own game.
    fn comment(&mut self) -> PgnToken<'a> {
        let rest = self.rest();
        let start = self.at;
        for (at, end) in rest.match_indices(['}', '\n']) {
            if end == "}" {
                self.at = start + at + 1;
                return PgnToken::Comment(&rest[1..at]);
            }
            if tag(&rest[at + 1..]).is_some() {
                self.at = start + at;
                return PgnToken::Fault(FaultKind::OpenComment);
            }
        }
        self.at = self.text.len();
        PgnToken::Fault(FaultKind::OpenComment)
    }

    fn bracket(&mut self) -> PgnToken<'a> {
        if let Some((name, value, length)) = tag(self.rest()) {
            self.at += length;
            return PgnToken::Tag(name.to_owned(), value.replace("\\\"", "\"").replace("\\\\", "\\"));
        }
        let rest = &self.rest()[1..];
        let opens_line = self.text[..self.at]
            .trim_end_matches([' ', '\t'])
            .chars()
            .next_back()
            .is_none_or(|c| "\n]\u{feff}".contains(c));
        let name = rest
            .split([' ', '"', '\n', ']'])
            .next()
            .filter(|name| name.len() > 1 && name.chars().all(char::is_alphabetic));
        if let Some(name) = name.filter(|_| opens_line) {
            let value =
                self.take_until(|c| c == '\n')[1 + name.len()..].trim_matches([' ', '"', '“', '”', ']']);
            return PgnToken::BrokenTag(name.to_owned(), value.to_owned());
        }
        // Books put side lines between square brackets, and some programs put a command there with no braces around it.
        match rest.find(['[', ']', '\n']).filter(|&end| rest[end..].starts_with(']')) {
            Some(end) => PgnToken::Comment(self.take(end + 2)),
            None => {
                self.at += 1;
                PgnToken::Fault(FaultKind::StrayBracket)
            }
        }
    }

    /// The next word's token, if it has one.
    fn word(&mut self) -> Option<PgnToken<'a>> {
        let start = self.at;
        let near = &self.rest()[..self.rest().floor_char_boundary(LONGEST_WORD)];
        let word =
            self.take(near.find(|c: char| c.is_whitespace() || "{}()[];$".contains(c)).unwrap_or(near.len()));
        let plain = word.replace(DASHES, "-");
        if RESULTS.contains(&&*plain) {
            return Some(PgnToken::Result);
        }
        if PASSES.contains(&&*plain) {
            return Some(PgnToken::Pass);
        }
        if let Some(number) = glyph(word) {
            return Some(PgnToken::Nag(number));
        }
        let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
        if after_digits.is_empty() || after_digits.starts_with(['.', '…']) {
            let after_dots = after_digits.trim_start_matches(['.', '…']);
            self.at -= after_dots.len();
            let is_blacks = after_digits.starts_with("...") || after_digits.contains('…');
            return Some(PgnToken::Number(if is_blacks { Side::Black } else { Side::White }));
        }
        // A word of signs alone may be two glyphs, as in `!±`.
        if let Some(length) = [2, 1]
            .into_iter()
            .find(|&length| word.starts_with(['!', '?']) && word.get(..length).and_then(glyph).is_some())
        {
            self.at = start + length;
            return glyph(&word[..length]).map(PgnToken::Nag);
        }
        if matches!(word, "e.p." | "ep" | "e.p" | "a.p.") || !plain.contains(|c: char| !"+#,-†‡".contains(c))
        {
            return None;
        }
        // A glyph or a result that touches the move is read next.
        let is_sign = |&(at, c): &(usize, char)| {
            at > 0 && ("!?*".contains(c) || c != 'N' && glyph(&word[at..]).is_some())
        };
        self.at = start + word.char_indices().find(is_sign).map_or(word.len(), |(at, _)| at);
        if let [b'(', b'A'..=b'Z', b')', ..] = self.rest().as_bytes() {
            self.at += 3;
        }
        Some(PgnToken::Move(&self.text[start..self.at]))
    }
}

fn glyph(sign: &str) -> Option<u8> {
    let sign = sign.replace(DASHES, "-");
    GLYPHS.iter().find(|&&(its, _)| its == sign).map(|&(_, number)| number)
}

impl<'a> Iterator for PgnTokens<'a> {
    /// A token and its offset.
    type Item = (usize, PgnToken<'a>);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            self.take_until(|c| !c.is_whitespace() && c != '\u{feff}');
            let start = self.at;
            let token = match self.rest().chars().next()? {
                '(' => self.single(PgnToken::Open),
                ')' => self.single(PgnToken::Close),
                '}' | ']' => self.single(PgnToken::Fault(FaultKind::StrayBracket)),
                '{' => Some(self.comment()),
                '[' => Some(self.bracket()),
                ';' => Some(PgnToken::Comment(&self.take_until(|c| c == '\n')[1..])),
                '%' if start == 0 || self.text[..start].ends_with('\n') => {
                    self.take_until(|c| c == '\n');
                    None
                }
                '$' => {
                    self.at += 1;
                    self.take_until(|c| !c.is_ascii_digit()).parse().ok().map(PgnToken::Nag)
                }
                _ => self.word(),
            };
            if let Some(token) = token {
                return Some((start, token));
            }
        }
    }
}

/// The tag that `text` opens with, and its length. A quote inside the value need not be escaped.
fn tag(text: &str) -> Option<(&str, &str, usize)> {
    const QUOTES: [char; 3] = ['"', '“', '”'];
    let inside = text.strip_prefix('[')?.trim_start_matches(' ');
    let (name, rest) = inside.split_at(inside.find(|c: char| !c.is_alphanumeric() && c != '_')?);
    let value = rest.trim_start_matches([' ', '\t']).strip_prefix(QUOTES).filter(|_| !name.is_empty())?;
    let mut ends = value.match_indices(['"', '“', '”', '\n']).take_while(|&(_, end)| end != "\n");
    ends.find_map(|(at, quote)| {
        let after = value[at + quote.len()..].trim_start_matches(' ').strip_prefix(']')?;
        Some((name, &value[..at], text.len() - after.len()))
    })
}
