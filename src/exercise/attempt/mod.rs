//! One learner's go at one step: the one path by which every answer is graded.

mod help;
#[cfg(test)]
mod tests;
mod view;

use std::sync::Arc;

use super::{Context, Exercise, Reason, Reply, Step, Verdict, typed};
use crate::chess::{Move, Position, Side};
use crate::text::{Text, msg};

pub struct Attempt {
    step: Arc<Step>,
    exercise: Box<dyn Exercise>,
    /// The state before each line that changed it.
    earlier: Vec<Box<dyn Exercise>>,
    view: Side,
    ended: bool,
    hints: usize,
    /// How far up the engine's ladder the learner is, in the present state.
    rung: usize,
    /// A promotion whose piece the tutor has asked for.
    promoting: Option<Move>,
}

impl Attempt {
    pub fn new(step: Arc<Step>) -> Self {
        let (exercise, view) = (step.exercise.duplicate(), step.setting.view);
        Self { step, exercise, earlier: Vec::new(), view, ended: false, hints: 0, rung: 0, promoting: None }
    }

    pub fn step(&self) -> &Arc<Step> {
        &self.step
    }

    pub fn position(&self) -> Position {
        self.exercise.position()
    }

    pub fn has_ended(&self) -> bool {
        self.ended
    }

    pub fn hints_used(&self) -> usize {
        self.hints
    }

    pub fn flip(&mut self) {
        self.view = !self.view;
    }

    /// Whether the board still stands as the teacher set it.
    fn unmoved(&self) -> bool {
        self.position().board() == self.step.position().board()
    }

    /// Whether the line is the text of one of the step's options, or the piece that a promotion
    /// waits for, and so an answer even if it is also a command.
    pub fn claims(&self, line: &str, context: &Context) -> bool {
        !self.ended
            && (self.exercise.claims(line, context) || completed(self.promoting, line, context).is_some())
    }

    /// Grades a line. Call it only until the step has ended.
    pub fn answer(&mut self, line: &str, context: &Context) -> Reply {
        let before = self.exercise.duplicate();
        let mut reply = self.hear(&*before, line, context);
        let still_waits = reply.verdict == Verdict::Unclear && before.position() == self.position();
        self.promoting = reply.promoting.or(self.promoting.filter(|_| still_waits));
        if let Some(m) = reply.read.filter(|_| reply.verdict == Verdict::Right) {
            reply.message = reply.message.then(before.afterthought(m, context));
        }
        self.add_feedback(&mut reply, context);
        if reply.ended || reply.verdict == Verdict::Continue || before.diagram() != self.exercise.diagram() {
            self.earlier.push(before);
            self.rung = 0;
        }
        self.ended = reply.ended;
        reply.diagrams = reply.diagrams.into_iter().map(|diagram| self.facing(diagram)).collect();
        reply
    }

    /// A line that cannot be read as it stands is read without its asides, and then with its slips
    /// mended. The last is a guess, so it is never held against the learner.
    fn hear(&mut self, before: &dyn Exercise, line: &str, context: &Context) -> Reply {
        let waiting = self.promoting;
        let put = |exercise: &mut dyn Exercise, line: &str| {
            let completed = completed(waiting, line, context).map(|m| m.to_string());
            exercise.answer(completed.as_deref().unwrap_or(line), context)
        };
        let as_typed = put(&mut *self.exercise, line);
        if as_typed.verdict != Verdict::Unclear || as_typed.promoting.is_some() {
            return as_typed;
        }
        let plain = typed::unstretched(&typed::without_asides(line, context.lang), context.lang);
        let mended = typed::respelt(&plain, context.lang);
        for (reading, source, is_guess) in [(&plain, line, false), (&mended, &plain, true)] {
            if reading.is_empty() || reading == source {
                continue;
            }
            let mut exercise = before.duplicate();
            let reply = put(&mut *exercise, reading);
            if is_guess && reply.verdict.is_mistake() {
                return Reply { message: msg!("retype", word = reading.as_str()), ..as_typed };
            } else if reply.verdict != Verdict::Unclear || reply.promoting.is_some() {
                self.exercise = exercise;
                return reply;
            }
        }
        as_typed
    }

    fn add_feedback(&self, reply: &mut Reply, context: &Context) {
        let foreseen = self
            .step
            .feedback
            .iter()
            .filter(|feedback| feedback.mistakes.iter().all(|mistake| reply.meanings.contains(mistake)));
        let text: Text = foreseen.map(|feedback| feedback.text.clone()).collect();
        if text.is_empty() {
            if reply.verdict.is_mistake() && !self.exercise.knows_why() {
                let hint = self.step.hints.iter().cloned().chain(self.exercise.hints(context)).next();
                reply.message = std::mem::take(&mut reply.message).then(hint);
            }
        } else if reply.unforeseen {
            let reason = Reason::new("foreseen", text).blame(reply.read.map(|m| m.from));
            *reply = Reply { read: reply.read, ..Reply::wrong(reason) };
        } else if reply.verdict.is_mistake() || reply.partial {
            reply.message = std::mem::take(&mut reply.message).then(text);
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Takes back the last move, or else the last line that changed anything. Hints stay counted.
    pub fn undo(&mut self) -> bool {
        let back = self.exercise.before_last_move();
        if back.as_ref().is_some_and(|back| back.before_last_move().is_none()) {
            self.earlier.clear();
        }
        let Some(earlier) = back.or_else(|| self.earlier.pop()) else {
            return false;
        };
        (self.exercise, self.ended, self.rung, self.promoting) = (earlier, false, 0, None);
        true
    }

    pub fn restart(&mut self) {
        while self.undo() {}
        self.promoting = None;
    }
}

/// The promotion that is `waiting` for its piece, if the line names one.
fn completed(waiting: Option<Move>, line: &str, context: &Context) -> Option<Move> {
    Some(waiting?.promoting(typed::promotion(line, context.lang)?))
}
