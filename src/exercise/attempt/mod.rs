//! One learner's go at one step: the one path by which every answer is graded.

mod bare_square;
mod expected;
mod finish;
mod help;
#[cfg(test)]
mod tests;
mod view;

pub use help::Solution;

use std::sync::Arc;

use super::{Context, Exercise, Finding, Idea, PendingPromotion, Reason, Reply, Step, Verdict, typed};
use crate::chess::{Move, Position, Side};
use crate::exercise::Code;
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
    promotion: PendingPromotion,
    guesses_spelling: bool,
}

impl Attempt {
    pub fn new(step: Arc<Step>) -> Self {
        let exercise = step.exercise.duplicate();
        let view = step.setting.view;
        Self {
            step,
            exercise,
            earlier: Vec::new(),
            view,
            ended: false,
            hints: 0,
            rung: 0,
            promotion: PendingPromotion::default(),
            guesses_spelling: true,
        }
    }

    /// From now on a misspelt answer is always asked for again. Usually that happens only if the likely answer
    /// is wrong, which in a test would be a free try.
    pub fn never_guess_spelling(&mut self) {
        self.guesses_spelling = false;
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

    /// The tactic that the step turns on, if it has one.
    pub fn idea(&self, context: &Context) -> Option<Idea> {
        self.step.exercise.idea(context)
    }

    /// The moves that are worth trying, to find every right one.
    pub fn contenders(&self, context: &Context) -> Vec<Move> {
        self.exercise.contenders(context)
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
            && (self.exercise.claims(line, context)
                || self.promotion.completed_by(line, context.lang).is_some())
    }

    /// Grades a line. Call it only until the step has ended.
    pub fn answer(&mut self, line: &str, context: &Context) -> Reply {
        let before = self.exercise.duplicate();
        let mut reply = self.hear(&*before, line, context);
        if reply.finding != Finding::Unclear || before.position() != self.position() {
            self.promotion = reply.promotion();
        }
        if let Some(m) = reply.read.filter(|_| reply.verdict() == Verdict::Right) {
            reply.message = reply.message.then(before.afterthought(m, context));
        }
        self.add_feedback(&mut reply, context);
        if reply.verdict() == Verdict::Wrong {
            reply.missed = self.idea(context);
        }
        if reply.ended
            || reply.verdict() == Verdict::Continue && !reply.wants_another()
            || before.diagram() != self.exercise.diagram()
        {
            self.earlier.push(before);
            self.rung = 0;
        }
        self.ended = reply.ended;
        // The moves that stay are those that lead to the board as it now stands.
        let board = *self.position().board();
        let stays = reply.played.iter().rposition(|ply| !ply.taken_back && *ply.after().board() == board);
        reply.played.iter_mut().skip(stays.map_or(0, |last| last + 1)).for_each(|ply| ply.taken_back = true);
        reply.diagrams = reply.diagrams.into_iter().map(|diagram| self.facing(diagram)).collect();
        reply
    }

    /// A line that cannot be read as it stands is read without its asides, and then with its slips
    /// mended. The last is a guess, so it is never held against the learner.
    fn hear(&mut self, before: &dyn Exercise, line: &str, context: &Context) -> Reply {
        let promotion = self.promotion;
        let put = |exercise: &mut dyn Exercise, line: &str| {
            let line = promotion.complete(line, context.lang);
            exercise.answer(&bare_square::as_move(before, &line).unwrap_or(line), context)
        };
        let as_typed = put(&mut *self.exercise, line);
        if as_typed.finding != Finding::Unclear {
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
            let is_refused = if self.guesses_spelling {
                reply.verdict().is_mistake()
            } else {
                reply.finding != Finding::Unclear
            };
            if is_guess && is_refused {
                return Reply { message: msg!("retype", word = reading.as_str()), ..as_typed };
            } else if reply.finding != Finding::Unclear {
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
            if reply.verdict().is_mistake() && !self.exercise.knows_why() {
                let hint = self.step.hints.iter().cloned().chain(self.exercise.hints(None, context)).next();
                reply.message = std::mem::take(&mut reply.message).then(hint);
            }
        } else if reply.finding == Finding::Unforeseen {
            let reason = Reason::new(Code::Foreseen, text).blame(reply.read.map(|m| m.from));
            *reply =
                Reply { read: reply.read, played: std::mem::take(&mut reply.played), ..Reply::wrong(reason) };
        } else if reply.verdict().is_mistake() || reply.is_partial() {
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
        self.exercise = earlier;
        self.ended = false;
        self.rung = 0;
        self.promotion = PendingPromotion::default();
        true
    }

    pub fn restart(&mut self) {
        while self.undo() {}
        self.promotion = PendingPromotion::default();
    }
}
