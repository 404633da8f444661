//! What a question exercises: a drill's topic, perhaps narrowed to one piece.

use std::fmt;

use crate::chess::Role;
use crate::drill::{Order, Topic};
use crate::exercise::WrittenStep;
use crate::text::{Text, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skill {
    pub topic: Topic,
    pub piece: Option<Role>,
}

impl Skill {
    pub fn of(step: &WrittenStep) -> Option<Self> {
        Some(Self::new(Topic::practising(step)?, step.actor()))
    }

    pub fn new(topic: Topic, piece: Option<Role>) -> Self {
        Self { topic, piece: piece.filter(|role| topic.pieces().contains(role)) }
    }

    /// Reads what its `Display` writes: "attacks rook".
    pub fn parse(stored: &str) -> Option<Self> {
        let (name, piece) = stored.split_once(' ').unwrap_or((stored, ""));
        let topic = Topic::named(name)?;
        Some(Self::new(topic, topic.pieces().iter().copied().find(|role| role.name() == piece)))
    }

    pub fn title(self) -> Text {
        self.order().title()
    }

    fn order(self) -> Order {
        Order { topic: self.topic, piece: self.piece, ..Order::default() }
    }

    /// What follows `drill` to practise it.
    pub fn words(self) -> Text {
        Text::from(self.topic.word()).then(self.piece.map(|role| msg!("skill-piece", piece = role)))
    }
}

impl fmt::Display for Skill {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.order().name())
    }
}
