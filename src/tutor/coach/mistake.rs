//! Telling a mistake from a move that is merely not the best.

use serde::{Deserialize, Serialize};

use crate::chess::{Game, Move, Position};
use crate::exercise::{Idea, advice, refutation};
use crate::search::exchange::Gain;
use crate::search::judge::{Comparison, FORCED, Grade, Judge, Prospect, Score, Variant};
use crate::search::{Budget, endgame};

/// Beyond this lead or deficit, a piece more or less changes nothing.
const DECIDED: Score = 1_100;
/// The fall in winning chances from which a mistake is called a blunder. It leaves room for the judge's own error.
const BLUNDER: i32 = 350;
/// To lose or to pass up so many points is a mistake, even where it leaves the result as it was.
const PIECE: i32 = 3;
/// A gain or a loss that takes more plies than this to show is beyond a beginner, and not worth stopping a game for.
const IN_SIGHT: usize = 6;

/// What a mistake costs, least first. It is stored with an unfinished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cost {
    /// Much of the winning chances, though no material.
    Ground,
    /// So many more points could have been won.
    MissedWin(i32),
    Points(i32),
    /// A mate in so many moves.
    MissedMate(u8),
    /// It stalemates in a position that was winning.
    Stalemate,
    AllowedMate,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub before: Position,
    /// The move beside the best one.
    pub comparison: Comparison,
    pub cost: Cost,
}

/// The legal move `m`, played next, beside the best one. There is nothing to compare where there is no choice.
pub fn compare(game: &Game, m: Move, budget: &Budget) -> Option<Comparison> {
    let moves = Some(game.position().legal_moves()).filter(|moves| moves.len() > 1)?;
    Judge::in_game(game, Variant::of(game.start()), 2, budget).compare(m, &moves).ok()
}

/// What is wrong with playing the legal move `m` next, if the judge can show that anything is.
pub fn judge(game: &Game, m: Move, budget: &Budget) -> Option<Mistake> {
    Mistake::of(game.position(), compare(game, m, budget)?)
}

/// As [`judge`], with time to spare: a slip that is no blunder stands only if a far deeper look agrees.
pub fn judge_at_leisure(game: &Game, m: Move, budget: &Budget) -> Option<Mistake> {
    let mistake = judge(game, m, budget)?;
    if mistake.comparison.grade() != Grade::Mistake {
        return Some(mistake);
    }
    let deeper = Judge::in_game(game, Variant::of(game.start()), 2, budget).look_again(m).ok()?;
    Mistake::of(game.position(), deeper).and(Some(mistake))
}

impl Mistake {
    pub fn of(before: &Position, comparison: Comparison) -> Option<Self> {
        cost(before, &comparison).map(|cost| Self { before: *before, comparison, cost })
    }

    pub fn played(&self) -> Move {
        self.comparison.played.first()
    }

    pub fn better(&self) -> Move {
        self.comparison.rival.first()
    }

    pub fn is_blunder(&self) -> bool {
        self.comparison.fall() >= BLUNDER
    }

    /// Whether it is about what was there to find, and not about what the opponent can do.
    pub fn is_miss(&self) -> bool {
        matches!(self.cost, Cost::MissedWin(_) | Cost::MissedMate(_))
    }

    /// Whether a beginner can see it once it is pointed out.
    pub fn is_plain(&self) -> bool {
        let Comparison { played, rival } = &self.comparison;
        match self.cost {
            Cost::Ground if played.score <= -FORCED => played.moves.len() <= IN_SIGHT,
            Cost::Ground => endgame::force(&self.before).is_some(),
            Cost::MissedWin(_) => rival.outlook(&self.before).line.len() < IN_SIGHT,
            Cost::Points(_) => played.outlook(&self.before).line.len() <= IN_SIGHT,
            Cost::MissedMate(length) => length <= 2,
            Cost::Stalemate | Cost::AllowedMate => true,
        }
    }

    /// The tactic that the better move has.
    pub fn idea(&self) -> Option<Idea> {
        advice::points(&self.before, &self.comparison.rival).first().map(|point| point.idea)
    }
}

fn cost(before: &Position, comparison: &Comparison) -> Option<Cost> {
    let Comparison { played, rival } = comparison;
    let [kept, on_offer] = [played, rival].map(|line| line.outlook(before).gain);
    let mate = rival
        .wins_in()
        .filter(|&length| on_offer == Gain::Mates && played.wins_in().is_none_or(|own| own > length));
    let is_mistake = comparison.grade().is_mistake();
    if before.after(played.first()).is_stalemate() && Prospect::of(rival.score) == Prospect::Winning {
        return Some(Cost::Stalemate);
    } else if mate == Some(1) {
        return Some(Cost::MissedMate(1));
    } else if played.score >= DECIDED || rival.score <= -DECIDED {
        return None;
    }
    // Without kings, what is won or lost by force is the game, and not so many points.
    if Variant::of(before) != Variant::Chess && (played.score <= -FORCED || rival.score >= FORCED) {
        return is_mistake.then_some(Cost::Ground);
    }
    let missed = |points: i32| {
        Cost::MissedWin(if let Gain::Material(own @ 1..) = kept { points - own } else { points })
    };
    // A pawn is no blunder, unless pawns are all there is.
    let slight = if Variant::of(before) == Variant::Race { 1 } else { 2 };
    let least = if is_mistake {
        slight
    } else if Prospect::of(rival.score) > Prospect::Losing {
        2
    } else {
        PIECE
    };
    match (refutation::giveaway(before, comparison, least), on_offer) {
        (Some(Gain::Material(gain)), _) => Some(Cost::Points(-gain)),
        (Some(_), _) => Some(Cost::AllowedMate),
        (None, Gain::Mates) => mate.filter(|&length| length <= 2 || is_mistake).map(Cost::MissedMate),
        (None, Gain::Material(points)) if is_mistake && missed(points) >= Cost::MissedWin(slight) => {
            Some(missed(points))
        }
        (None, Gain::Material(points @ PIECE..))
            if refutation::passes_up(before, comparison) && comparison.gap() >= 100 * PIECE =>
        {
            Some(missed(points))
        }
        _ => is_mistake.then_some(Cost::Ground),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cost(fen: &str, uci: &str) -> Option<Cost> {
        let game = Game::new(Position::from_fen(fen).unwrap());
        judge(&game, Move::from_uci(uci).unwrap(), &Budget::new(60_000)).map(|mistake| mistake.cost)
    }

    #[test]
    fn a_piece_left_to_be_taken_is_a_mistake_and_so_is_a_mate_allowed() {
        assert_eq!(cost("6k1/5ppp/8/2p5/8/5N2/5PPP/6K1 w", "f3d4"), Some(Cost::Points(3)));
        assert_eq!(cost("r5k1/5ppp/8/2p5/8/1P6/5PPP/2R3K1 w", "c1c5"), Some(Cost::AllowedMate));
    }

    #[test]
    fn a_loss_that_every_move_suffers_is_not_blamed_on_one() {
        assert_eq!(cost("r3k3/2N2ppp/8/8/8/8/5PPP/6K1 b", "e8d7"), None);
    }

    #[test]
    fn a_decided_game_gets_no_warnings_about_material() {
        assert_eq!(cost("6k1/5pp1/7p/2p5/8/5N2/1QR2PPP/1R4K1 w", "f3d4"), None);
        assert_eq!(cost("q1r3k1/1r3ppp/8/2p5/8/5N1P/5PPK/8 w", "f3d4"), None);
    }

    #[test]
    fn a_missed_mate_and_a_stalemate_are_told_however_far_ahead() {
        assert_eq!(cost("7k/5K2/8/6Q1/8/8/8/8 w", "g5g1"), Some(Cost::MissedMate(1)));
        assert_eq!(cost("7k/5K2/8/6Q1/8/8/8/8 w", "g5g6"), Some(Cost::Stalemate));
        assert_eq!(cost("7k/5K2/8/6Q1/8/8/8/8 w", "g5g7"), None);
    }

    #[test]
    fn stalemating_in_a_drawn_ending_is_no_mistake() {
        assert_eq!(cost("4k3/4P3/3K4/8/8/8/8/8 w", "d6e6"), None);
    }
}
