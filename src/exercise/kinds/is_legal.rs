//! `is-legal`: whether the rules allow a move.

use super::{Built, Holds, Key, Kind};
use crate::chess::notation::{self, Reading};
use crate::chess::{Move, Position, Role, Wing};
use crate::exercise::pick::Pick;
use crate::exercise::{Ability, Code, Keys, Reason, Setting, WrittenStep, illegal, mover, reach, read_move};
use crate::text::{Diagram, Mark, StrokeStyle, Text, Word, msg};

pub const KIND: Kind = Kind::new("is-legal", &[Key::new("move", Holds::Move)], build)
    .guessable()
    .acting("move")
    .practising(ability);

fn ability(step: &WrittenStep) -> Option<Ability> {
    let position = step.position();
    Some(match step.named_move("move") {
        Some(m) if mover::en_passant_squares(&position, m.from).has(m.to) => Ability::EnPassant,
        Some(m) if position.castle_of(m).is_some() => Ability::Castling,
        _ => Ability::IsLegal,
    })
}

fn build(keys: &mut Keys, setting: &Setting) -> Built {
    let position = setting.playable(keys)?;
    let written = keys.required::<String>("move")?;
    let (tried, legal, facts) = match notation::read(&position, &written, keys.lang.lexicon()) {
        Reading::Legal { m, .. } => (Some(m), true, vec![why_legal(&position, m)]),
        Reading::Illegal(illegal) => (illegal.tried, false, illegal::reasons(&position, &illegal)),
        _ => {
            let why = read_move(&position, &written, keys.lang).err().map(|reply| reply.text());
            return Err(keys.error("move", msg!("legal-unreadable", typed = written).then(why)));
        }
    };
    let mut ask = msg!("legal-ask-written", side = position.turn(), typed = written);
    let mut diagram = Diagram::new(position.board());
    if let Some(m) = tried {
        keys.hash("move", m);
        ask = question(&position, m).unwrap_or(ask);
        diagram = diagram.mark(m.from, Mark::Focus).line(m.from, m.to, StrokeStyle::Arrow);
    }
    let pointer = match tried.and_then(|m| Some((position.castle_of(m), position.board().piece_at(m.from)?)))
    {
        Some((Some(_), _)) => msg!("castle-conditions"),
        Some((None, piece)) => reach::moves(piece).then(msg!("legal-pointer")),
        None => msg!("legal-pointer"),
    };
    let pick = Pick::yes_or_no(position, ask)
        .showing(diagram)
        .about_moves()
        .hints(msg!("legal-nudge", king = position.board().king(position.turn()).is_some()), pointer)
        .truth(legal, &facts);
    Ok(Box::new(pick.judge(Word("word-legal"), legal, &facts).judge(Word("word-illegal"), !legal, &facts)))
}

/// The move in words, so that the question needs no notation.
fn question(position: &Position, m: Move) -> Option<Text> {
    let piece = Text::Piece(position.board().piece_at(m.from)?, Some(m.from));
    Some(match (position.castle_of(m), m.promotion) {
        (Some(castle), _) => msg!("legal-ask-castle", side = castle.side, short = castle.wing == Wing::Short),
        (None, Some(role)) => msg!("legal-ask-promotion", piece = piece, to = m.to, becomes = role),
        (None, None) => msg!("legal-ask", piece = piece, to = m.to),
    })
}

fn why_legal(position: &Position, m: Move) -> Reason {
    let board = position.board();
    let piece = Text::piece_on(board, m.from);
    let text = match (position.castle_of(m), position.captured(m)) {
        (Some(castle), _) => return super::can_castle::why_legal(position, castle),
        (_, Some(victim)) if victim != m.to => {
            msg!("legal-en-passant", piece = piece, victim = victim, to = m.to)
        }
        (_, Some(victim)) => msg!("legal-capture", piece = piece, victim = Text::piece_on(board, victim)),
        _ => msg!("legal-move", piece = piece, to = m.to),
    };
    let safe = msg!("legal-king-safe").when(board.pieces(Role::King.of(position.turn())).any());
    Reason::new(Code::Legal, text.then(safe)).blame(m.from)
}
