//! The ideas that the tutor can name.

use crate::exercise::Code;
use crate::text::{Text, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Idea {
    Fork,
    Pin,
    Skewer,
    DiscoveredAttack,
    DoubleCheck,
    HangingPiece,
    TrappedPiece,
    Deflection,
    Attraction,
    CaptureDefender,
    InBetween,
    Promotion,
    BackRank,
}

/// In the order of [`Idea`]: its name in JSON, the messages of its title and of how to look for it, and the code
/// under which missing it is stored.
const NAMES: [(&str, &str, &str, Code); 13] = [
    ("fork", "idea-fork", "nudge-fork", Code::MissedFork),
    ("pin", "idea-pin", "nudge-pin", Code::MissedPin),
    ("skewer", "idea-skewer", "nudge-skewer", Code::MissedSkewer),
    ("discovered-attack", "idea-discovered-attack", "nudge-discovered-attack", Code::MissedDiscoveredAttack),
    ("double-check", "idea-double-check", "nudge-double-check", Code::MissedDoubleCheck),
    ("hanging-piece", "idea-hanging-piece", "meaning-hanging", Code::MissedHangingPiece),
    ("trapped-piece", "idea-trapped-piece", "meaning-trapped", Code::MissedTrappedPiece),
    ("deflection", "idea-deflection", "meaning-deflection", Code::MissedDeflection),
    ("attraction", "idea-attraction", "meaning-attraction", Code::MissedAttraction),
    ("capture-defender", "idea-capture-defender", "meaning-capture-defender", Code::MissedCaptureDefender),
    ("in-between", "idea-in-between", "meaning-in-between", Code::MissedInBetween),
    ("promotion", "idea-promotion", "meaning-promotion", Code::MissedPromotion),
    ("back-rank", "idea-back-rank", "meaning-back-rank", Code::MissedBackRank),
];

impl Idea {
    /// The spelling in JSON, which never changes.
    pub const fn name(self) -> &'static str {
        NAMES[self as usize].0
    }

    /// With its article: "a fork".
    pub fn title(self) -> Text {
        Text::Message(NAMES[self as usize].1, Vec::new())
    }

    /// The hint that names it, and says how to find it.
    pub fn hint(self) -> Text {
        msg!("idea-hint", idea = self.title()).then(Text::Message(NAMES[self as usize].2, Vec::new()))
    }

    /// The code of a miss at a question that turns on it.
    pub const fn missed(self) -> Code {
        NAMES[self as usize].3
    }

    /// Whether it is worth naming in a mate, where what happens to be won on the way is beside the point.
    pub(super) fn leads_to_mate(self) -> bool {
        !matches!(self, Self::Fork | Self::Skewer | Self::HangingPiece | Self::TrappedPiece | Self::InBetween)
    }

    pub fn is_miss(code: Code) -> bool {
        NAMES.iter().any(|&(.., its)| its == code)
    }
}
