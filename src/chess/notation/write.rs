//! Standard algebraic notation.

use super::{Reading, read};
use crate::chess::{Lexicon, Move, Position, Role, Side, Wing};

/// The legal move `m` in standard algebraic notation, with the language's letters.
pub fn san(position: &Position, m: Move, lexicon: &Lexicon) -> String {
    let mut text = match position.castle_of(m).map(|castle| castle.wing) {
        Some(Wing::Short) => "O-O".to_owned(),
        Some(Wing::Long) => "O-O-O".to_owned(),
        None => ordinary(position, m, lexicon),
    };
    let after = position.after(m);
    if after.is_check() {
        text.push(if after.has_legal_move() { '+' } else { '#' });
    }
    text
}

/// What to type so that [`read`] gives exactly the legal move `m`.
pub fn typed(position: &Position, m: Move, lexicon: &Lexicon) -> String {
    let san = san(position, m, lexicon);
    let exact = read(position, &san, lexicon) == Reading::Legal { m, reinterpreted: false };
    if exact { san } else { m.to_string() }
}

fn ordinary(position: &Position, m: Move, lexicon: &Lexicon) -> String {
    let role = position.board().role_at(m.from).unwrap_or(Role::Pawn);
    let takes = position.captured(m).is_some();
    let mut text = String::new();
    if role != Role::Pawn {
        text.push(lexicon.letter(role));
        let twins = position.board().pieces(role.of(position.turn())) - m.from;
        let rivals = twins.filter(|&from| position.destinations(from).has(m.to));
        let shares_file = rivals.into_iter().any(|rival| rival.file() == m.from.file());
        let shares_rank = rivals.into_iter().any(|rival| rival.rank() == m.from.rank());
        if rivals.any() && (!shares_file || shares_rank) {
            text.push(m.from.file_letter());
        }
        if shares_file {
            text += &m.from.rank_number().to_string();
        }
    } else if takes {
        text.push(m.from.file_letter());
    }
    if takes {
        text.push('x');
    }
    text += &m.to.to_string();
    if let Some(promotion) = m.promotion {
        text.extend(['=', lexicon.letter(promotion)]);
    }
    text
}

/// The number that stands before a move in this position: `12.` for White, and `12...` for Black.
pub fn number(position: &Position) -> String {
    format!("{}{}", position.move_number(), if position.turn() == Side::White { "." } else { "..." })
}
