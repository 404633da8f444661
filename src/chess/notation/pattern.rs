//! What a written move might mean, before any position is looked at.

use super::tokens::{Token, Tokens, tokens};
use crate::chess::{Bitboard, Lexicon, NamedOrigin, Role, Square, Wing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pattern {
    Castle(Option<Wing>),
    Ordinary(Ordinary),
}

/// All that the text says about a move. With no `to`, it is a capture or a promotion.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Ordinary {
    pub role: Option<Role>,
    pub origin: NamedOrigin,
    pub to: Option<Square>,
    /// The file of a capture whose rank is left out: `exd`.
    pub to_file: Option<u8>,
    pub takes: bool,
    pub victim: Option<Role>,
    /// The square of a pawn taken en passant, named in place of the landing square.
    pub victim_on: Option<Square>,
    pub en_passant: bool,
    pub promotes: bool,
    pub promotion: Option<Role>,
    /// A piece or a capture is named by a word.
    pub spoken: bool,
    /// An unlikely reading of the text. It is accepted if it gives a legal move, but is never used to
    /// explain why the text is illegal.
    pub far_fetched: bool,
}

impl Ordinary {
    /// A square and no more, which names no piece.
    pub fn is_bare(&self) -> bool {
        self.role.is_none() && self.origin == NamedOrigin::Anywhere && self.to.is_some()
    }

    /// Whether any board could allow its promotion, if it has one.
    pub fn could_promote(&self) -> bool {
        self.promotion.is_none()
            || self.role.is_none_or(|role| role == Role::Pawn)
                && self.to.is_none_or(|to| Bitboard::BACK_RANKS.has(to))
    }
}

/// The meanings of `text`, the standard one first. None for a text that is not a move.
pub(super) fn patterns(text: &str, lexicon: &Lexicon) -> Vec<Pattern> {
    let Some(tokens) = tokens(text, lexicon) else {
        return Vec::new();
    };
    let mut patterns = Vec::from_iter(castling(&tokens.list));
    for (list, far_fetched) in openings(&tokens, lexicon) {
        let said = Ordinary {
            en_passant: tokens.en_passant,
            spoken: tokens.spoken,
            far_fetched,
            ..Ordinary::default()
        };
        for ordinary in meanings(&list, said, lexicon).unwrap_or_default() {
            patterns.push(Pattern::Ordinary(ordinary));
            if ordinary.to.is_some() && (tokens.en_passant || tokens.spoken && ordinary.takes) {
                let by_victim = Ordinary {
                    to: None,
                    victim_on: ordinary.to,
                    en_passant: true,
                    far_fetched: true,
                    ..ordinary
                };
                patterns.push(Pattern::Ordinary(by_victim));
            }
        }
    }
    patterns
}

fn castling(list: &[Token]) -> Option<Pattern> {
    let pieces = [Token::With, Token::Piece(Role::King), Token::Piece(Role::Rook)];

    let mut said: Vec<Token> = list.iter().copied().filter(|token| !pieces.contains(token)).collect();
    said.dedup();
    let wing = match *said.as_slice() {
        [Token::Castle] => None,
        [Token::Castle, Token::Wing(wing)] | [Token::Wing(wing), Token::Castle] => Some(wing),
        // "Por" marks a capture, but not in "enrocar por el flanco de rey".
        [Token::Castle, Token::Takes, Token::Wing(wing)] => Some(wing),
        // "Short" or "long" alone, as a learner replies when asked which way to castle.
        [Token::Wing(wing)] if list.len() == 1 => Some(wing),
        [Token::Castle, Token::Square(to)] if Bitboard::BACK_RANKS.has(to) => match to.file_letter() {
            'g' | 'h' => Some(Wing::Short),
            'c' | 'a' => Some(Wing::Long),
            _ => return None,
        },
        _ => return None,
    };
    Some(Pattern::Castle(wing))
}

/// The tokens under each reading of the first symbol, with whether that reading is far-fetched. In
/// `bxc3` the `b` may be a file or a bishop: a small `b` puts the pawn first, and a capital the bishop.
fn openings(tokens: &Tokens, lexicon: &Lexicon) -> Vec<(Vec<Token>, bool)> {
    let list = tokens.list.as_slice();
    let opening = |head: &[Token]| ([head, &list[1..]].concat(), false);
    match *list {
        [Token::Letter(letter), ..] => {
            let beside = |to: &Token| matches!(to, Token::Square(to) if file(letter).is_some_and(|from| from.abs_diff(to.file()) == 1));
            let captures = list.iter().any(beside);
            let piece = lexicon.role_of_letter(letter).map(|role| opening(&[Token::Piece(role)]));
            // No pawn goes from the h-file to f3. So "hf3" is taken for a typing slip, but "hxf3"
            // clearly asks a pawn to capture, and is read as an illegal move.
            let is_pawn =
                file(letter).is_some() && (captures || tokens.spoken || list.contains(&Token::Takes));
            let pawn = is_pawn.then(|| {
                ([&[Token::Piece(Role::Pawn)], list].concat(), letter.is_uppercase() && piece.is_some())
            });
            if letter.is_lowercase() && captures { [pawn, piece] } else { [piece, pawn] }
                .into_iter()
                .flatten()
                .collect()
        }
        [Token::Square(first), ..] if tokens.opens_with_capital_square && list[1..].iter().any(is_square) => {
            let role = lexicon.role_of_letter(first.file_letter());
            let piece = role.map(|role| opening(&[Token::Piece(role), Token::Rank(first.rank())]));
            piece.into_iter().chain([opening(&list[..1])]).collect()
        }
        // Children call the rook a castle.
        [Token::Castle, _, ..] => vec![opening(&[Token::Piece(Role::Rook)])],
        _ => vec![(list.to_vec(), false)],
    }
}

fn is_square(token: &Token) -> bool {
    matches!(token, Token::Square(_))
}

fn file(letter: char) -> Option<u8> {
    Square::parse(&format!("{letter}1")).map(Square::file)
}

/// Reads `[piece] [origin] [takes [victim]] [square] [promotion]`, where the piece may also come last.
fn meanings(list: &[Token], mut said: Ordinary, lexicon: &Lexicon) -> Option<Vec<Ordinary>> {
    use Token::{Letter, Piece, Rank, Square, Takes, With};
    if let Some(with) = list.iter().position(|&token| token == With) {
        let action = &list[..with];
        let piece = &list[with + 1..];
        return meanings(&[piece, action].concat(), said, lexicon);
    }

    let mut rest = list;
    match *rest {
        [Piece(role), ..] => (said.role, rest) = (Some(role), &rest[1..]),
        // "the g1 knight to f3"
        [Square(from), Piece(role), Square(_) | Takes, ..] => {
            said.role = Some(role);
            said.origin = NamedOrigin::Square(from);
            rest = &rest[2..];
        }
        _ => {}
    }
    // "the e pawn to e4"
    if let [Letter(letter), Piece(Role::Pawn), ..] = *rest {
        said.origin = NamedOrigin::File(file(letter)?);
        rest = &rest[2..];
    }
    // In "e4 takes" the square is where the piece stands. In the older notation `Rd5:` it is
    // where the piece lands.
    if let [Square(square), Takes] = *rest {
        let (origin, to) =
            if said.spoken { (NamedOrigin::Square(square), None) } else { (said.origin, Some(square)) };
        return Some(vec![Ordinary { origin, to, takes: true, ..said }]);
    }
    if let ([first, Square(_) | Takes, ..], NamedOrigin::Anywhere) = (rest, said.origin) {
        said.origin = match *first {
            Square(from) => NamedOrigin::Square(from),
            Letter(letter) => NamedOrigin::File(file(letter)?),
            Rank(rank) if said.role.is_some() => NamedOrigin::Rank(rank),
            _ => NamedOrigin::Anywhere,
        };
        rest = &rest[usize::from(said.origin != NamedOrigin::Anywhere)..];
    }
    if let [Takes, after @ ..] = rest {
        said.takes = true;
        rest = after;
        match *rest {
            [Piece(role), ..] => said.victim = Some(role),
            [Letter(letter)] if letter.is_lowercase() && file(letter).is_some() => {
                said.to_file = file(letter)
            }
            [Letter(letter), ..] if letter.is_uppercase() => {
                said.victim = Some(lexicon.role_of_letter(letter)?)
            }
            _ => {}
        }
        rest = &rest[usize::from(said.victim.is_some() || said.to_file.is_some())..];
    }
    if let [Square(to), after @ ..] = rest {
        said.to = Some(*to);
        rest = after;
    }
    ending(said, rest, lexicon)
}

/// Reads what follows the square: nothing, or a piece. That is either what a pawn promotes to ("e8
/// queen") or the piece that moves ("f3 knight").
fn ending(said: Ordinary, rest: &[Token], lexicon: &Lexicon) -> Option<Vec<Ordinary>> {
    use Token::{Letter, Piece, Promotes, Takes};
    let marked = rest.first() == Some(&Promotes);
    let named = said.role.is_some() || said.origin != NamedOrigin::Anywhere || said.victim.is_some();
    let said = Ordinary { promotes: marked, ..said };
    if said.to.is_none()
        && !(said.takes && named
            || said.en_passant
            || marked && said.role.is_none_or(|role| role == Role::Pawn))
    {
        return None;
    }
    let promoting = |role| Ordinary { promotion: Some(role), ..said };
    match rest[usize::from(marked)..] {
        [] | [Takes] => Some(vec![said]),
        [Letter(letter)] => {
            // No pawn becomes a king, so `R` is the rook in every language.
            let role = if letter.eq_ignore_ascii_case(&'r') {
                Role::Rook
            } else {
                lexicon.role_of_letter(letter)?
            };
            // A stray letter after an ordinary move is a slip of the finger.
            let meant = marked || promoting(role).could_promote() || said.role.is_none() && named;
            meant.then(|| vec![promoting(role)])
        }
        [Piece(role)] if marked || said.role.is_some() => Some(vec![promoting(role)]),
        [Piece(role)] => {
            let moving = Ordinary { role: Some(role), ..said };
            let promotes = Role::PROMOTIONS.contains(&role) && promoting(role).could_promote();
            Some(promotes.then(|| promoting(role)).into_iter().chain([moving]).collect())
        }
        _ => None,
    }
}
