//! The topics. A new one is a [`Spec`] in its family's file, its messages, and a line in [`ALL`].

mod attacks;
mod castling;
mod checks;
mod combinations;
mod en_passant;
mod endings;
mod mates;
mod moves;
mod route;
mod shapes;
mod squares;
mod tactics;
mod weak_pieces;

use super::workshop::Workshop;
use crate::chess::Role::{self, Bishop, King, Knight, Pawn, Queen, Rook};
use crate::exercise::{Ability, Code};
use crate::source::Fields;

pub struct Spec {
    pub name: &'static str,
    /// Nothing for a mix of other topics, or of their ideas.
    pub trains: &'static [Ability],
    /// The message that lists its names in a language.
    pub names: &'static str,
    /// The message of its title.
    pub title: &'static str,
    /// The pieces that it can be narrowed to.
    pub pieces: &'static [Role],
    pub traps: &'static [Trap],
    pub making: Making,
}

pub enum Making {
    /// Tries to make a question. It is asked again if it finds none, or one that fails its proof.
    Own(fn(&mut Workshop) -> Option<Fields>),
    /// Takes its questions from other topics in turn. Each comes with the lowest level at which it is used.
    Mix(&'static [(&'static Spec, u8)]),
}

/// A mistake that a topic's questions can tempt, from `level` upwards and with any of `pieces`.
pub struct Trap {
    pub code: Code,
    pub level: u8,
    pub pieces: &'static [Role],
}

const fn trap(code: Code, level: u8, pieces: &'static [Role]) -> Trap {
    Trap { code, level, pieces }
}

const ANY: &[Role] = &Role::ALL;
const SLIDERS: &[Role] = &[Bishop, Rook, Queen];
const BUT_THE_KING: &[Role] = &[Pawn, Knight, Bishop, Rook, Queen];
const PAWN: &[Role] = &[Pawn];
const KING: &[Role] = &[King];

pub const ALL: &[&Spec] = &[
    &attacks::ATTACKS,
    &attacks::ATTACKERS,
    &moves::MOVES,
    &moves::CAPTURES,
    &squares::NAME,
    &squares::COLOR,
    &route::ROUTE,
    &checks::IS_CHECK,
    &checks::ALL_MOVES,
    &moves::IS_LEGAL,
    &castling::CAN_CASTLE,
    &en_passant::EN_PASSANT,
    &mates::IN_ONE,
    &mates::STATUS,
    &mates::IN_TWO,
    &mates::IN_THREE,
    &weak_pieces::HANGING,
    &weak_pieces::PINNED,
    &tactics::FORK,
    &combinations::PIN_AND_WIN,
    &combinations::SKEWERS,
    &combinations::DISCOVERED_ATTACK,
    &combinations::REMOVE_DEFENDER,
    &combinations::TRAPPED_PIECE,
    &combinations::TACTICS,
    &tactics::STOP_MATE,
    &endings::TWO_ROOKS,
    &endings::QUEEN,
    &endings::ROOK,
    &endings::PAWN_ENDING,
    &endings::ENDGAME,
    &MIXED,
];

/// The endings are left out, since each takes as long as ten other questions.
const MIXED: Spec = Spec {
    name: "mixed",
    trains: &[],
    names: "topic-mixed",
    title: "drill-title-mixed",
    pieces: ANY,
    traps: &[],
    making: Making::Mix(&[
        (&attacks::ATTACKS, 1),
        (&attacks::ATTACKERS, 1),
        (&moves::MOVES, 1),
        (&moves::CAPTURES, 1),
        (&route::ROUTE, 1),
        (&moves::IS_LEGAL, 1),
        (&checks::IS_CHECK, 1),
        (&checks::ALL_MOVES, 2),
        (&mates::STATUS, 2),
        (&mates::IN_ONE, 2),
        (&weak_pieces::HANGING, 2),
        (&castling::CAN_CASTLE, 3),
        (&en_passant::EN_PASSANT, 3),
        (&weak_pieces::PINNED, 3),
        (&tactics::FORK, 4),
        (&tactics::STOP_MATE, 4),
        (&mates::IN_TWO, 4),
        (&mates::IN_THREE, 5),
    ]),
};
