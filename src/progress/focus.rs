//! What review keeps track of.

use std::fmt;

use super::{Skill, StoredQuestion};
use crate::exercise::Code;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Focus {
    Skill(Skill),
    /// A mistake, and the skill that it was made in.
    Mistake(Skill, Code),
    /// A question that no drill has others like, or a blunder in a game.
    Question(String),
}

impl Focus {
    pub fn question(question: &StoredQuestion) -> Self {
        Self::Question(format!("{}/{}/{}", question.key.hash, question.key.step, question.lesson))
    }

    /// Reads what its `Display` writes.
    pub fn parse(stored: &str) -> Option<Self> {
        Some(match stored.split_once('/')? {
            ("skill", skill) => Self::Skill(Skill::parse(skill)?),
            ("mistake", rest) => {
                let (skill, code) = rest.split_once('/')?;
                Self::Mistake(Skill::parse(skill)?, Code::parse(code)?)
            }
            ("question", key) => Self::Question(key.to_owned()),
            _ => return None,
        })
    }

    pub fn mistake(&self) -> Option<Code> {
        if let Self::Mistake(_, code) = self { Some(*code) } else { None }
    }

    pub fn skill(&self) -> Option<Skill> {
        match self {
            Self::Skill(skill) | Self::Mistake(skill, _) => Some(*skill),
            Self::Question(_) => None,
        }
    }
}

impl fmt::Display for Focus {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Skill(skill) => write!(f, "skill/{skill}"),
            Self::Mistake(skill, code) => write!(f, "mistake/{skill}/{}", code.name()),
            Self::Question(key) => write!(f, "question/{key}"),
        }
    }
}
