//! Telling a puzzle, whose move has to be found, from an example, in which other moves would do as well.

use super::learner::end_score;
use crate::chess::Move;
use crate::chess::pgn::{Node, Tree};
use crate::search::Budget;
use crate::search::exchange::lead;
use crate::search::judge::{Comparison, GLANCE, Grade, Judge, Line};

/// A line of no more plies than this that ends in mate is a puzzle without a second look.
const SHORT_MATE: usize = 9;

/// Another move that is as good as the first of `line`, if nothing in the line or its marks makes it a puzzle.
pub(super) fn rival(tree: &Tree, line: &[&Node], budget: &Budget) -> Option<Move> {
    let (first, last) = line.first().zip(line.last())?;
    let position = &first.before;
    let is_judged =
        |other: &Node| other.is_blamed() || tree.line(other).last().unwrap_or(other).favours().is_some();
    let is_marked = line.iter().step_by(2).any(|own| own.is_praised() || tree.instead_of(own).any(is_judged));
    let won = lead(last.after.board(), position.turn()) - lead(position.board(), position.turn());
    if is_marked || last.after.is_checkmate() && line.len() <= SHORT_MATE {
        return None;
    }
    // The line may see further than the judge, so its end is judged too.
    let end = end_score(line, budget)?;
    if won >= 2 && end > 0 {
        return None;
    }
    let mut judge = Judge::new(position, budget);
    let own = judge.best_of(&[first.m?], GLANCE).ok()?;
    let others: Vec<Move> = position.legal_moves().into_iter().filter(|&m| Some(m) != first.m).collect();
    let other = judge.best_of(&others, 2 * GLANCE).ok()?;
    let comparison = Comparison { played: other, rival: Line { score: own.score.max(end), ..own } };
    (comparison.grade() == Grade::AsGood).then(|| comparison.played.first())
}
