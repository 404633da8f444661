//! Telling a blunder from a move that is merely not the best.
//!
//! Two searches must agree. One counts material and proves mates, and gives the line that is shown.
//! The other, the opponent's own, says whether another move would really have done better.

use crate::chess::{Game, Move, Position};
use crate::search::Budget;
use crate::search::endgame::{self, Force};
use crate::search::exchange::{self, Depth, Gain, Outlook};
use crate::search::mate::{MateIn, Prover};
use crate::search::opponent::{self, Comparison, Score, Variant, WON};

/// The most that each of the coach's searches may take, so that it never keeps a player waiting.
const NODES: u64 = 300_000;
/// Beyond this lead or deficit, a piece more or less changes nothing.
const DECIDED: Score = 1_100;
/// Within this lead or deficit, every blunder matters.
const CLOSE: Score = 200;
/// A lead that should win.
const WINNING: Score = 300;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It loses material or allows mate, as this line shows.
    Loses(Outlook),
    MissesMate(MateIn),
    /// It stalemates in a position that was winning.
    Stalemates,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub before: Position,
    pub m: Move,
    pub better: Move,
    pub fault: Fault,
}

impl Mistake {
    /// Whether it gives up material with check, which may pay further on than the coach can see.
    pub fn may_be_a_sacrifice(&self) -> bool {
        matches!(&self.fault, Fault::Loses(outlook) if outlook.gain != Gain::Mated)
            && self.before.after(self.m).is_check()
    }
}

/// What is wrong with playing the legal move `m` next, if the engine can show that anything is.
pub fn judge(game: &Game, m: Move, budget: &Budget) -> Option<Mistake> {
    let before = *game.position();
    let budget = &budget.at_most(NODES);
    let after = before.after(m);
    let variant = Variant::of(game);
    let wins = after.is_checkmate() || variant == Variant::Pawns && m.promotion.is_some();
    if wins || before.count_moves() == 1 {
        return None;
    }
    let mate = Prover::new(budget).best_move(&before, MateIn(2)).ok().flatten();
    let missed = mate.map(|(key, length)| (key, Fault::MissesMate(length)));
    let (better, fault) = if after.is_stalemate() {
        (mate.map(|(key, _)| key).or_else(|| winning_move(game, budget))?, Fault::Stalemates)
    } else if let Some((_, MateIn(1))) = mate {
        missed?
    } else if mate.is_some() {
        let played = opponent::compare(game, m, budget)?.played;
        loss(game, m, budget).or(missed.filter(|_| played < DECIDED))?
    } else {
        loss(game, m, budget)?
    };
    Some(Mistake { before, m, better, fault })
}

fn winning_move(game: &Game, budget: &Budget) -> Option<Move> {
    let (m, score) = opponent::advice(game, budget)?;
    // An extra pawn may be a win or a dead draw, and only the table can tell.
    let is_tabled = endgame::force(game.position()).is_some_and(|(_, force)| force == Force::Pawn);
    (score >= if is_tabled { WON } else { WINNING }).then_some(m)
}

fn loss(game: &Game, m: Move, budget: &Budget) -> Option<(Move, Fault)> {
    // A pawn is no blunder, unless pawns are all there is.
    let least = if Variant::of(game) == Variant::Pawns { 1 } else { 2 };
    let outlook = exchange::after(game.position(), m, Depth::Combination, budget).ok()?;
    if outlook.gain > Gain::Material(-least) {
        return None;
    }
    let Comparison { better, best, played } = opponent::compare(game, m, budget)?;
    // The wider the gap that was there and stays there, the less a small loss changes.
    let gap = played.max(-best);
    let enough = 90 * least + (gap - CLOSE).max(0) * 2 / 3;
    let matters = match outlook.gain {
        Gain::Mated => best > -DECIDED,
        _ => gap < DECIDED && best - played >= enough,
    };
    if !matters || better == m {
        return None;
    }
    let spared = exchange::after(game.position(), better, Depth::Combination, budget).ok()?.gain;
    let avoids = match outlook.gain {
        Gain::Material(lost) => spared >= Gain::Material(lost + least),
        _ => spared > Gain::Mated,
    };
    avoids.then_some((better, Fault::Loses(outlook)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fault(fen: &str, uci: &str) -> Option<Fault> {
        let game = Game::new(Position::from_fen(fen).unwrap());
        judge(&game, Move::from_uci(uci).unwrap(), &Budget::new(60_000)).map(|mistake| mistake.fault)
    }

    fn lost(fen: &str, uci: &str) -> Option<Gain> {
        fault(fen, uci).map(|fault| match fault {
            Fault::Loses(outlook) => outlook.gain,
            other => panic!("{other:?}"),
        })
    }

    #[test]
    fn a_piece_left_to_be_taken_is_a_blunder_and_a_pawn_is_not() {
        let fen = "r5k1/5ppp/8/2p5/8/1P3N2/5PPP/6KR w";
        assert_eq!(lost("6k1/5ppp/8/2p5/8/5N2/5PPP/6K1 w", "f3d4"), Some(Gain::Material(-3)));
        assert_eq!(lost("6k1/5ppp/8/2p5/8/1P6/5PPP/6K1 w", "b3b4"), None);
        assert_eq!(lost(fen, "b3b4"), Some(Gain::Mated));
    }

    #[test]
    fn a_loss_that_every_move_suffers_is_not_blamed_on_one() {
        assert_eq!(fault("r3k3/2N2ppp/8/8/8/8/5PPP/6K1 b", "e8d7"), None);
    }

    #[test]
    fn a_decided_game_gets_no_warnings_about_material() {
        assert_eq!(fault("6k1/5pp1/7p/2p5/8/5N2/1QR2PPP/1R4K1 w", "f3d4"), None);
        assert_eq!(fault("q1r3k1/1r3ppp/8/2p5/8/5N1P/5PPK/8 w", "f3d4"), None);
    }

    #[test]
    fn a_player_far_behind_is_warned_only_of_a_large_loss() {
        let fen = "1rr3k1/5ppp/2p5/3p4/8/2N4P/5PPK/8 w";
        assert_eq!(lost(fen, "c3d5"), None);
        assert_eq!(lost(&fen.replace("1rr3k1", "6k1"), "c3d5"), Some(Gain::Material(-2)));
    }

    #[test]
    fn a_missed_mate_and_a_stalemate_are_told_however_far_ahead() {
        assert_eq!(fault("7k/5K2/8/6Q1/8/8/8/8 w", "g5g1"), Some(Fault::MissesMate(MateIn(1))));
        assert_eq!(fault("7k/5K2/8/6Q1/8/8/8/8 w", "g5g6"), Some(Fault::Stalemates));
        assert_eq!(fault("7k/5K2/8/6Q1/8/8/8/8 w", "g5g7"), None);
    }

    #[test]
    fn stalemating_in_a_drawn_ending_is_no_mistake() {
        assert_eq!(fault("4k3/4P3/3K4/8/8/8/8/8 w", "d6e6"), None);
    }
}
