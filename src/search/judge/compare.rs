//! One move beside the best of some others: whether it is as good, and if not, what it throws away.

use super::score::moves_to_win;
use super::search::Search;
use super::{CERTAIN, Judge, Line, Score, THOROUGH, chances};
use crate::chess::{Move, Position};
use crate::search::OverBudget;

/// The nodes for each of the two searches, at each look. A move is called a mistake only after a second look.
const LOOKS: [u64; 3] = [10_000, 50_000, THOROUGH];

/// The nodes for a look that is too slow for a game, but not for the few mistakes that an analysis finds.
const LAST_LOOK: u64 = 500_000;

/// Falls in [`chances`]: up to the first a move is as good, and from the others it is a mistake or a blunder.
const SLIGHT: i32 = 60;
const MISTAKE: i32 = 160;
const BLUNDER: i32 = 300;
/// From this fall up, looking further seldom saves the move.
const RUIN: i32 = 440;
/// With this score the game is still won, whatever else there was.
const STILL_WINNING: Score = 330;
/// In a rout no move changes the chances, but one that is this far behind another is still not as good.
const WIDE_GAP: Score = 150;
/// Of two certain wins, one may take so many more moves and be as good.
const SLACK: i32 = 4;

/// From best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    AsGood,
    /// It seems worse, but by no more than the judge may be wrong.
    Doubtful,
    /// It is plainly worse, and wins all the same.
    Lesser,
    Mistake,
    Blunder,
}

impl Grade {
    pub fn is_mistake(self) -> bool {
        self >= Self::Mistake
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub played: Line,
    /// It starts with one of the rivals.
    pub rival: Line,
}

impl Comparison {
    /// The winning chances that the move gives up.
    pub fn fall(&self) -> i32 {
        chances(self.rival.score) - chances(self.played.score)
    }

    /// The score that it gives up.
    pub fn gap(&self) -> Score {
        self.rival.score - self.played.score
    }

    pub fn grade(&self) -> Grade {
        let [played, rival] = [self.played.score, self.rival.score];
        if let (Some(played), Some(rival)) = (moves_to_win(played), moves_to_win(rival)) {
            return if played <= rival + SLACK { Grade::AsGood } else { Grade::Lesser };
        }
        let fall = self.fall();
        match () {
            // Walking into a mate is a blunder even in a bad position, if there was a game left to play.
            () if played <= -CERTAIN && rival > -700 => Grade::Blunder,
            () if played >= STILL_WINNING && self.gap() > WIDE_GAP => Grade::Lesser,
            () if fall <= SLIGHT && self.gap() <= WIDE_GAP => Grade::AsGood,
            () if fall < MISTAKE => Grade::Doubtful,
            () if fall < BLUNDER => Grade::Mistake,
            () => Grade::Blunder,
        }
    }

    /// The rival, compared with the move.
    pub fn reversed(&self) -> Self {
        Self { played: self.rival.clone(), rival: self.played.clone() }
    }

    /// Whether another look is unlikely to change the grade. Unless it is looked at `closely`, only a move that may be a
    /// sacrifice gets a third.
    fn is_clear(&self, start: &Position, look: usize, closely: bool) -> bool {
        match look {
            0 => self.gap() == 0 || self.fall() <= SLIGHT && self.played.score.abs() < STILL_WINNING,
            _ if closely => !(SLIGHT + 1..RUIN).contains(&self.fall()),
            _ => !(MISTAKE..RUIN).contains(&self.fall()) || !self.played.outlook(start).gain.loses(),
        }
    }
}

impl Judge {
    /// Compares the legal move `m` with the best of the `rivals`, which may include it.
    pub fn compare(&mut self, m: Move, rivals: &[Move]) -> Result<Comparison, OverBudget> {
        self.look_at(false, m, rivals)
    }

    /// As [`Judge::compare`], where either side may hide a deep point, as in a puzzle.
    pub fn compare_closely(&mut self, m: Move, rivals: &[Move]) -> Result<Comparison, OverBudget> {
        self.look_at(true, m, rivals)
    }

    /// One more look, far deeper, at a move that has been compared with all the others.
    pub fn look_again(&mut self, m: Move) -> Result<Comparison, OverBudget> {
        let rival = self.best_of(&self.position.legal_moves(), LAST_LOOK)?;
        let mut played = if rival.first() == m { rival.clone() } else { self.best_of(&[m], LAST_LOOK)? };
        self.answer(&mut played);
        Ok(Comparison { played, rival })
    }

    fn look_at(&mut self, closely: bool, m: Move, rivals: &[Move]) -> Result<Comparison, OverBudget> {
        let mut rival = self.best_of(rivals, LOOKS[0])?;
        let mut look = usize::from(closely);
        loop {
            let is_same = look == 0 && rival.first() == m;
            let played = if is_same { rival.clone() } else { self.best_of(&[m], LOOKS[look])? };
            let mut comparison = Comparison { played, rival };
            // A move that is ruinous beside what has been seen already needs no better rival.
            if look > 0 && (comparison.fall() < RUIN + SLIGHT || comparison.rival.first() == m) {
                comparison.rival = self.best_of(rivals, LOOKS[look])?;
                if comparison.rival.first() == m {
                    comparison.played = comparison.rival.clone();
                }
            }
            let is_last = look + 1 == LOOKS.len() || self.budget.meter().left() <= LOOKS[look];
            if self.budget.is_stopped() {
                return Err(OverBudget);
            } else if is_last || comparison.is_clear(&self.position, look, closely) {
                if comparison.played.score == 0 && comparison.rival.score > 0 {
                    comparison.played = self.allowing_return(m, LOOKS[look]).unwrap_or(comparison.played);
                }
                self.answer(&mut comparison.played);
                return Ok(comparison);
            }
            rival = comparison.rival;
            look += 1;
        }
    }

    /// The search takes a return to its first position for a draw. But a move that only lets the opponent force one has
    /// thrown nothing away, since the better move can be played then.
    fn allowing_return(&self, m: Move, nodes: u64) -> Result<Line, OverBudget> {
        let earlier = self.search.seen[..self.search.seen.len() - 1].to_vec();
        let search = Search::new(&self.position, self.search.variant, self.budget.meter(), earlier);
        Self { position: self.position, budget: self.budget.clone(), search }.best_of(&[m], nodes)
    }

    /// Gives a reply to a line that ends with its first move, as one into the ending tables does.
    fn answer(&self, line: &mut Line) {
        if let [m] = line.moves[..]
            && line.score < super::FORCED
        {
            let reply = Judge::new(&self.position.after(m), &self.budget.at_most(1_000)).best(1_000);
            line.moves.extend(reply.map(|reply| reply.first()));
        }
    }
}
