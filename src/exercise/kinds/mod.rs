//! The kinds of step. A new kind is a file here, its messages, and a line in [`ALL`].

mod all_moves;
mod attackers;
mod attacks;
mod can_castle;
mod captures;
mod choice;
mod endgame;
mod explain;
mod game;
mod geometry;
mod good_move;
mod hanging;
mod is_check;
mod is_legal;
mod key;
mod line;
mod mate;
mod moves;
mod name_square;
mod pinned;
mod place;
mod play;
mod queens;
mod result;
mod route;
mod setup;
mod square_color;
mod status;
mod tour;

pub use self::key::{Holds, Key};
use super::{Ability, Exercise, Keys, Reported, Setting, WrittenStep};

pub struct Kind {
    /// As a lesson's `kind` writes it.
    pub name: &'static str,
    /// Its keys, besides those that every step takes.
    pub keys: &'static [Key],
    /// Whether it asks anything, and so counts as an exercise.
    pub asks: bool,
    /// Whether it has so few answers that naming a mistake would give the right one away.
    pub guessable: bool,
    /// Whether it lets a bad move stand. Taking one back, after seeing the reply, is then a kind of help.
    pub lenient: bool,
    /// The key that may name the piece that acts, by its square or by its move.
    pub actor: Option<&'static str>,
    /// What a step of this kind practises. Without it, review asks the step itself again.
    pub(super) ability: fn(&WrittenStep) -> Option<Ability>,
    /// Reads the keys and proves the question.
    pub(super) build: fn(&mut Keys, &Setting) -> Built,
}

pub(super) type Built = Result<Box<dyn Exercise>, Reported>;

impl Kind {
    const fn new(name: &'static str, keys: &'static [Key], build: fn(&mut Keys, &Setting) -> Built) -> Self {
        Self {
            name,
            keys,
            asks: true,
            guessable: false,
            lenient: false,
            actor: None,
            ability: |_| None,
            build,
        }
    }

    const fn practising(self, ability: fn(&WrittenStep) -> Option<Ability>) -> Self {
        Self { ability, ..self }
    }

    const fn guessable(self) -> Self {
        Self { guessable: true, ..self }
    }

    const fn acting(self, key: &'static str) -> Self {
        Self { actor: Some(key), ..self }
    }

    pub fn key(&self, name: &str) -> Option<&'static Key> {
        self.keys.iter().find(|key| key.name == name)
    }

    pub const fn all() -> &'static [&'static Self] {
        ALL
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        ALL.iter().copied().find(|kind| kind.name == name)
    }
}

pub(super) const ALL: &[&Kind] = &[
    &explain::KIND,
    &name_square::KIND,
    &square_color::KIND,
    &geometry::KIND,
    &setup::KIND,
    &attacks::KIND,
    &moves::KIND,
    &captures::KIND,
    &attackers::KIND,
    &hanging::KIND,
    &pinned::KIND,
    &is_check::KIND,
    &status::KIND,
    &is_legal::KIND,
    &can_castle::KIND,
    &result::KIND,
    &play::KIND,
    &all_moves::KIND,
    &place::KIND,
    &mate::KIND,
    &line::KIND,
    &good_move::KIND,
    &route::KIND,
    &queens::KIND,
    &tour::KIND,
    &choice::KIND,
    &endgame::KIND,
    &game::KIND,
];
