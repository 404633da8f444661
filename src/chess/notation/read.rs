//! Which move a text means in a position. The tutor asks where it would otherwise have to guess.

use super::blame::{self, Fit};
use super::pattern::{Ordinary, Pattern, patterns};
use crate::chess::{Bitboard, Castle, Cause, Lexicon, Move, NamedOrigin, Position, Role, Square};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reading {
    /// One legal move. It is `reinterpreted` if standard notation would not read the text that way, as
    /// when `c4` is taken for `Bc4`. The tutor then says how it read the move.
    Legal {
        m: Move,
        reinterpreted: bool,
    },
    Illegal(Illegal),
    /// The legal moves that the text may mean, for the learner to choose from. There may be only one:
    /// with the e-pawn blocked, `e5` may mean `Nxe5`, but the tutor asks before playing that.
    Ambiguous(Vec<Move>),
    /// A promotion that is legal once it names its piece.
    NeedsPromotion(Move),
    Unreadable,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Illegal {
    /// The move that was attempted, or `None` if the text fits no particular piece.
    pub tried: Option<Move>,
    /// The most basic first, and never empty.
    pub causes: Vec<Cause>,
}

pub fn read(position: &Position, text: &str, lexicon: &Lexicon) -> Reading {
    let patterns: Vec<Pattern> =
        patterns(text, lexicon).into_iter().map(|pattern| settle(position, pattern)).collect();
    let Some(&first) = patterns.first() else {
        return Reading::Unreadable;
    };
    let standard = match first {
        Pattern::Ordinary(said) if said.is_bare() => {
            Pattern::Ordinary(Ordinary { role: Some(Role::Pawn), ..said })
        }
        _ => first,
    };
    let legal = position.legal_moves();
    let fitting = |patterns: &[Pattern]| -> Vec<Move> {
        legal
            .iter()
            .copied()
            .filter(|&m| patterns.iter().any(|&pattern| fits(position, pattern, m)))
            .collect()
    };
    let moves = fitting(&[standard]);
    if let Some(&m) = moves.first() {
        // `B1D2` reads as "the bishop on the first rank to d2". If `Bd2` would have been enough, the
        // learner may just as well have meant "b1 to d2".
        if let Pattern::Ordinary(said @ Ordinary { origin: NamedOrigin::Rank(_), .. }) = standard {
            let unranked = Pattern::Ordinary(Ordinary { origin: NamedOrigin::Anywhere, ..said });
            let all = fitting(&patterns);
            if fitting(&[unranked]) == moves && all != moves {
                return Reading::Ambiguous(all);
            }
        }
        return choose(moves, is_loose(position, first, m));
    }
    let moves = fitting(&patterns);
    let fits_illegally = blame::best_fit(position, standard) <= Fit::Obstructed;
    if !moves.is_empty() {
        return if fits_illegally { Reading::Ambiguous(moves) } else { choose(moves, true) };
    }
    let captures = fitting(taking_of(position, first).as_slice());
    if captures.is_empty() || fits_illegally {
        blame::illegal(position, &patterns).map_or(Reading::Unreadable, Reading::Illegal)
    } else {
        Reading::Ambiguous(captures)
    }
}

/// "The pawn on f7", where an enemy pawn stands, may name the piece to be taken.
fn taking_of(position: &Position, pattern: Pattern) -> Option<Pattern> {
    let Pattern::Ordinary(Ordinary {
        role: victim @ Some(_),
        origin: NamedOrigin::Anywhere,
        to: Some(to),
        takes: false,
        spoken: true,
        ..
    }) = pattern
    else {
        return None;
    };
    let taking = Ordinary { takes: true, victim_on: Some(to), ..Ordinary::default() };
    (position.board().role_at(to) == victim).then_some(Pattern::Ordinary(taking))
}

/// The mover's piece that a text only names where it stands, as `Rc7` does with the rook on c7.
pub fn standing_piece(position: &Position, text: &str, lexicon: &Lexicon) -> Option<Square> {
    patterns(text, lexicon).into_iter().find_map(|pattern| match pattern {
        Pattern::Ordinary(said) => said.to.filter(|&to| movers(position, &said).has(to)),
        Pattern::Castle(_) => None,
    })
}

/// Reads the king's move onto its own rook, `e1h1`, as castling.
fn settle(position: &Position, pattern: Pattern) -> Pattern {
    let Pattern::Ordinary(Ordinary {
        role: None | Some(Role::King),
        origin: NamedOrigin::Square(from),
        to,
        ..
    }) = pattern
    else {
        return pattern;
    };
    let spelt = |castle: &Castle| {
        castle.side == position.turn()
            && castle.at_home(position.board())
            && (from, to) == (castle.king_from(), Some(castle.rook_from()))
    };
    Castle::all().find(spelt).map_or(pattern, |castle| Pattern::Castle(Some(castle.wing)))
}

/// Whether the legal move `m` is one that `pattern` describes. If the landing square is named, a wrong
/// or missing capture sign is forgiven: `Nxf3` fits `Nf3`.
fn fits(position: &Position, pattern: Pattern, m: Move) -> bool {
    let said = match pattern {
        Pattern::Castle(wing) => {
            return position.castle_of(m).is_some_and(|castle| wing.is_none_or(|wing| wing == castle.wing));
        }
        Pattern::Ordinary(said) => said,
    };
    // Nobody castles by naming one square: `g1` is the rook's move.
    let lands = match said.to {
        Some(to) => m.to == to && !(said.is_bare() && position.castle_of(m).is_some()),
        None => {
            let takes = position.captured(m).is_some_and(|victim| victims(position, &said).has(victim));
            (takes || !said.takes)
                && (!said.en_passant || takes && position.is_en_passant(m))
                && (!said.promotes || m.promotion.is_some())
        }
    };
    lands
        && movers(position, &said).has(m.from)
        && said.promotion.is_none_or(|role| m.promotion == Some(role))
}

/// The mover's pieces that the text may be speaking of.
pub(super) fn movers(position: &Position, said: &Ordinary) -> Bitboard {
    let board = position.board();
    board.side(position.turn())
        & said.origin.squares()
        & said.role.map_or(Bitboard::FULL, |role| board.role(role))
}

/// The enemy pieces that a capture with no landing square may be speaking of.
pub(super) fn victims(position: &Position, said: &Ordinary) -> Bitboard {
    let board = position.board();
    board.side(!position.turn())
        & said.victim.map_or(Bitboard::FULL, |role| board.role(role))
        & said.to_file.map_or(Bitboard::FULL, Bitboard::file)
        & said.victim_on.map_or(Bitboard::FULL, Bitboard::of)
}

/// Whether the text leaves enough unsaid that the learner should hear which move it was.
fn is_loose(position: &Position, pattern: Pattern, m: Move) -> bool {
    match pattern {
        Pattern::Castle(_) => false,
        Pattern::Ordinary(said) if said.is_bare() => m.from.file() != m.to.file(),
        Pattern::Ordinary(said) => said.origin == NamedOrigin::Anywhere && position.castle_of(m).is_some(),
    }
}

fn choose(moves: Vec<Move>, reinterpreted: bool) -> Reading {
    match *moves.as_slice() {
        [m] => Reading::Legal { m, reinterpreted },
        [first, .., last] if (first.from, first.to) == (last.from, last.to) => {
            Reading::NeedsPromotion(Move::new(first.from, first.to))
        }
        _ => Reading::Ambiguous(moves),
    }
}
