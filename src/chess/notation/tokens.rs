//! The parts of a written move. Words and symbols become the same tokens, so one grammar reads both.

use crate::chess::spelling::unaccented;
use crate::chess::{Lexicon, Piece, Role, Square, Wing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// A piece's word or figurine.
    Piece(Role),
    /// A letter that may be a piece or a file.
    Letter(char),
    Rank(u8),
    Square(Square),
    Takes,
    Promotes,
    /// The piece that moves comes next: "take it with the rook".
    With,
    Castle,
    Wing(Wing),
}

#[derive(Debug, Default)]
pub(super) struct Tokens {
    pub list: Vec<Token>,
    pub en_passant: bool,
    /// A piece or a capture is named by a word.
    pub spoken: bool,
    /// The text opens like `B1c3`: a capital and a digit that may be a piece and its rank.
    pub opens_with_capital_square: bool,
}

/// A run of characters, cut after each digit so that `e8queen` and `exd6ep` hold words.
struct Word {
    text: String,
    folded: String,
    /// No space or punctuation separates it from the word before.
    glued: bool,
}

#[derive(Clone, Copy)]
enum Meaning {
    Token(Token),
    EnPassant,
    Nothing,
}

/// No move has more words than this, so a longer text is refused unread.
const MOST_WORDS: usize = 24;

pub(super) fn tokens(text: &str, lexicon: &Lexicon) -> Option<Tokens> {
    let words = words(without_number(&unaccented(text)));
    if words.len() > MOST_WORDS {
        return None;
    }
    let mut tokens = Tokens::default();
    if let [first, second, ..] = words.as_slice() {
        tokens.opens_with_capital_square = second.glued
            && first.text.starts_with(char::is_uppercase)
            && Square::parse(&first.text).is_some();
    }
    let mut at = 0;
    while let Some(word) = words.get(at) {
        if let Some((length, wing)) = castling(&words[at..]) {
            tokens.list.extend([Token::Castle, Token::Wing(wing)]);
            at += length;
            continue;
        }
        match phrase(&words[at..], lexicon)
            .filter(|&(length, _)| length > 1 || !is_letter(&words, at, lexicon))
        {
            Some((length, meaning)) => {
                at += length;
                match meaning {
                    Meaning::Token(token) => {
                        tokens.list.push(token);
                        tokens.spoken = true;
                    }
                    Meaning::EnPassant => tokens.en_passant = true,
                    Meaning::Nothing => {}
                }
            }
            None => {
                at += 1;
                word.text.chars().try_for_each(|c| push_symbol(&mut tokens.list, c))?;
            }
        }
    }
    Some(tokens)
}

/// Drops a move number: `1.`, `12...`, `3)`. A leading zero is kept, since it starts a castling: `0 0`.
pub(super) fn without_number(text: &str) -> &str {
    let text = text.trim_start();
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let numbered = !text.starts_with('0') && rest.starts_with(['.', '…', ')', ' ']);
    if numbered { rest.trim_start_matches(['.', '…', ')', ' ']) } else { text }
}

fn words(text: &str) -> Vec<Word> {
    let mut words: Vec<Word> = Vec::new();
    let mut last: Option<char> = None;
    for c in text.chars().filter(|c| !"'’".contains(*c)) {
        if c.is_whitespace() || "-_.,;!?¡¿+#†‡()[]\"“”‘`>→".contains(c) {
            last = None;
            continue;
        }
        match words.last_mut().filter(|_| last.is_some_and(char::is_alphabetic) && c.is_alphanumeric()) {
            Some(word) => {
                word.text.push(c);
                word.folded.push(c.to_ascii_lowercase());
            }
            None => words.push(Word {
                text: c.into(),
                folded: c.to_ascii_lowercase().into(),
                glued: last.is_some(),
            }),
        }
        last = Some(c);
    }
    words
}

/// The castling that `words` open with, written as two or three noughts or letters O, and how
/// many words it takes up.
fn castling(words: &[Word]) -> Option<(usize, Wing)> {
    let noughts = || words.iter().take_while(|word| word.folded.chars().all(|c| c == 'o' || c == '0'));
    match noughts().map(|word| word.folded.len()).sum() {
        2 => Some((noughts().count(), Wing::Short)),
        3 => Some((noughts().count(), Wing::Long)),
        _ => None,
    }
}

/// The longest of the lexicon's phrases that `words` open with, and its length.
fn phrase(words: &[Word], lexicon: &Lexicon) -> Option<(usize, Meaning)> {
    let plain = [
        (&lexicon.fillers, Meaning::Nothing),
        (&lexicon.and, Meaning::Nothing),
        (&lexicon.with, Meaning::Token(Token::With)),
        (&lexicon.promote, Meaning::Token(Token::Promotes)),
        (&lexicon.castle, Meaning::Token(Token::Castle)),
        (&lexicon.takes, Meaning::Token(Token::Takes)),
        (&lexicon.en_passant, Meaning::EnPassant),
    ];
    let length = |phrase: &str| {
        let mut words = words.iter();
        let mut parts = phrase.split([' ', '.']).filter(|part| !part.is_empty());
        parts.try_fold(0, |length, part| (words.next()?.folded == part).then_some(length + 1))
    };
    plain
        .into_iter()
        .flat_map(|(phrases, meaning)| phrases.iter().map(move |phrase| (phrase, meaning)))
        .chain(lexicon.sides.iter().map(|(phrase, _)| (phrase, Meaning::Nothing)))
        .chain(lexicon.roles.iter().map(|(phrase, role)| (phrase, Meaning::Token(Token::Piece(*role)))))
        .chain(lexicon.wings.iter().map(|(phrase, wing)| (phrase, Meaning::Token(Token::Wing(*wing)))))
        .filter_map(|(phrase, meaning)| Some((length(phrase)?, meaning)))
        .max_by_key(|&(length, _)| length)
}

/// Whether a word of one letter, such as `a` or `e`, is here a file or a piece and not a word.
fn is_letter(words: &[Word], at: usize, lexicon: &Lexicon) -> bool {
    let &[letter] = words[at].text.as_bytes() else {
        return false;
    };
    let Some(next) = words.get(at + 1) else {
        return true;
    };
    let is_piece = letter.is_ascii_uppercase() && lexicon.role_of_letter(letter.into()).is_some();
    let names_file = (b'a'..=b'h').contains(&letter.to_ascii_lowercase())
        && (next.folded.starts_with(|c: char| c.is_ascii_digit() || c == 'x' || c == ':')
            || lexicon.takes.contains(&next.folded));
    names_file || is_piece && at == 0 && lexicon.role(&next.folded).is_none()
}

fn push_symbol(list: &mut Vec<Token>, c: char) -> Option<()> {
    let token = match c {
        'x' | 'X' | '×' | ':' => Token::Takes,
        '=' | '/' => Token::Promotes,
        '1'..='8' => {
            let square = match list.last() {
                Some(Token::Letter(file)) => Square::parse(&format!("{file}{c}")),
                _ => None,
            };
            list.pop_if(|_| square.is_some());
            square.map_or(Token::Rank(c as u8 - b'1'), Token::Square)
        }
        _ if c.is_ascii_alphabetic() => Token::Letter(c),
        _ => Token::Piece(Piece::from_figurine(c)?.role),
    };
    list.push(token);
    Some(())
}
