//! The topic that practises what a step asks.

use super::Topic;
use crate::chess::notation::{self, Reading};
use crate::chess::{Bitboard, Move, Position, Role, Square, attacks};
use crate::exercise::Posed;
use crate::search::endgame::{self, Force};
use crate::source::{Value, canonical};

/// Each goal with the topic that practises it. Of a step's several goals, the first here counts.
const GOALS: [(&str, &str); 21] = [
    ("en-passant", "en-passant"),
    ("castle", "can-castle"),
    ("stop-mate", "stop-mate"),
    ("stalemate", "status"),
    ("mate", "mate-in-1"),
    ("fork", "fork"),
    ("discovered-attack", "fork"),
    ("double-check", "all-moves"),
    ("pin", "pinned"),
    ("skewer", "pinned"),
    ("win-material", "hanging"),
    ("best-capture", "hanging"),
    ("safe", "hanging"),
    ("protect", "hanging"),
    ("attack", "attacks"),
    ("block", "all-moves"),
    ("capture-checker", "all-moves"),
    ("check", "all-moves"),
    ("capture", "captures"),
    ("promote", "moves"),
    ("move", "moves"),
];

impl Topic {
    /// The skill that a lesson's step or a generated question exercises, if a drill practises it.
    pub fn practising(step: &Posed) -> Option<Self> {
        let position = step.position();
        Self::named(match step.kind.name {
            "moves" | "captures"
                if Square::parse(&value(step, "square"))
                    .is_some_and(|from| passes(&position, from).any()) =>
            {
                "en-passant"
            }
            "is-legal" => match tried(step) {
                Some(m) if passes(&position, m.from).has(m.to) => "en-passant",
                Some(m) if position.castle_of(m).is_some() => "can-castle",
                _ => "is-legal",
            },
            "geometry" => "name-square",
            "result" => "status",
            "tour" => "route",
            "queens" => "attacks",
            "mate" => match value(step, "in").as_str() {
                "1" => "mate-in-1",
                "2" => "mate-in-2",
                _ => "mate-in-3",
            },
            "endgame" => match endgame::force(&position)?.1 {
                Force::Queen => "queen-mate",
                Force::Rook => "rook-mate",
                Force::TwoRooks => "two-rooks",
                Force::Pawn => "pawn-ending",
            },
            "play" | "place" => {
                let goals = format!("-{}-", value(step, "goal"));
                match GOALS.iter().find(|(goal, _)| goals.contains(&format!("-{goal}-"))) {
                    Some(("move", _)) | None if position.is_check() => "all-moves",
                    named => named.map_or("moves", |&(_, topic)| topic),
                }
            }
            kind => kind,
        })
    }
}

/// The kind of piece that acts in a step: the one that it names, or the only kind that the side to move has.
pub fn actor(step: &Posed) -> Option<Role> {
    let position = step.position();
    let board = position.board();
    let named = Square::parse(&value(step, step.kind.actor?));
    let named = tried(step).map(|m| m.from).or(named);
    let mut roles = Role::ALL.into_iter().filter(|role| board.pieces(role.of(position.turn())).any());
    let only = roles.next().filter(|_| roles.next().is_none());
    named.and_then(|square| board.role_at(square)).or(only)
}

/// What `key` says, in its one spelling, with hyphens between the items of a list.
fn value(step: &Posed, key: &str) -> String {
    canonical(&written(step, key).replace(',', " "))
}

fn written(step: &Posed, key: &str) -> String {
    let items = step.fields.get(key).map_or(&[][..], |entry| entry.item.each());
    let words = items.iter().filter_map(|item| match &item.value {
        Value::Text(text) => Some(text.clone()),
        Value::Integer(number) => Some(number.to_string()),
        _ => None,
    });
    words.collect::<Vec<_>>().join(" ")
}

/// The move that the step asks about.
fn tried(step: &Posed) -> Option<Move> {
    match notation::read(&step.position(), &written(step, "move"), step.lang.lexicon()) {
        Reading::Legal { m, .. } => Some(m),
        Reading::Illegal(illegal) => illegal.tried,
        _ => None,
    }
}

/// Where a pawn on `from` would land by taking en passant, allowed or not.
fn passes(position: &Position, from: Square) -> Bitboard {
    let board = position.board();
    let pawn =
        board.piece_at(from).filter(|piece| piece.role == Role::Pawn && from.rank() == piece.side.rank(4));
    pawn.map_or(Bitboard::EMPTY, |pawn| {
        let beside =
            |to: &Square| board.pieces(Role::Pawn.of(!pawn.side)).has(Square::new(to.file(), from.rank()));
        (attacks::pawn(pawn.side, from) - board.occupied()).filter(beside)
    })
}
