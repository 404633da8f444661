//! What a position is worth, and what that means for the result.

/// In hundredths of a pawn, for the side that is asked about.
pub type Score = i32;

/// A win at once. Each ply to a win takes one from it.
pub(super) const WIN: Score = 30_000;
/// From here up, the search has seen a forced win to its end: a mate, or what wins a game without kings.
pub const FORCED: Score = WIN - 1_000;
/// From here up, the win is certain: it is forced, or the ending tables have it.
pub const CERTAIN: Score = 10_000;

/// The score of a win that the ending tables give in so many moves.
pub(super) fn tabled(moves: u8) -> Score {
    CERTAIN + 1_000 - 10 * Score::from(moves)
}

/// In about how many moves a certain win comes.
pub(super) fn moves_to_win(score: Score) -> Option<i32> {
    match score {
        FORCED.. => Some((WIN - score + 1) / 2),
        CERTAIN.. => Some((tabled(0) - score) / 10 + 1),
        _ => None,
    }
}

/// Winning chances from -1000 to 1000, by Lichess's curve. A pawn matters in a level game, and not in a rout.
pub fn chances(score: Score) -> i32 {
    let pawns = f64::from(score.clamp(-1_000, 1_000));
    (2_000.0 / (1.0 + (-0.003_682_08 * pawns).exp()) - 1_000.0).round() as i32
}

/// How a game stands for one side, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prospect {
    Losing,
    Worse,
    Level,
    Better,
    Winning,
}

impl Prospect {
    pub fn of(score: Score) -> Self {
        match score {
            ..=-250 => Self::Losing,
            -249..=-80 => Self::Worse,
            -79..=79 => Self::Level,
            80..=249 => Self::Better,
            250.. => Self::Winning,
        }
    }

    /// As messages select by it.
    pub const fn name(self) -> &'static str {
        ["losing", "worse", "level", "better", "winning"][self as usize]
    }
}
