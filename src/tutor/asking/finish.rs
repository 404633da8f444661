//! After the move that starts a tactic, a person plays on to the capture. That is practice: the step is
//! already stored as solved, and nothing in it counts for or against them.

use super::Asking;
use crate::exercise::{Finding, PlayedBy, Ply, Reply};
use crate::text::{Block, Diagram, Text, msg};
use crate::tutor::Turn;

impl Asking {
    /// Tells `reply` and asks for the rest of its tactic, if it has one. Says whether it did.
    pub(super) fn begin_finish(&mut self, reply: &mut Reply, turn: &mut Turn) -> bool {
        let is_wanted = self.finishes && turn.interactive && !self.is_test();
        let Some(outcome) = self.outcome.filter(|outcome| is_wanted && outcome.is_solved()) else {
            return false;
        };
        let Some(rest) = self.attempt.finish(reply, &turn.context) else { return false };
        self.solved = Some((std::mem::replace(&mut self.attempt, rest), outcome));
        self.outcome = None;
        reply.diagrams = vec![self.board().0];
        turn.reply(reply);
        self.remind(turn);
        true
    }

    pub(super) fn hear_finish(&mut self, mut reply: Reply, turn: &mut Turn) {
        // There is no teacher's move to find here, so any move that is as good will do.
        if let Some(m) = reply.read.filter(|_| reply.finding == Finding::AsGood) {
            let before = self.attempt.position();
            reply = Reply::right(msg!("finish-as-good", played = Text::chess_move(&before, m)))
                .show(self.attempt.facing(Diagram::after(&before, m)))
                .playing([Ply::new(&before, m, PlayedBy::Learner)]);
        }
        reply.diagrams = reply.diagrams.into_iter().map(|diagram| self.seen(diagram)).collect();
        if reply.ended {
            self.end_finish();
        }
        self.tell(&reply, turn);
        turn.say(Block::Prose, self.step().after.clone().filter(|_| reply.ended));
    }

    /// Goes back to the step itself, solved as it was.
    pub(super) fn end_finish(&mut self) {
        if let Some((own, outcome)) = self.solved.take() {
            self.attempt = own;
            self.outcome = Some(outcome);
        }
    }
}
