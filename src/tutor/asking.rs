//! One question put to the learner, as lessons, drills and reviews all put it.

use std::sync::Arc;

use super::command::{HINT, RESTART, SKIP, SOLUTION, UNDO, WHY};
use super::{Command, Turn, Unread};
use crate::chess::Position;
use crate::exercise::{Attempt, Reply, Step, Verdict};
use crate::progress::{Answered, Event, Millis, Origin};
use crate::text::{Block, Diagram, Text, Tone, msg};

/// How a question ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    /// Skipped, or its solution was shown, or its one try was wrong.
    Missed,
    /// Solved, with a mistake or a hint.
    Solved,
    FirstTry,
}

pub struct Asking {
    attempt: Attempt,
    origin: Origin,
    blindfold: bool,
    /// When the question was put or last answered.
    since: Millis,
    /// The replies to every answer so far.
    replies: Vec<Reply>,
    outcome: Option<Outcome>,
}

impl Asking {
    pub fn new(step: Arc<Step>, origin: Origin, now: Millis) -> Self {
        Self {
            attempt: Attempt::new(step),
            origin,
            blindfold: false,
            since: now,
            replies: Vec::new(),
            outcome: None,
        }
    }

    /// The same question, with the pieces listed and never drawn.
    pub fn blindfold(self, blindfold: bool) -> Self {
        Self { blindfold, ..self }
    }

    pub fn step(&self) -> &Arc<Step> {
        self.attempt.step()
    }

    /// `None` until the question is over.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn replies(&self) -> &[Reply] {
        &self.replies
    }

    /// One try and no hints, with the verdict kept for the end.
    fn is_test(&self) -> bool {
        matches!(self.origin, Origin::Test(_))
    }

    fn seen(&self, diagram: Diagram) -> Diagram {
        Diagram { blindfold: self.blindfold, ..diagram }
    }

    pub fn board(&self) -> (Diagram, Position) {
        (self.seen(self.attempt.diagram()), self.attempt.position())
    }

    pub fn flip(&mut self) {
        self.attempt.flip();
    }

    pub fn show(&self, turn: &mut Turn) {
        turn.say(Block::Prose, self.step().text.clone());
        self.show_board(turn);
        self.remind(turn);
    }

    fn show_board(&self, turn: &mut Turn) {
        turn.draw(self.attempt.shows_board().then(|| self.board().0));
        turn.say(Block::Note, self.attempt.facts().when(self.outcome.is_none()));
    }

    pub fn remind(&self, turn: &mut Turn) {
        match self.outcome {
            None => turn.ask(self.attempt.question()),
            Some(_) => turn.blocks.push(Block::Question { ask: Text::default(), how: msg!("how-enter") }),
        }
    }

    /// Grades a line. Unless that ends the question, the question is put again.
    pub fn hear(&mut self, line: &str, turn: &mut Turn) -> Result<(), Unread> {
        if line.trim().is_empty() && self.step().kind.asks {
            self.remind(turn);
            return Ok(());
        }
        let mut reply = self.attempt.answer(line, &turn.context);
        if reply.verdict == Verdict::Unclear {
            return Err(Unread(reply.text()));
        }
        reply.diagrams = reply.diagrams.into_iter().map(|diagram| self.seen(diagram)).collect();
        if self.is_test() && reply.verdict.is_mistake() {
            self.outcome = Some(Outcome::Missed);
        } else if reply.ended {
            let clean = self.attempt.mistakes() + self.attempt.hints_used() == 0;
            self.outcome = Some(if clean { Outcome::FirstTry } else { Outcome::Solved });
        }
        if self.step().kind.asks {
            self.record(line, &reply, turn);
            self.tell(&reply, turn);
        }
        if self.outcome.is_some() && !self.is_test() {
            turn.say(Block::Prose, self.step().after.clone());
        }
        Ok(())
    }

    fn record(&mut self, line: &str, reply: &Reply, turn: &mut Turn) {
        turn.events.push(Event::Answered(Box::new(Answered {
            origin: self.origin.clone(),
            step: Arc::clone(self.step()),
            typed: line.trim().to_owned(),
            lang: turn.context.lang,
            reply: reply.clone(),
            hints: self.attempt.hints_used(),
            mistakes: self.attempt.mistakes(),
            took: (turn.now - self.since).max(0),
        })));
        self.since = turn.now;
        self.replies.push(reply.clone());
    }

    fn tell(&self, reply: &Reply, turn: &mut Turn) {
        if self.is_test() && self.outcome.is_some() {
            return turn.say(Block::Note, msg!("test-recorded"));
        }
        turn.reply(reply);
        if self.outcome.is_some() {
            return;
        }
        if reply.diagrams.last().is_some_and(|diagram| diagram.caption.is_some()) {
            turn.draw([self.board().0.caption(msg!("caption-taken-back"))]);
        } else if reply.verdict == Verdict::Continue && !reply.partial && reply.diagrams.is_empty() {
            self.show_board(turn);
        }
        let stuck =
            reply.verdict.is_mistake() && self.attempt.mistakes() == 2 && self.attempt.hints_used() == 0;
        turn.say(Block::Note, msg!("asking-stuck").when(stuck));
        self.remind(turn);
    }

    pub fn commands(&self) -> Vec<Command> {
        if self.is_test() { vec![SKIP] } else { vec![HINT, WHY, SOLUTION, UNDO, RESTART, SKIP] }
    }

    /// Carries out one of [`Asking::commands`]. `skip` and `solution` end the question.
    pub fn obey(&mut self, command: Command, rest: &str, turn: &mut Turn) {
        let open = self.outcome.is_none() && self.step().kind.asks;
        match command {
            SKIP => return self.give_up(turn),
            SOLUTION if open => return self.reveal(turn),
            HINT if open => turn.say(Block::Hint, self.attempt.hint(&turn.context)),
            WHY => self.why(rest, turn),
            UNDO if open && self.attempt.undo() => self.show_board(turn),
            UNDO => turn.verdict(Tone::Unsure, msg!("asking-nothing-to-undo")),
            RESTART => {
                self.attempt.restart();
                self.outcome = None;
                self.show_board(turn);
            }
            _ => turn.verdict(Tone::Unsure, msg!("explain-no-question")),
        }
        self.remind(turn);
    }

    /// Whether `restart` would change anything.
    pub fn has_begun(&self) -> bool {
        self.attempt.can_undo() || self.outcome.is_some()
    }

    /// With nothing after it, `why` repeats the last reply.
    fn why(&mut self, query: &str, turn: &mut Turn) {
        let query = query.trim_end_matches('?');
        if !query.is_empty() {
            let (text, diagram) = self.attempt.why(query, &turn.context);
            turn.say(Block::Prose, text);
            turn.draw(diagram.map(|diagram| self.seen(diagram)));
        } else if let Some(reply) = self.replies.last() {
            turn.reply(reply);
        } else {
            turn.verdict(Tone::Unsure, msg!("asking-why-what"));
        }
    }

    fn give_up(&mut self, turn: &mut Turn) {
        if self.outcome.is_none() && self.step().kind.asks {
            turn.events.push(Event::GaveUp { origin: self.origin.clone(), step: Arc::clone(self.step()) });
        }
        self.outcome.get_or_insert(Outcome::Missed);
    }

    fn reveal(&mut self, turn: &mut Turn) {
        match self.attempt.play_out(&turn.context) {
            Some((answer, reply)) => {
                turn.say(Block::Hint, Text::Lines(vec![msg!("hint-answer", answer = answer), reply.text()]));
                turn.draw(reply.diagrams.into_iter().map(|diagram| self.seen(diagram)));
            }
            None => turn.say(Block::Hint, msg!("undecided")),
        }
        turn.say(Block::Prose, self.step().after.clone());
        self.give_up(turn);
    }
}
