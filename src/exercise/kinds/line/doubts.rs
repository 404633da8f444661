//! What the judge has against a teacher's own moves.

use crate::chess::{Move, Position};
use crate::exercise::{advice, refutation};
use crate::search::Budget;
use crate::search::judge::{Comparison, Grade, Judge, Line, THOROUGH};
use crate::text::{Text, msg};

/// The first of the learner's moves in `moves` that is a blunder, or misses a far better one.
pub(super) fn of(start: &Position, moves: &[Move], budget: &Budget) -> Option<Text> {
    start.plies(moves).enumerate().step_by(2).find_map(|(at, (position, m))| {
        let comparison = Judge::new(&position, budget).compare(m, &position.legal_moves()).ok()?;
        stands(&position, &moves[at..], &comparison, budget).then(|| warning(&position, &comparison))
    })
}

/// Whether the first of `moves` is the blunder that `comparison` makes it. The teacher may have seen further than the
/// judge, so where the line goes on against the judge's own defence, its end is judged too.
pub(super) fn stands(position: &Position, moves: &[Move], comparison: &Comparison, budget: &Budget) -> bool {
    let is_refuted_at = |plies: usize| {
        let later = position.after_all(&moves[..plies]);
        let Ok(line) = Judge::new(&later, budget).best_of(&moves[plies..=plies], THOROUGH / 3) else {
            return true;
        };
        Comparison {
            played: Line { score: line.score, ..comparison.played.clone() },
            rival: comparison.rival.clone(),
        }
        .grade()
            == Grade::Blunder
    };
    let agreed = moves.iter().zip(&comparison.played.moves).take_while(|(own, judged)| own == judged).count();
    comparison.grade() == Grade::Blunder
        && (agreed < 2 || (2..moves.len()).step_by(2).take(3).all(is_refuted_at))
}

fn warning(position: &Position, comparison: &Comparison) -> Text {
    let [played, better] =
        [&comparison.played, &comparison.rival].map(|line| Text::chess_move(position, line.first()));
    let loses = comparison.played.outlook(position).gain.loses();
    msg!("line-doubt", played = played, loses = loses)
        .then(refutation::refute(position, comparison).reason.text.when(loses))
        .then(msg!("line-doubt-better", better = better))
        .then(advice::reason(position, &comparison.rival))
        .then(msg!("line-doubt-repair"))
}
