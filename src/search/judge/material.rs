//! A line of the judge's as a beginner would tell it: what is won or lost, and by which moves.

use super::{FORCED, Line};
use crate::chess::{Move, Position, Role};
use crate::search::exchange::{Gain, Outlook, lead, material_gain};

use super::order::holds;

/// The far end of a line is too much of a guess to tell.
const HORIZON: usize = 14;
/// Once so many points have changed hands for good, what else follows need not be told.
const PIECE: i32 = 3;

impl Line {
    /// The mate, or the lasting change in material, with as few of the moves as show it. The line is from `start`.
    pub fn outlook(&self, start: &Position) -> Outlook {
        let reply = self.moves.get(1).copied();
        let [wins, loses] = [self.score >= FORCED, self.score <= -FORCED];
        if (wins || loses) && start.board().role(Role::King).len() == 2 {
            return Outlook {
                gain: if wins { Gain::Mates } else { Gain::Mated },
                line: self.moves.clone(),
                reply,
            };
        }
        let rests = self.rests(start);
        let last = rests.last().map_or(0, |&(_, gain)| gain);
        let lasts = |at: &usize| {
            let (_, gain) = rests[*at];
            let is_kept =
                |&(_, later): &(usize, i32)| later.signum() == gain.signum() && later.abs() + 1 >= gain.abs();
            (2 * gain.abs() > last.abs() || gain.abs() >= PIECE) && rests[*at..].iter().all(is_kept)
                || gain == 0 && last == 0
        };
        let (length, gain) = (0..rests.len()).find(lasts).map_or((1, 0), |at| rests[at]);
        // A pawn that changes hands only after some quiet moves is the search's whim, and not the point of the move.
        let is_forcing =
            |(before, m): (Position, Move)| material_gain(&before, m) > 0 || before.after(m).is_check();
        let is_whim =
            gain.abs() == 1 && !start.plies(&self.moves).take(if gain > 0 { 1 } else { 2 }).any(is_forcing);
        let (length, gain) = if is_whim { (1, 0) } else { (length, gain) };
        Outlook { gain: Gain::Material(gain), line: self.moves[..length].to_vec(), reply }
    }

    /// Each point where a run of captures and checks is over: the plies up to its last capture, and the gain by then.
    fn rests(&self, start: &Position) -> Vec<(usize, i32)> {
        let us = start.turn();
        let mut rests = Vec::new();
        let mut last_capture = 1;
        for (at, (before, m)) in start.plies(&self.moves).enumerate() {
            let after = before.after(m);
            let taken = material_gain(&before, m);
            if taken > 0 {
                last_capture = at + 1;
            }
            let is_quiet = match self.moves.get(at + 1) {
                Some(&next) => material_gain(&after, next) == 0 && !after.is_check(),
                None => {
                    taken == 0
                        || before.board().role_at(m.from).is_some_and(|role| holds(&before, role, m, taken))
                }
            };
            if is_quiet {
                rests.push((last_capture, lead(after.board(), us) - lead(start.board(), us)));
                if at + 1 >= HORIZON {
                    break;
                }
            }
        }
        rests
    }
}
