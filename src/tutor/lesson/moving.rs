//! From one step of a lesson to another: on, back, and to the start again.

use std::mem::replace;

use super::{Studying, ask};
use crate::progress::Work;
use crate::search::Budget;
use crate::text::{Block, Tone, msg};
use crate::tutor::{Asking, Conversation, Outcome, Request, Turn};

/// The step that `back` or `restart` left, as it stood, for when the learner gets there again.
pub(super) struct Left {
    at: usize,
    asking: Asking,
    /// Until they begin on another exercise, `undo` takes them there.
    pub is_recent: bool,
}

impl Studying {
    /// Ends the sitting after so many more `exercises`, unless that would leave only one or two. A test is taken whole.
    pub fn stop_after(&mut self, exercises: usize) {
        let steps = &self.lesson.steps;
        let left: Vec<usize> = (self.at..steps.len()).filter(|&at| steps[at].kind.asks).collect();
        let is_test = self.test || self.lesson.is_test();
        self.stop = (!is_test && left.len() > exercises + 2).then(|| left[exercises - 1] + 1);
    }

    pub(super) fn go_to(&mut self, at: usize, turn: &mut Turn) {
        self.twins = None;
        let waiting = self.left.take_if(|left| left.at == at).filter(|left| left.asking.outcome().is_none());
        let fresh = || ask(&self.lesson, at, self.test, turn.now);
        let is_fresh = waiting.is_none();
        let mut asking = match waiting.map_or_else(fresh, |left| Ok(left.asking)) {
            Ok(asking) => asking,
            Err(why) => {
                turn.verdict(Tone::Unsure, why);
                return turn.request(Request::Leave);
            }
        };
        if let Some(hints) = self.earlier_hints.remove(&asking.step().hash).filter(|_| is_fresh) {
            asking.take_up(Work { hints, ..Work::default() }, &turn.context);
        }
        let hints = self.asking.work().hints;
        if hints > 0 && self.asking.outcome().is_none() && !self.asking.is_finishing() {
            self.earlier_hints.insert(self.asking.step().hash.clone(), hints);
        }
        let left = Left {
            at: replace(&mut self.at, at),
            asking: replace(&mut self.asking, asking),
            is_recent: true,
        };
        if at < left.at && self.left.as_ref().is_none_or(|earlier| !earlier.is_recent) {
            self.left = Some(left);
        }
        self.show(turn);
    }

    pub(super) fn advance(&mut self, turn: &mut Turn) {
        self.twins = None;
        if self.at + 1 >= self.steps.end {
            return self.finish(turn);
        }
        if self.stop == Some(self.at + 1) {
            self.bookmark(self.at + 1, turn);
            turn.say(Block::Note, msg!("today-rest-of-lesson", title = self.lesson.title.clone()));
            return turn.request(Request::Leave);
        }
        // The next step may go on from this one, but only from the answer that it was proved with.
        let reached = self.asking.board().1;
        if self.lesson.steps[self.at + 1].follows().is_some_and(|start| start.board() != reached.board()) {
            let answer = self.asking.step().sequel(&Budget::default()).1;
            let solved = self.asking.outcome() >= Some(Outcome::Solved) && !self.test;
            turn.say(Block::Note, msg!("lesson-goes-on", solved = solved, answer = answer));
        }
        self.go_to(self.at + 1, turn);
    }

    /// The step that `undo` goes back to, after `back` or `restart`.
    pub(super) fn way_back(&self) -> Option<usize> {
        self.left.as_ref().filter(|left| left.is_recent).map(|left| left.at)
    }

    pub(super) fn restart(&mut self, turn: &mut Turn) {
        let way_back = self.way_back().unwrap_or(self.at);
        let undo = msg!("lesson-restart-undo", step = way_back + 1).when(way_back != self.steps.start);
        turn.say(Block::Note, msg!("lesson-restarted").then(undo));
        self.go_to(self.steps.start, turn);
    }
}
