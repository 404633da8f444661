//! After the move that starts a tactic, a person plays on to the capture. That is practice: the step is
//! already stored as solved, and nothing in it counts for or against them.

use super::Asking;
use crate::chess::Position;
use crate::exercise::{Attempt, Finding, PlayedBy, Ply, Reply, king};
use crate::progress::Outcome;
use crate::text::{Block, Text, msg};
use crate::tutor::Turn;

/// The step as it stood when it was solved.
pub(super) struct Solved {
    pub own: Attempt,
    outcome: Outcome,
    /// How many replies it had taken.
    replies: usize,
}

impl Asking {
    /// Tells `reply` and asks for the rest of its tactic, if it has one. Says whether it did.
    pub(super) fn begin_finish(&mut self, reply: &mut Reply, turn: &mut Turn) -> bool {
        let is_wanted = self.finishes && turn.interactive && !self.is_test();
        let Some(outcome) = self.outcome.filter(|outcome| is_wanted && outcome.is_solved()) else {
            return false;
        };
        let Some(rest) = self.attempt.finish(reply, &turn.context) else { return false };
        let own = std::mem::replace(&mut self.attempt, rest);
        self.solved = Some(Solved { own, outcome, replies: self.replies.len() });
        self.replies.push(reply.clone());
        self.outcome = None;
        reply.diagrams = vec![self.board().0];
        turn.reply(reply);
        self.remind(turn);
        true
    }

    /// `reply` is to a move played in the position `before`.
    pub(super) fn hear_finish(&mut self, before: &Position, mut reply: Reply, turn: &mut Turn) {
        // There is no teacher's move to find here, so any that is as good will do. And the idea has been named already.
        if let Some(m) = reply.read.filter(|_| matches!(reply.finding, Finding::Right | Finding::AsGood)) {
            let takes = before.captured(m).is_some();
            reply = Reply::right(msg!("finish-done", played = Text::chess_move(before, m), takes = takes))
                .show(self.attempt.facing(king::after(before, m)))
                .playing([Ply::new(before, m, PlayedBy::Learner)]);
        }
        reply.diagrams = reply.diagrams.into_iter().map(|diagram| self.seen(diagram)).collect();
        self.replies.push(reply.clone());
        if reply.ended {
            self.end_finish();
        }
        self.tell(&reply, turn);
        turn.say(Block::Prose, self.step().after.clone().filter(|_| reply.ended));
    }

    /// Goes back to the step itself, solved as it was.
    pub(super) fn end_finish(&mut self) {
        if let Some(Solved { own, outcome, replies }) = self.solved.take() {
            self.replies.truncate(replies);
            self.attempt = own;
            self.outcome = Some(outcome);
        }
    }
}
