//! The six things that a line can be.

use crate::text::Tone;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    /// Right so far.
    Continue,
    Wrong,
    Illegal,
    /// Unreadable or ambiguous. Never held against the learner.
    Unclear,
    /// The engine cannot tell. Never held against the learner.
    Undecided,
}

impl Verdict {
    pub const ALL: [Self; 6] =
        [Self::Right, Self::Continue, Self::Wrong, Self::Illegal, Self::Unclear, Self::Undecided];

    /// The name in JSON and in stored progress.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Continue => "continue",
            Self::Wrong => "wrong",
            Self::Illegal => "illegal",
            Self::Unclear => "unclear",
            Self::Undecided => "undecided",
        }
    }

    pub const fn tone(self) -> Tone {
        match self {
            Self::Right | Self::Continue => Tone::Right,
            Self::Wrong | Self::Illegal => Tone::Wrong,
            Self::Unclear | Self::Undecided => Tone::Unsure,
        }
    }

    pub const fn is_mistake(self) -> bool {
        matches!(self, Self::Wrong | Self::Illegal)
    }
}
