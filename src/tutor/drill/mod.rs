//! A run of questions, one after another, and its summary. Drills and the review both are one.

mod level;
mod pattern;
mod practice;
mod score;

use std::sync::Arc;

pub use level::DrillLevel;
pub use practice::Practice;

use super::command::{LEAVE, RESTART, SKIP};
use super::{Asking, Command, Conversation, Gauge, Outcome, Request, Turn, Unread};
use crate::chess::Position;
use crate::exercise::{Context, Question, Step};
use crate::progress::{Millis, Origin};
use crate::text::{Block, Diagram, Text, Tone, msg};
use score::RunScore;

pub struct NextQuestion {
    pub step: Arc<Step>,
    pub origin: Origin,
    /// A note above the question, such as why it is there. It may be empty.
    pub why: Text,
}

/// Where a run's questions come from.
pub trait Questions {
    fn title(&self) -> Text;

    /// How many there will be, unless they are endless.
    fn total(&self) -> Option<usize>;

    /// The next one. `None` ends the run.
    fn next(&mut self, turn: &mut Turn) -> Option<NextQuestion>;

    /// Whether the summary says how long a question took.
    fn is_timed(&self) -> bool {
        false
    }

    /// Hears how the last question went.
    fn finished(&mut self, _outcome: Outcome, _turn: &mut Turn) {}

    /// Adds to the summary of a run with so many questions right at the first try.
    fn concluded(&mut self, _right: usize, _turn: &mut Turn) {}
}

#[derive(Clone, Copy, Debug, Default)]
pub struct RunOptions {
    /// The length of a sprint. Without it there is no clock.
    pub seconds: Option<u64>,
    pub blindfold: bool,
    /// Whether the learner has yet to meet notation.
    pub in_words: bool,
}

pub struct Run<Q> {
    questions: Q,
    options: RunOptions,
    /// The question on the screen, until the run is over.
    current: Option<Current>,
    asked: usize,
    /// When the first question was put. At a terminal, a sprint waits for Enter.
    started: Option<Millis>,
    score: RunScore,
}

struct Current {
    asking: Asking,
    why: Text,
    since: Millis,
}

impl<Q: Questions> Run<Q> {
    pub fn new(questions: Q, options: RunOptions) -> Self {
        Self { questions, options, current: None, asked: 0, started: None, score: RunScore::default() }
    }

    pub fn in_words(self, in_words: bool) -> Self {
        Self { options: RunOptions { in_words, ..self.options }, ..self }
    }

    /// What is left of a sprint.
    fn time_left(&self, now: Millis) -> Option<Millis> {
        Some(self.deadline()? - now)
    }

    fn deadline(&self) -> Option<Millis> {
        Some(self.started? + self.options.seconds? as Millis * 1000)
    }

    fn clock(&self, now: Millis) -> Option<Text> {
        let seconds = (self.time_left(now)?.max(0) + 999) / 1000;
        Some(msg!("drill-clock", seconds = seconds, right = self.score.right()))
    }

    /// In a sprint, says above the repeated question that it can no longer score.
    fn urge_on(&self, turn: &mut Turn) {
        let Some(clock) = self.clock(turn.now) else { return };
        turn.before_question(Block::Note(msg!("drill-cannot-score").then(clock)));
    }

    /// Ends a sprint whose time has run out, and says whether it did.
    fn end_if_late(&mut self, turn: &mut Turn) -> bool {
        let is_late = self.time_left(turn.now).is_some_and(|left| left <= 0);
        if is_late {
            turn.verdict(Tone::Unsure, msg!("drill-time-up"));
            self.leave(turn);
        }
        is_late
    }

    fn is_last(&self) -> bool {
        self.questions.total().is_some_and(|total| self.asked >= total)
    }

    fn start(&mut self, turn: &mut Turn) {
        self.started = Some(turn.now);
        self.advance(turn);
    }

    fn advance(&mut self, turn: &mut Turn) {
        let item = if self.is_last() { None } else { self.questions.next(turn) };
        let Some(NextQuestion { step, origin, why }) = item else { return self.leave(turn) };
        let asking = Asking::new(step, origin, turn.now)
            .blindfold(self.options.blindfold)
            .hurried(self.options.seconds.is_some());
        self.current = Some(Current { asking, why, since: turn.now });
        self.asked += 1;
        self.show(turn);
    }

    /// Counts the question if it has just ended, and goes on: at once, or when a `pause` is wanted, after Enter.
    fn settle(&mut self, pause: bool, turn: &mut Turn) {
        let Some(Current { asking, since, .. }) = &self.current else { return };
        let Some(outcome) = asking.outcome() else { return };
        self.score.count(asking, outcome, turn.now - since);
        self.questions.finished(outcome, turn);
        if pause && turn.interactive && self.options.seconds.is_none() {
            asking.remind(turn);
        } else {
            // Against the clock, the last question's board would only be mistaken for the next one's.
            let sprinting = self.options.seconds.is_some();
            turn.blocks.retain(|block| !(sprinting && matches!(block, Block::Board(_))));
            self.advance(turn);
        }
    }

    fn leave(&mut self, turn: &mut Turn) {
        self.close(turn);
        turn.request(Request::Leave);
    }

    fn asking(&mut self) -> Option<&mut Asking> {
        self.current.as_mut().map(|current| &mut current.asking)
    }
}

impl<Q: Questions> Conversation for Run<Q> {
    fn show(&mut self, turn: &mut Turn) {
        match (self.started, self.options.seconds) {
            (None, Some(seconds)) if turn.interactive => {
                turn.say(Block::Heading, self.questions.title());
                turn.say(Block::Prose, msg!("drill-ready", seconds = seconds));
                return self.remind(turn);
            }
            (None, _) => return self.start(turn),
            (Some(_), _) => {}
        }
        let Some(Current { asking, why, .. }) = &self.current else { return };
        let title = self.questions.title();
        let number = self.asked;
        let heading = match self.questions.total() {
            Some(total) => msg!("lesson-heading", title = title, step = number, steps = total),
            None => msg!("drill-heading", title = title, number = number),
        };
        turn.say(Block::Heading, heading);
        turn.say(Block::Note, why.clone().then(self.clock(turn.now)));
        asking.show(turn);
    }

    fn question(&self) -> Question {
        self.current.as_ref().map_or_else(Question::go_on, |current| current.asking.question())
    }

    fn gauge(&self) -> Gauge {
        let step = self.questions.total().map(|total| (self.asked.max(1), total));
        Gauge { step, deadline: self.deadline(), ..Gauge::default() }
    }

    fn prompt(&self) -> Text {
        let total = self.questions.total().map(|total| format!("/{total}")).unwrap_or_default();
        format!("{}{total}", self.asked.max(1)).into()
    }

    fn hear(&mut self, line: &str, turn: &mut Turn) -> Result<(), Unread> {
        if self.started.is_none() {
            self.start(turn);
            return Ok(());
        } else if self.end_if_late(turn) {
            return Ok(());
        }
        let Some(asking) = self.asking() else { return Ok(()) };
        if asking.outcome().is_none() {
            let before = asking.work().mistakes;
            asking.hear(line, turn)?;
            if asking.work().mistakes > before && asking.outcome().is_none() {
                self.urge_on(turn);
            }
            self.settle(true, turn);
        } else {
            // A question that the learner has not seen yet cannot be answered wrongly.
            turn.say(
                Block::Note,
                msg!("drill-not-counted", typed = line.trim()).when(!line.trim().is_empty()),
            );
            self.advance(turn);
        }
        Ok(())
    }

    fn claims(&self, line: &str, context: &Context) -> bool {
        self.current.as_ref().is_some_and(|current| current.asking.claims(line, context))
    }

    /// A question that is over has been counted, so it cannot be restarted.
    fn commands(&self) -> Vec<Command> {
        let asking = self.current.as_ref().map(|current| &current.asking);
        let is_over = asking.is_some_and(|asking| asking.outcome().is_some() || asking.is_finishing());
        let commands = asking.map(Asking::commands).unwrap_or_default().into_iter();
        commands.filter(|&command| !(is_over && command == RESTART)).chain([LEAVE]).collect()
    }

    fn obey(&mut self, command: Command, rest: &str, turn: &mut Turn) {
        if command == LEAVE {
            return self.leave(turn);
        }
        if self.end_if_late(turn) {
            return;
        }
        let Some(asking) = self.asking() else { return };
        let was_over = asking.outcome().is_some();
        asking.obey(command, rest, turn);
        if !was_over {
            self.settle(command != SKIP, turn);
        } else if command == SKIP {
            self.advance(turn);
        }
    }

    fn explain(&mut self, turn: &mut Turn) {
        match self.asking() {
            Some(asking) => asking.explain(turn),
            None => self.show(turn),
        }
    }

    fn uses_notation(&self) -> bool {
        !self.options.in_words
    }

    fn board(&self) -> Option<(Diagram, Position)> {
        self.current.as_ref().map(|current| current.asking.board())
    }

    fn flip(&mut self) {
        if let Some(asking) = self.asking() {
            asking.flip();
        }
    }

    fn close(&mut self, turn: &mut Turn) {
        let Some(Current { mut asking, since, .. }) = self.current.take() else { return };
        if asking.is_finishing() {
            asking.obey(SKIP, "", turn);
            self.score.count(&asking, asking.outcome().unwrap_or(Outcome::Solved), turn.now - since);
        }
        // A question left after a mistake was missed. One left untried was never really asked.
        if asking.outcome().is_none() && asking.replies().iter().any(|reply| reply.verdict().is_mistake()) {
            self.score.count(&asking, Outcome::Missed, turn.now - since);
        }
        turn.say(Block::Heading, msg!("lesson-over", title = self.questions.title()));
        self.score.tell(self.questions.is_timed(), turn);
        self.questions.concluded(self.score.right(), turn);
    }
}
