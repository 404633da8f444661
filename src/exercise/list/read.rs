//! Reading a line as a list of squares: names, ranges, pieces and moves, in any mixture.
//!
//! One word that cannot be read makes the whole line unclear, so a slip is never a wrong square.

use super::ListQuestion;
use crate::chess::{Bitboard, Piece, Role, Side, Square, Wing, attacks, fold};
use crate::exercise::typed;
use crate::text::{Lang, Text, Word, msg};

pub struct Listed {
    pub squares: Bitboard,
    /// The learner said that there is no more.
    pub finished: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Token {
    Square(Square),
    /// `Rxa4`, `Ba4`, `d4xd6`
    Move {
        role: Option<Role>,
        /// The square, the file or the rank that it starts from, or else the whole board.
        origin: Bitboard,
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
    Takes,
    Comma,
    Finished,
}

pub fn read(line: &str, question: &dyn ListQuestion, lang: Lang) -> Result<Listed, Text> {
    if typed::which(line, &[typed::NONE, typed::DONE, typed::NO], lang).is_some()
        && !line.contains(|c: char| c.is_ascii_digit())
        || line.trim() == "0"
    {
        return Ok(Listed { squares: Bitboard::EMPTY, finished: true });
    }
    let tokens = tokens(line, question, lang)?;
    let mut listed = Listed { squares: Bitboard::EMPTY, finished: tokens.contains(&Token::Finished) };
    for (i, &token) in tokens.iter().enumerate() {
        let (before, after) = (&tokens[..i], &tokens[i + 1..]);
        listed.squares |= match token {
            Token::Square(square) => match before {
                [.., Token::Square(from), Token::To] => range(*from, square, question),
                _ => square.into(),
            },
            Token::Move { role, origin, to } => meant_by_move(role, origin, to, question)?,
            Token::Line(squares) => meant_by_line(squares, before, after, question)?,
            Token::Role { role, .. } if is_label(role, before, after, question) => Bitboard::EMPTY,
            Token::Role { role, plural } => {
                named(role, plural, [before.last(), after.first()], Bitboard::FULL, question)?
            }
            Token::Wing(wing) => wing.of(question.position().turn()).king_to().into(),
            _ => Bitboard::EMPTY,
        };
    }
    if listed.squares.is_empty() && !listed.finished {
        return Err(msg!("list-empty"));
    }
    Ok(listed)
}

/// Where the answer is pieces, "d4-d6" from or to the subject is a move and not a range.
fn range(from: Square, to: Square, question: &dyn ListQuestion) -> Bitboard {
    let is_move = question.pieces_of().is_some() && [Some(from), Some(to)].contains(&question.subject());
    if is_move { to.into() } else { attacks::between(from, to) | to }
}

/// A move stands for its destination, unless that is the subject: then for the piece that moves.
fn meant_by_move(
    role: Option<Role>,
    origin: Bitboard,
    to: Square,
    question: &dyn ListQuestion,
) -> Result<Bitboard, Text> {
    let board = question.position().board();
    let names_subject = role
        .is_some_and(|role| board.role(role).has(to) && (question.required() & board.role(role)).is_empty());
    match (question.pieces_of(), origin.single()) {
        (Some(_), Some(from)) if question.subject() == Some(to) => Ok(from.into()),
        (Some(_), None) if question.subject() == Some(to) && !names_subject => {
            named(role.unwrap_or(Role::Pawn), false, [None; 2], origin, question)
        }
        (_, from) => Ok(from.and_then(|from| question.castling(from, to)).unwrap_or(to).into()),
    }
}

/// A whole line, unless a file and a rank together name the square where they cross.
fn meant_by_line(
    line: Bitboard,
    before: &[Token],
    after: &[Token],
    question: &dyn ListQuestion,
) -> Result<Bitboard, Text> {
    let crossing = |token: Option<&Token>| match token {
        Some(&Token::Line(other)) => {
            (line & other).single().filter(|&square| question.subject() != Some(square))
        }
        _ => None,
    };
    let is_word = |token: &&Token| !matches!(token, Token::Comma | Token::To);
    let is_alone = before.iter().chain(after).filter(|token| matches!(token, Token::Line(_))).count() < 2;
    match crossing(before.last()).or(crossing(after.first())) {
        Some(square) if is_alone => Ok(square.into()),
        _ if question.pieces_of().is_some() || crossing(after.iter().find(is_word)).is_some() => {
            Err(msg!("list-name-squares"))
        }
        _ => Ok(line),
    }
}

/// Whether a piece's name only goes with a square or a verb: "the bishop on a4", "rook takes e6".
fn is_label(role: Role, before: &[Token], after: &[Token], question: &dyn ListQuestion) -> bool {
    let board = question.position().board();
    let nearest = |tokens: &mut dyn Iterator<Item = &Token>| {
        tokens.copied().find(|token| !matches!(token, Token::Side(_) | Token::To))
    };
    let holds = |token| matches!(token, Some(Token::Square(square)) if board.role_at(square) == Some(role));
    let (previous, next) = (nearest(&mut before.iter().rev()), nearest(&mut after.iter()));
    let is_subject = question.subject().and_then(|square| board.role_at(square)) == Some(role);
    holds(previous)
        || holds(next)
        || next == Some(Token::Takes)
        || is_subject && matches!(next, Some(Token::Square(_)))
}

/// The square of "the bishop". With several to choose from, the tutor asks.
fn named(
    role: Role,
    plural: bool,
    beside: [Option<&Token>; 2],
    within: Bitboard,
    question: &dyn ListQuestion,
) -> Result<Bitboard, Text> {
    let board = question.position().board();
    let all = (board.role(role) & within) - question.subject();
    let said = beside
        .into_iter()
        .find_map(|token| if let Some(Token::Side(side)) = token { Some(*side) } else { None });
    let enemy = question.subject().and_then(|square| board.piece_at(square)).map(|piece| !piece.side);
    let likely =
        question.pieces_of().or(enemy).map(|side| all & board.side(side)).filter(|pieces| pieces.any());
    let pieces = said.map(|side| all & board.side(side)).or(likely).unwrap_or(all);
    match pieces.len() {
        0 => Err(msg!("list-no-such-piece", piece = role)),
        1 => Ok(pieces),
        _ if plural => Ok(pieces),
        _ => Err(msg!("list-which-piece", piece = role)),
    }
}

fn tokens(line: &str, question: &dyn ListQuestion, lang: Lang) -> Result<Vec<Token>, Text> {
    let mut spaced = String::new();
    for c in line.replace("..", "-").replace("8(", "8=").replace("1(", "1=").chars() {
        match c {
            ',' | ';' | '/' | '&' => spaced.push_str(" , "),
            '-' | '–' | '—' | '‐' => spaced.push_str(" ~ "),
            '.' | '!' | '?' | '+' | '#' | '(' | ')' | '[' | ']' | '"' | '\'' | ':' => spaced.push(' '),
            _ => spaced.push(c),
        }
    }
    let spaced = fold(&spaced).replace('0', "o").replace("o ~ o ~ o", "ooo").replace("o ~ o", "oo");
    let words: Vec<&str> = spaced.split(' ').filter(|word| !word.is_empty()).collect();
    let (mut tokens, mut rest) = (Vec::new(), words.as_slice());
    while let [word, after @ ..] = rest {
        if let Some((squares, length)) = typed::line_of_squares(rest, lang) {
            tokens.push(Token::Line(squares));
            rest = &rest[length..];
            continue;
        }
        let word = *word;
        rest = after;
        if let Some(square) = after.first().and_then(|rank| Square::parse(&format!("{word}{rank}"))) {
            rest = &after[1..];
            tokens.push(Token::Square(square));
        } else if let Some(squares) = run_of_squares(word) {
            let castling = if let [from, to] = *squares { question.castling(from, to) } else { None };
            tokens.extend(castling.map_or(squares, |to| vec![to]).into_iter().map(Token::Square));
        } else if let Some(token) = keyword(word, lang)
            .or_else(|| pawn_capture(word, question).filter(|_| line.contains(word)))
            .or_else(|| chess_move(word, lang))
        {
            tokens.push(token);
        } else if !Word("word-list-filler").is(word, lang) {
            let as_typed = line.split([' ', ',', ';']).find(|typed| fold(typed).replace('0', "o") == word);
            return Err(msg!("list-unreadable", typed = as_typed.unwrap_or(word)));
        }
    }
    Ok(tokens)
}

/// `a4`, or `a4b4c4`.
fn run_of_squares(word: &str) -> Option<Vec<Square>> {
    word.as_bytes().chunks(2).map(|name| Square::parse(str::from_utf8(name).ok()?)).collect()
}

fn keyword(word: &str, lang: Lang) -> Option<Token> {
    let lexicon = lang.lexicon();
    fn meaning<T: Copy>(words: &[(String, T)], word: &str) -> Option<T> {
        words.iter().find(|(name, _)| name == word).map(|&(_, meaning)| meaning)
    }
    Some(match word {
        "," => Token::Comma,
        "~" => Token::To,
        "x" => Token::Takes,
        "oo" => Token::Wing(Wing::Short),
        "ooo" => Token::Wing(Wing::Long),
        _ if Word("word-and").is(word, lang) => Token::Comma,
        _ if Word("word-range").is(word, lang) => Token::To,
        _ if typed::DONE.is(word, lang) => Token::Finished,
        _ if lexicon.takes.iter().any(|takes| takes == word) => Token::Takes,
        _ => {
            // No piece's name ends in "s" in the singular, in any of the languages.
            let role =
                meaning(&lexicon.roles, word).map(|role| Token::Role { role, plural: word.ends_with('s') });
            role.or(meaning(&lexicon.sides, word).map(Token::Side))
                .or(meaning(&lexicon.wings, word).map(Token::Wing))?
        }
    })
}

/// `bxc3` where such a pawn stands, though its first letter is also a piece's.
fn pawn_capture(word: &str, question: &dyn ListQuestion) -> Option<Token> {
    let (file, to) = word.split_once('x')?;
    let (to, side) = (Square::parse(to)?, question.pieces_of()?);
    let pawns = question.position().board().pieces(Role::Pawn.of(side)) & attacks::pawn(!side, to);
    let origin = pawns & typed::file(file)?;
    origin.any().then_some(Token::Move { role: None, origin, to })
}

/// A piece with its square, or a move in algebraic notation.
fn chess_move(word: &str, lang: Lang) -> Option<Token> {
    let role_of = |c: char| {
        let by_letter = |lang: Lang| {
            Role::ALL.into_iter().find(|&role| lang.lexicon().letter(role).eq_ignore_ascii_case(&c))
        };
        by_letter(lang)
            .or_else(|| by_letter(Lang::En))
            .or_else(|| Piece::all().find(|piece| piece.figurine() == c).map(|piece| piece.role))
    };
    let unpromoted = word.strip_suffix(|c| role_of(c).is_some()).map(|rest| rest.trim_end_matches('='));
    let unpromoted = unpromoted.filter(|rest| rest.ends_with(['1', '8']));
    let word = unpromoted.unwrap_or(word);
    let (head, to) = word.split_at_checked(word.len().checked_sub(2)?)?;
    let to = Square::parse(to)?;
    let (head, takes) = head.strip_suffix('x').map_or((head, false), |head| (head, true));
    if let Some(from) = Square::parse(head) {
        return Some(Token::Move { role: None, origin: from.into(), to });
    }
    let mut chars = head.chars();
    let first = chars.next();
    let (role, origin) = (first.and_then(role_of), chars.as_str());
    let is_pawn = origin.is_empty()
        && (takes || unpromoted.is_some())
        && first.is_none_or(|file| ('a'..='h').contains(&file));
    let origin = match origin {
        "" => Bitboard::FULL,
        _ => Square::parse(origin).map(Bitboard::of).or(typed::file(origin)).or(typed::rank(origin, lang))?,
    };
    (is_pawn || role.is_some()).then_some(Token::Move { role, origin, to })
}
