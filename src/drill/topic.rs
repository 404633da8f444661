//! What can be drilled, and its names.

use std::fmt;

use super::topics::{ALL, Making, Spec};
use crate::chess::Role;
use crate::exercise::{Ability, Code, Idea, WrittenStep};
use crate::source::{canonical, nearest};
use crate::text::{Lang, Text, Word};

/// A skill. Topics sort as they are listed, and the first is the default.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Topic(usize);

impl Topic {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..ALL.len()).map(Self)
    }

    pub(super) fn spec(self) -> &'static Spec {
        ALL[self.0]
    }

    /// The name in lessons and in stored progress.
    pub fn name(self) -> &'static str {
        self.spec().name
    }

    /// What to type for it, in each language.
    pub fn word(self) -> Word {
        Word(self.spec().names)
    }

    pub fn title(self) -> Text {
        Text::Message(self.spec().title, Vec::new())
    }

    /// The topic with exactly this [`Topic::name`].
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|topic| topic.name() == name)
    }

    /// The drill that practises what a step asks, if there is one.
    pub fn practising(step: &WrittenStep) -> Option<Self> {
        Self::training(step.ability()?)
    }

    /// The drill of a tactic, if it has one.
    pub fn teaching(idea: Idea) -> Option<Self> {
        Self::training(match idea {
            Idea::Fork => Ability::Fork,
            Idea::Pin => Ability::PinAndWin,
            Idea::Skewer => Ability::Skewer,
            Idea::DiscoveredAttack | Idea::DoubleCheck => Ability::DiscoveredAttack,
            Idea::TrappedPiece => Ability::TrappedPiece,
            Idea::CaptureDefender | Idea::Deflection => Ability::RemoveDefender,
            Idea::HangingPiece | Idea::Attraction | Idea::InBetween | Idea::Promotion | Idea::BackRank => {
                return None;
            }
        })
    }

    fn training(ability: Ability) -> Option<Self> {
        Self::all().find(|topic| topic.spec().trains.contains(&ability))
    }

    /// Whether its questions can be built to tempt this mistake.
    pub fn tempts(self, code: Code) -> bool {
        self.spec().traps.iter().any(|trap| trap.code == code)
    }

    /// Reads its name in any of the languages.
    pub fn parse(typed: &str) -> Option<Self> {
        let in_language = |lang| Self::all().find(|topic| topic.word().is(typed, lang));
        Self::named(&canonical(typed)).or_else(|| Lang::ALL.into_iter().find_map(in_language))
    }

    /// The topic that `typed` is a slip of the fingers for.
    pub fn nearest(typed: &str, lang: Lang) -> Option<Self> {
        let spellings: Vec<_> = Self::all().map(|topic| topic.word().spellings(lang)).collect();
        Self::parse(nearest(typed, spellings.iter().flat_map(|names| names.iter().map(String::as_str)))?)
    }

    /// The topics that a question may come from at `level`: this one, or those that it mixes.
    pub(super) fn members(self, level: u8) -> Vec<Self> {
        match self.spec().making {
            Making::Own(_) => vec![self],
            Making::Mix(members) => Self::all()
                .filter(|topic| {
                    members.iter().any(|&(spec, from)| spec.name == topic.name() && from <= level)
                })
                .collect(),
        }
    }

    /// The pieces that it can be narrowed to.
    pub fn pieces(self) -> &'static [Role] {
        self.spec().pieces
    }
}

impl fmt::Debug for Topic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// The topic whose questions can be built to tempt this mistake.
pub fn trap_topic(code: Code) -> Option<Topic> {
    Topic::all().find(|topic| topic.tempts(code))
}
