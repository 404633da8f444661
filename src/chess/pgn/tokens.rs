//! The words of a PGN text. Move numbers carry nothing, and are dropped here.

use super::FaultKind;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum PgnToken<'a> {
    Tag(String, String),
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
    ["*", "1-0", "0-1", "1/2-1/2", "½-½", "0.5-0.5", "0,5-0,5", "1/2", "1:0", "0:1", "1–0", "0–1"];
/// No move is longer than this, in bytes. A longer word is cut here, so that a huge one is not scanned
/// again for each token in it.
const LONGEST_WORD: usize = 40;
const PASSES: [&str; 4] = ["--", "Z0", "0000", "@@@@"];

/// The signs that people write for annotation glyphs, each with its number. Where several signs share a
/// number, the first is the one that is shown.
#[rustfmt::skip]
pub(super) const GLYPHS: [(&str, u8); 25] = [
    ("!", 1), ("?", 2), ("!!", 3), ("??", 4), ("!?", 5), ("?!", 6), ("□", 7), ("=", 10), ("∞", 13), ("~", 13),
    ("+=", 14), ("+/=", 14), ("⩲", 14), ("=+", 15), ("=/+", 15), ("⩱", 15), ("+/-", 16), ("±", 16),
    ("-/+", 17), ("∓", 17), ("+-", 18), ("+−", 18), ("-+", 19), ("−+", 19), ("N", 146),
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
        self.take_until(|c| c == '\n');
        PgnToken::Fault(FaultKind::BadTag)
    }

    /// The next word's token, if it has one.
    fn word(&mut self) -> Option<PgnToken<'a>> {
        let start = self.at;
        let near = &self.rest()[..self.rest().floor_char_boundary(LONGEST_WORD)];
        let word =
            self.take(near.find(|c: char| c.is_whitespace() || "{}()[;$".contains(c)).unwrap_or(near.len()));
        if RESULTS.contains(&word) {
            return Some(PgnToken::Result);
        }
        if PASSES.contains(&word) {
            return Some(PgnToken::Pass);
        }
        if let Some(&(_, number)) = GLYPHS.iter().find(|&&(sign, _)| sign == word) {
            return Some(PgnToken::Nag(number));
        }
        let after_digits = word.trim_start_matches(|c: char| c.is_ascii_digit());
        if after_digits.is_empty() || after_digits.starts_with(['.', '…']) {
            self.at -= after_digits.trim_start_matches(['.', '…']).len();
            return None;
        }
        if matches!(word, "e.p." | "ep" | "e.p" | "a.p.") || !word.contains(|c: char| !"!?+#,".contains(c)) {
            return None;
        }
        // A glyph or a result that touches the move is read next.
        let bare = word.find(['!', '?', '*']).filter(|&at| at > 0).unwrap_or(word.len());
        self.at = start + bare;
        if let [b'(', b'A'..=b'Z', b')', ..] = self.rest().as_bytes() {
            self.at += 3;
        }
        Some(PgnToken::Move(&self.text[start..self.at]))
    }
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
                '}' => self.single(PgnToken::Fault(FaultKind::StrayBracket)),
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
