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

struct Names {
    idea: Idea,
    /// In JSON.
    name: &'static str,
    /// The messages of its title, and of how to look for it.
    title: &'static str,
    nudge: &'static str,
    /// What missing it is stored under.
    missed: Code,
}

const fn row(
    idea: Idea,
    name: &'static str,
    title: &'static str,
    nudge: &'static str,
    missed: Code,
) -> Names {
    Names { idea, name, title, nudge, missed }
}

const NAMES: [Names; 13] = [
    row(Idea::Fork, "fork", "idea-fork", "nudge-fork", Code::MissedFork),
    row(Idea::Pin, "pin", "idea-pin", "nudge-pin", Code::MissedPin),
    row(Idea::Skewer, "skewer", "idea-skewer", "nudge-skewer", Code::MissedSkewer),
    row(
        Idea::DiscoveredAttack,
        "discovered-attack",
        "idea-discovered-attack",
        "nudge-discovered-attack",
        Code::MissedDiscoveredAttack,
    ),
    row(
        Idea::DoubleCheck,
        "double-check",
        "idea-double-check",
        "nudge-double-check",
        Code::MissedDoubleCheck,
    ),
    row(
        Idea::HangingPiece,
        "hanging-piece",
        "idea-hanging-piece",
        "meaning-hanging",
        Code::MissedHangingPiece,
    ),
    row(
        Idea::TrappedPiece,
        "trapped-piece",
        "idea-trapped-piece",
        "meaning-trapped",
        Code::MissedTrappedPiece,
    ),
    row(Idea::Deflection, "deflection", "idea-deflection", "meaning-deflection", Code::MissedDeflection),
    row(Idea::Attraction, "attraction", "idea-attraction", "meaning-attraction", Code::MissedAttraction),
    row(
        Idea::CaptureDefender,
        "capture-defender",
        "idea-capture-defender",
        "meaning-capture-defender",
        Code::MissedCaptureDefender,
    ),
    row(Idea::InBetween, "in-between", "idea-in-between", "meaning-in-between", Code::MissedInBetween),
    row(Idea::Promotion, "promotion", "idea-promotion", "meaning-promotion", Code::MissedPromotion),
    row(Idea::BackRank, "back-rank", "idea-back-rank", "meaning-back-rank", Code::MissedBackRank),
];

impl Idea {
    fn names(self) -> &'static Names {
        NAMES.iter().find(|names| names.idea == self).expect("every idea has a row")
    }

    /// The spelling in JSON, which never changes.
    pub fn name(self) -> &'static str {
        self.names().name
    }

    /// With its article: "a fork".
    pub fn title(self) -> Text {
        Text::Message(self.names().title, Vec::new())
    }

    /// The hint that names it, and says how to find it.
    pub fn hint(self) -> Text {
        msg!("idea-hint", idea = self.title()).then(Text::Message(self.names().nudge, Vec::new()))
    }

    /// The code of a miss at a question that turns on it.
    pub fn missed(self) -> Code {
        self.names().missed
    }

    /// Whether it is worth naming in a mate, where what happens to be won on the way is beside the point.
    pub(super) fn leads_to_mate(self) -> bool {
        !matches!(self, Self::Fork | Self::Skewer | Self::HangingPiece | Self::TrappedPiece | Self::InBetween)
    }

    pub fn is_miss(code: Code) -> bool {
        NAMES.iter().any(|names| names.missed == code)
    }
}
