//! The reason codes: each one's spelling, and the name of the mistake that it stands for.

use crate::chess::Cause;
use crate::text::Text;

/// Each row is a case, its spelling and, for a mistake, the message that names it.
macro_rules! codes {
    ($($case:ident = $spelling:literal $(, $mistake:literal)?;)*) => {
        /// What a [`Reason`](super::Reason) is about, for programs and for stored progress.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Code {
            $($case),*
        }

        impl Code {
            /// The spelling in JSON and in stored records, which never changes.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$case => $spelling),*
                }
            }

            pub fn parse(spelling: &str) -> Option<Self> {
                match spelling {
                    $($spelling => Some(Self::$case),)*
                    _ => None,
                }
            }

            /// The mistake, as a phrase without a capital: "castling through check". Several codes may
            /// share one, and the codes of what a good move achieves have none.
            pub fn mistake(self) -> Option<Text> {
                let id = match self {
                    $($(Self::$case => $mistake,)?)*
                    _ => return None,
                };
                Some(Text::Message(id, Vec::new()))
            }
        }
    };
}

codes! {
    NoPiece = "no-piece", "mistake-no-piece";
    EmptySquare = "empty-square", "mistake-no-piece";
    NotYourPiece = "not-your-piece", "mistake-not-your-piece";
    OtherSide = "other-side", "mistake-not-your-piece";
    WrongShape = "wrong-shape", "mistake-wrong-shape";
    OwnPiece = "own-piece", "mistake-own-piece";
    Blocked = "blocked", "mistake-blocked";
    NothingToCapture = "nothing-to-capture", "mistake-nothing-to-capture";
    EnPassantExpired = "en-passant-expired", "mistake-en-passant-expired";
    NotEnPassant = "not-en-passant", "mistake-not-en-passant";
    BadPromotion = "bad-promotion", "mistake-bad-promotion";
    NotPromotion = "not-promotion", "mistake-bad-promotion";
    OtherPromotion = "other-promotion", "mistake-bad-promotion";
    Pinned = "pinned", "mistake-pinned";
    IntoCheck = "into-check", "mistake-into-check";
    StillInCheck = "still-in-check", "mistake-still-in-check";
    CastleNoRight = "castle-no-right", "mistake-castle-no-right";
    CastleInCheck = "castle-in-check", "mistake-castle-in-check";
    CastleThroughCheck = "castle-through-check", "mistake-castle-through-check";
    CanCastle = "can-castle", "mistake-can-castle";
    NotCastling = "not-castling", "mistake-not-castling";
    OtherWing = "other-wing", "mistake-not-castling";
    Legal = "legal", "mistake-legal";
    PawnAhead = "pawn-ahead", "mistake-pawn-ahead";
    PawnBackward = "pawn-backward", "mistake-pawn-backward";
    PawnOnBackRank = "pawn-on-back-rank", "mistake-pawn-on-back-rank";
    Unattacked = "unattacked", "mistake-unattacked";
    NotAttacked = "not-attacked", "mistake-unattacked";
    NotAttack = "not-attack", "mistake-unattacked";
    Attacked = "attacked", "mistake-attacked";
    Missing = "missing", "mistake-missing";
    TooFew = "too-few", "mistake-missing";
    TooMany = "too-many", "mistake-too-many";
    WrongFile = "wrong-file", "mistake-wrong-file";
    WrongRank = "wrong-rank", "mistake-wrong-rank";
    WrongSquare = "wrong-square", "mistake-wrong-square";
    OtherColor = "other-color", "mistake-other-color";
    OffLine = "off-line", "mistake-off-line";
    StartsEmpty = "starts-empty", "mistake-starts-empty";
    InCheck = "in-check", "mistake-in-check";
    NotCheck = "not-check", "mistake-not-check";
    Checkmate = "checkmate", "mistake-checkmate";
    Stalemate = "stalemate", "mistake-stalemate";
    CanMove = "can-move", "mistake-can-move";
    KingEscapes = "king-escapes", "mistake-king-escapes";
    CanBlock = "can-block", "mistake-can-block";
    CanCapture = "can-capture", "mistake-can-capture";
    NotBlock = "not-block", "mistake-not-block";
    NotChecker = "not-checker", "mistake-not-block";
    Refuted = "refuted", "mistake-refuted";
    NotCapture = "not-capture", "mistake-not-capture";
    CaptureMissed = "capture-missed", "mistake-not-capture";
    OtherPiece = "other-piece", "mistake-other-piece";
    WrongPiece = "wrong-piece", "mistake-other-piece";
    OtherSquare = "other-square", "mistake-other-piece";
    OtherVictim = "other-victim", "mistake-other-piece";
    Occupied = "occupied", "mistake-occupied";
    Visited = "visited", "mistake-occupied";
    OffBoard = "off-board", "mistake-occupied";
    TooSlow = "too-slow", "mistake-too-slow";
    Slow = "slow", "mistake-too-slow";
    DeadEnd = "dead-end", "mistake-dead-end";
    Impossible = "impossible", "mistake-dead-end";
    Possible = "possible", "mistake-possible";
    OtherOption = "other-option", "mistake-other-option";
    Foreseen = "foreseen", "mistake-other-option";
    Material = "material", "mistake-material";
    InsufficientMaterial = "insufficient-material", "mistake-material";
    EnoughMaterial = "enough-material", "mistake-material";
    Repetition = "repetition", "mistake-repetition";
    TooFewRepetitions = "too-few-repetitions", "mistake-repetition";
    FiftyMoves = "fifty-moves", "mistake-fifty-moves";
    TooFewMoves = "too-few-moves", "mistake-fifty-moves";
    Defended = "defended", "mistake-defended";
    CannotBeTaken = "cannot-be-taken", "mistake-cannot-be-taken";
    King = "king", "mistake-king";
    NotPin = "not-pin", "mistake-not-pin";
    NoPinner = "no-pinner", "mistake-not-pin";
    NotInLine = "not-in-line", "mistake-not-pin";
    NoKing = "no-king", "mistake-not-pin";
    NotFork = "not-fork", "mistake-not-fork";
    NotSkewer = "not-skewer", "mistake-not-skewer";
    NotDiscovered = "not-discovered", "mistake-not-discovered";
    SingleCheck = "single-check", "mistake-not-discovered";
    NotProtect = "not-protect", "mistake-not-protect";
    LosesMaterial = "loses-material", "mistake-loses-material";
    PieceTaken = "piece-taken", "mistake-loses-material";
    WinsNothing = "wins-nothing", "mistake-wins-nothing";
    LesserCapture = "lesser-capture", "mistake-wins-nothing";
    AllowsMate = "allows-mate", "mistake-allows-mate";
    OnlyDelays = "only-delays", "mistake-allows-mate";
    NoThreat = "no-threat", "mistake-allows-mate";
    OppositionLost = "opposition-lost", "mistake-opposition-lost";
    PawnCaught = "pawn-caught", "mistake-pawn-caught";
    PawnEscapes = "pawn-escapes", "mistake-pawn-caught";
    PawnBlocked = "pawn-blocked", "mistake-pawn-blocked";
    RookPawn = "rook-pawn", "mistake-pawn-blocked";
    DrawLost = "draw-lost", "mistake-draw-lost";
    WinLost = "win-lost", "mistake-win-lost";
    LosesGround = "loses-ground", "mistake-loses-ground";
    OffTheLine = "off-the-line", "mistake-off-the-line";

    // The idea that a missed question turned on. It is stored after the reasons.
    MissedFork = "missed-fork", "mistake-not-fork";
    MissedPin = "missed-pin", "mistake-missed-pin";
    MissedSkewer = "missed-skewer", "mistake-not-skewer";
    MissedDiscoveredAttack = "missed-discovered-attack", "mistake-not-discovered";
    MissedDoubleCheck = "missed-double-check", "mistake-missed-double-check";
    MissedHangingPiece = "missed-hanging-piece", "mistake-missed-hanging-piece";
    MissedTrappedPiece = "missed-trapped-piece", "mistake-missed-trapped-piece";
    MissedDeflection = "missed-deflection", "mistake-missed-deflection";
    MissedAttraction = "missed-attraction", "mistake-missed-attraction";
    MissedCaptureDefender = "missed-capture-defender", "mistake-missed-capture-defender";
    MissedInBetween = "missed-in-between", "mistake-missed-in-between";
    MissedPromotion = "missed-promotion", "mistake-missed-promotion";
    MissedBackRank = "missed-back-rank", "mistake-missed-back-rank";

    // No mistake in a lesson, but in a test it ends the question.
    SecondBest = "second-best", "mistake-second-best";

    // What a good move achieves.
    Met = "met";
    AsGood = "as-good";
    Attack = "attack";
    BestCapture = "best-capture";
    Capture = "capture";
    DiscoveredAttack = "discovered-attack";
    DoubleCheck = "double-check";
    Fork = "fork";
    Pin = "pin";
    Protect = "protect";
    Safe = "safe";
    Skewer = "skewer";
    StopMate = "stop-mate";
    Unavoidable = "unavoidable";
}

impl Code {
    /// The code of a move that is illegal for this cause.
    pub fn of(cause: &Cause) -> Self {
        match cause {
            Cause::NoPiece { .. } | Cause::NoSuchPiece { .. } | Cause::NoneReaches { .. } => Self::NoPiece,
            Cause::NotYours { .. } => Self::NotYourPiece,
            Cause::WrongShape { .. } => Self::WrongShape,
            Cause::OwnPiece { .. } => Self::OwnPiece,
            Cause::Blocked { .. } | Cause::CastleBlocked { .. } | Cause::TakesKing { .. } => Self::Blocked,
            Cause::NothingToCapture { .. } | Cause::NoSuchCapture { .. } | Cause::NoEnPassant => {
                Self::NothingToCapture
            }
            Cause::EnPassantExpired { .. } => Self::EnPassantExpired,
            Cause::BadPromotion { .. } => Self::BadPromotion,
            Cause::Pinned { .. } => Self::Pinned,
            Cause::IntoCheck { .. } | Cause::CastleIntoCheck { .. } => Self::IntoCheck,
            Cause::StillInCheck { .. } => Self::StillInCheck,
            Cause::CastleNoRight { .. } => Self::CastleNoRight,
            Cause::CastleInCheck { .. } => Self::CastleInCheck,
            Cause::CastleThroughCheck { .. } => Self::CastleThroughCheck,
        }
    }
}
