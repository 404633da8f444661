//! Cutting a list into its parts. One word that cannot be read makes the whole line unclear, so a
//! slip is never a wrong square.

use super::ListQuestion;
use crate::chess::{Bitboard, Piece, Role, Side, Square, Wing, attacks, fold};
use crate::exercise::typed;
use crate::text::{Lang, Text, Word, msg};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ListToken {
    Square(Square),
    /// `Rxa4`, `Ba4`, `d4xd6`
    Move {
        role: Option<Role>,
        /// The square, the file or the rank that it starts from, or else the whole board.
        origin: Bitboard,
        takes: bool,
        to: Square,
    },
    /// "The g-file", "rank 2"
    Line(Bitboard),
    Role {
        role: Role,
        plural: bool,
    },
    Side(Side),
    Wing(Wing),
    /// The dash or the word that makes a range.
    To,
    /// "Takes", "attacks"
    Verb,
    Comma,
}

pub fn tokens(line: &str, question: &dyn ListQuestion, lang: Lang) -> Result<Vec<ListToken>, Text> {
    let spaced = spaced(line);
    let words: Vec<&str> = spaced.split_whitespace().collect();
    let mut tokens = Vec::new();
    let mut rest = words.as_slice();
    let mut names_corners = false;
    while let [word, after @ ..] = rest {
        if let Some((token, length)) = phrase(rest, lang) {
            tokens.push(token);
            rest = &rest[length..];
            continue;
        }
        rest = after;
        if let Some(squares) = typed::run_of_squares(word) {
            let castling = if let [from, to] = *squares { question.castling(from, to) } else { None };
            tokens.extend(castling.map_or(squares, |to| vec![to]).into_iter().map(ListToken::Square));
        } else if let Some(token) = keyword(word, lang)
            .or_else(|| pawn_capture(word, question).filter(|_| line.contains(word)))
            .or_else(|| chess_move(word, lang))
        {
            tokens.push(token);
        } else if let Some(squares) = whole_line(word, after, &words, lang) {
            tokens.push(ListToken::Line(squares));
        } else if Word("word-corner").is(word, lang) {
            names_corners = true;
        } else if !typed::is_small(word, lang) && !counts_pieces(word, after, lang) {
            let as_typed = line.split([' ', ',', ';']).find(|typed| fold(typed).replace('0', "o") == *word);
            return Err(msg!("list-unreadable", typed = as_typed.unwrap_or(word)));
        }
    }
    // "In the corners" is an answer by itself, but in "the corner a1" it only describes one.
    let names_squares = tokens
        .iter()
        .any(|token| matches!(token, ListToken::Square(_) | ListToken::Line(_) | ListToken::Move { .. }));
    if let Some(piece) = question.piece_to_place().filter(|_| names_corners && !names_squares) {
        tokens = [0, 7].map(|file| ListToken::Square(Square::new(file, piece.side.rank(0)))).into();
    }
    Ok(tokens)
}

/// The rank or the file that the last word of "all the squares of 7" stands for.
fn whole_line(word: &str, after: &[&str], words: &[&str], lang: Lang) -> Option<Bitboard> {
    let is_whole = after.is_empty() && words.iter().any(|word| Word("word-all").is(word, lang));
    // "All 8" counts the squares.
    let follows_of = words.len() > 2 && word.len() == 1;
    typed::file(word).or_else(|| typed::rank(word, lang)).filter(|_| is_whole && follows_of)
}

/// Whether `word` is the number in "the two bishops".
fn counts_pieces(word: &str, after: &[&str], lang: Lang) -> bool {
    after.first().is_some_and(|next| lang.lexicon().role(next).is_some())
        && typed::number(word, lang).is_some()
}

/// The line folded, with `,` for each separator and `~` for each dash as words of their own. Noughts
/// become the letter `o`, so that `0-0` reads as `O-O`.
fn spaced(line: &str) -> String {
    let mut spaced = String::new();
    for c in line.replace("..", "-").replace("8(", "8=").replace("1(", "1=").replace(".ª", "ª").chars() {
        match c {
            ',' | ';' | '/' | '&' => spaced.push_str(" , "),
            '-' | '–' | '—' | '‐' => spaced.push_str(" ~ "),
            '\'' | '’' => {}
            _ if ".!?¡¿+#()[]\"“”:".contains(c) => spaced.push(' '),
            _ => spaced.push(c),
        }
    }
    fold(&spaced).replace('0', "o")
}

/// The token that several words make together, and how many they are.
fn phrase(words: &[&str], lang: Lang) -> Option<(ListToken, usize)> {
    match words {
        ["o", "~", "o", "~", "o", ..] => return Some((ListToken::Wing(Wing::Long), 5)),
        ["o", "~", "o", ..] => return Some((ListToken::Wing(Wing::Short), 3)),
        _ => {}
    }
    let wing = lang.lexicon().wings.iter().find_map(|(name, wing)| {
        let length = name.split(' ').count();
        name.split(' ').eq(words.get(..length)?.iter().copied()).then_some((ListToken::Wing(*wing), length))
    });
    wing.or_else(|| {
        typed::line_of_squares(words, lang).map(|(squares, length)| (ListToken::Line(squares), length))
    })
    .or_else(|| Some((ListToken::Square(Square::parse(&words.get(..2)?.concat())?), 2)))
}

fn keyword(word: &str, lang: Lang) -> Option<ListToken> {
    let lexicon = lang.lexicon();
    Some(match word {
        "," => ListToken::Comma,
        "~" => ListToken::To,
        "x" => ListToken::Verb,
        "ooo" => ListToken::Wing(Wing::Long),
        "oo" => ListToken::Wing(Wing::Short),
        _ if typed::AND.is(word, lang) => ListToken::Comma,
        _ if Word("word-range").is(word, lang) => ListToken::To,
        _ if typed::ATTACKS.is(word, lang) || lexicon.takes.iter().any(|takes| takes == word) => {
            ListToken::Verb
        }
        // No piece's name ends in "s" in the singular, in any of the languages.
        _ => (lexicon.role(word).map(|role| ListToken::Role { role, plural: word.ends_with('s') }))
            .or(lexicon.side(word).map(ListToken::Side))?,
    })
}

/// Reads `bxc3` as a pawn's capture, and not a bishop's, if a pawn on the b-file attacks c3.
fn pawn_capture(word: &str, question: &dyn ListQuestion) -> Option<ListToken> {
    let (file, to) = word.split_once('x')?;
    let to = Square::parse(to)?;
    let side = question.pieces_of()?;
    let pawns = question.position().board().pieces(Role::Pawn.of(side)) & attacks::pawn(!side, to);
    let origin = pawns & typed::file(file)?;
    origin.any().then_some(ListToken::Move { role: None, origin, takes: true, to })
}

/// A piece with its square, or a move in algebraic notation.
fn chess_move(word: &str, lang: Lang) -> Option<ListToken> {
    let role_of =
        |c: char| lang.lexicon().role_of_letter(c).or(Piece::from_figurine(c).map(|piece| piece.role));
    let unpromoted = word.strip_suffix(|c| role_of(c).is_some()).map(|rest| rest.trim_end_matches('='));
    let unpromoted = unpromoted.filter(|rest| rest.ends_with(['1', '8']));
    let word = unpromoted.unwrap_or(word);
    let (head, to) = word.split_at_checked(word.len().checked_sub(2)?)?;
    let to = Square::parse(to)?;
    let (head, takes) = head.strip_suffix('x').map_or((head, false), |head| (head, true));
    if let Some(from) = Square::parse(head) {
        return Some(ListToken::Move { role: None, origin: from.into(), takes, to });
    }
    let mut chars = head.chars();
    let first = chars.next();
    let role = first.and_then(role_of);
    let origin = chars.as_str();
    let is_pawn = origin.is_empty()
        && (takes || unpromoted.is_some())
        && first.is_none_or(|file| ('a'..='h').contains(&file));
    let origin = match origin {
        "" => Bitboard::FULL,
        _ => Square::parse(origin).map(Bitboard::of).or(typed::file(origin)).or(typed::rank(origin, lang))?,
    };
    (is_pawn || role.is_some()).then_some(ListToken::Move { role, origin, takes, to })
}
