//! Squares: one alone, a whole file or rank, or several in a row.

use super::number::{cardinal, ordinal};
use super::{bare, is_small};
use crate::chess::{Bitboard, Piece, Role, Square};
use crate::text::{Lang, Text, Word, msg};

/// The file that a letter names.
pub fn file(letter: &str) -> Option<Bitboard> {
    Square::parse(&format!("{letter}1")).map(|square| Bitboard::file(square.file()))
}

/// The rank that a number names.
pub fn rank(number: &str, lang: Lang) -> Option<Bitboard> {
    numbered_rank(cardinal(number, lang)?)
}

fn numbered_rank(number: usize) -> Option<Bitboard> {
    (1..=8).contains(&number).then(|| Bitboard::rank(number as u8 - 1))
}

/// The file or the rank that folded `words` open with, as in "rank 2", "the third rank" or "g-file",
/// and how many words it takes. A hyphen is the word `~`.
pub fn line_of_squares(words: &[&str], lang: Lang) -> Option<(Bitboard, usize)> {
    let named = |label: &str, name: &str| {
        if Word("word-rank").is(label, lang) {
            rank(name, lang).or_else(|| numbered_rank(ordinal(name, lang)?))
        } else {
            file(name).filter(|_| Word("word-file").is(label, lang))
        }
    };
    let label_first = |words: &[&str]| named(words.first()?, words.get(1)?);
    match *words {
        [name, "~", label, ..] => Some((named(label, name)?, 3)),
        // In "a coluna g", the first letter is an article.
        [name, label, ..] if label_first(&words[1..]).is_none() || ordinal(name, lang).is_some() => {
            Some((label_first(words).or_else(|| named(label, name))?, 2))
        }
        _ => None,
    }
}

/// The one square that the line names, as in "e4", "it is E 4" or "file e, rank four"; or what to say
/// if it does not.
pub fn square(line: &str, lang: Lang) -> Result<Square, Text> {
    let text = bare(line);
    only_square(&text.split(' ').collect::<Vec<_>>(), lang).ok_or_else(|| {
        match Square::parse(&text.replace(' ', "").chars().rev().collect::<String>()) {
            Some(square) => msg!("square-backwards", square = square),
            None => msg!("square-unreadable", typed = line.trim()),
        }
    })
}

/// The square that all the words agree on.
fn only_square(mut words: &[&str], lang: Lang) -> Option<Square> {
    let mut possible = Bitboard::FULL;
    while let [word, after @ ..] = words {
        let (squares, length) = line_of_squares(words, lang)
            .or_else(|| Some((file(word)? & rank(after.first()?, lang)?, 2)))
            .or_else(|| Some((Square::parse(word)?.into(), 1)))
            .or_else(|| is_small(word, lang).then_some((Bitboard::FULL, 1)))?;
        possible &= squares;
        words = &words[length..];
    }
    possible.single()
}

/// `a4`, or `a4b4c4`.
pub fn run_of_squares(word: &str) -> Option<Vec<Square>> {
    word.as_bytes().chunks(2).map(|name| Square::parse(str::from_utf8(name).ok()?)).collect()
}

/// Squares in a row, in a line that holds nothing else but perhaps the name or letter of `role`:
/// `a4 h4 h8`, `a1-a4-h4`, `a4h4`, `from a1 to a4 and then h4`.
pub fn path(line: &str, role: Option<Role>, lang: Lang) -> Option<Vec<Square>> {
    let lexicon = lang.lexicon();
    let is_own = |named: Option<Role>| role.is_some() && named == role;
    let is_own_sign =
        |c: char| is_own(Piece::from_figurine(c).map(|piece| piece.role).or(lexicon.role_of_letter(c)));
    let text = bare(&line.split_whitespace().map(unnumbered).collect::<Vec<_>>().join(" "));
    let mut words = text.split_whitespace().peekable();
    let mut squares = Vec::new();
    while let Some(word) = words.next() {
        let passed_over = lexicon.fillers.iter().chain(&lexicon.and).any(|its| its == word);
        if let Some(spaced) = words.peek().and_then(|rank| Square::parse(&format!("{word}{rank}"))) {
            words.next();
            squares.push(spaced);
        } else if !passed_over && !is_own(lexicon.role(word)) {
            squares.extend(run_of_squares(word).or_else(|| run_of_squares(word.strip_prefix(is_own_sign)?))?);
        }
    }
    (!squares.is_empty()).then_some(squares)
}

/// A word without the move number that it may open with.
fn unnumbered(word: &str) -> &str {
    word.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix('.').unwrap_or(word)
}
