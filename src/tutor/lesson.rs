//! A lesson, step by step, and its summary.

use std::mem::replace;
use std::ops::Range;
use std::sync::Arc;

use super::command::{BACK, EXPLORE, FREE, RESTART, SKIP, UNDO};
use super::{Asking, Command, Conversation, Outcome, Request, Turn, Unread};
use crate::chess::Position;
use crate::exercise::{Attempt, Context, Posed, Step, Verdict, typed};
use crate::lesson::Lesson;
use crate::progress::{Event, Millis, Origin, Skill, StepKey, Work};
use crate::search::Budget;
use crate::text::{Block, Diagram, Text, Tone, Word, msg};

/// How a lesson is to be taken.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// The index of the step to start at.
    pub start: usize,
    /// Only that step, for a teacher to try.
    pub only: bool,
    /// One try for each exercise and no hints, with the results at the end.
    pub test: bool,
    /// What the learner made of each step before, when they are resuming.
    pub earlier: Vec<Option<Outcome>>,
    /// What they had done on the first step.
    pub work: Work,
}

pub struct Studying {
    lesson: Arc<Lesson>,
    steps: Range<usize>,
    at: usize,
    test: bool,
    asking: Asking,
    /// The best that the learner has made of each step.
    outcomes: Vec<Option<Outcome>>,
    /// In a test, what was wrong with each missed answer.
    corrections: Vec<(usize, Text)>,
    /// The step that `restart` left, until the learner has begun on another exercise.
    before_restart: Option<(usize, Asking)>,
}

impl Studying {
    /// The lesson must have a step at `plan.start`.
    pub fn new(lesson: Arc<Lesson>, plan: Plan, now: Millis, context: &Context) -> Result<Self, Text> {
        let Plan { start: at, only, test, earlier: mut outcomes, work } = plan;
        let mut asking = Asking::new(prove(&lesson.steps[at])?, origin(&lesson, test), now);
        asking.take_up(work, context);
        let steps = if only { at..at + 1 } else { 0..lesson.steps.len() };
        outcomes.resize(lesson.steps.len(), None);
        // A test that is resumed still ends with the answers to what was missed before.
        let missed = (0..at).filter(|&at| test && outcomes[at] == Some(Outcome::Missed));
        let corrections = missed.map(|at| (at, Text::default())).collect();
        Ok(Self { lesson, steps, at, test, asking, outcomes, corrections, before_restart: None })
    }

    /// Gives the step that is left, as it stood.
    fn go_to(&mut self, at: usize, turn: &mut Turn) -> Option<(usize, Asking)> {
        match prove(&self.lesson.steps[at]) {
            Ok(step) => {
                Some(self.take(at, Asking::new(step, origin(&self.lesson, self.test), turn.now), turn))
            }
            Err(why) => {
                turn.verdict(Tone::Unsure, why);
                turn.request(Request::Leave);
                None
            }
        }
    }

    fn take(&mut self, at: usize, asking: Asking, turn: &mut Turn) -> (usize, Asking) {
        let left = (replace(&mut self.at, at), replace(&mut self.asking, asking));
        self.show(turn);
        left
    }

    fn advance(&mut self, turn: &mut Turn) {
        if self.at + 1 >= self.steps.end {
            return self.finish(turn);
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

    fn restart(&mut self, turn: &mut Turn) {
        let way_back = self.before_restart.as_ref().map_or(self.at, |(at, _)| *at);
        let undo = msg!("lesson-restart-undo", step = way_back + 1).when(way_back != self.steps.start);
        turn.say(Block::Note, msg!("lesson-restarted").then(undo));
        let left = self.go_to(self.steps.start, turn).filter(|(at, _)| *at != self.steps.start);
        self.before_restart = self.before_restart.take().or(left);
    }

    fn bookmark(&self, at: usize, turn: &mut Turn) {
        turn.events.push(Event::Reached {
            lesson: self.lesson.id.clone(),
            step: self.lesson.steps.get(at).map(StepKey::of),
            work: if at == self.at { self.asking.work() } else { Work::default() },
        });
    }

    /// Notes the outcome if the step has just ended, and goes on, after a pause if there is something to read.
    fn settle(&mut self, pause: bool, turn: &mut Turn) {
        if self.asking.step().kind.asks && self.asking.has_begun() {
            self.before_restart = None;
        }
        let Some(outcome) = self.asking.outcome() else {
            return self.bookmark(self.at, turn);
        };
        self.outcomes[self.at] = self.outcomes[self.at].max(Some(outcome));
        if self.test && outcome == Outcome::Missed && self.asking.step().kind.asks {
            let mistake = self.asking.replies().last().filter(|reply| reply.verdict.is_mistake());
            self.corrections
                .push((self.at, mistake.map_or_else(|| msg!("test-skipped"), |reply| reply.message.clone())));
        }
        let step = self.asking.step();
        if pause && turn.patient && !self.test && (step.kind.asks || step.after.is_some()) {
            self.bookmark(self.at + 1, turn);
            self.asking.remind(turn);
        } else {
            self.advance(turn);
        }
    }

    /// The next exercise, if `line` is a good answer to it: typed ahead, or pasted.
    fn answered_ahead(&self, line: &str, turn: &Turn) -> Option<usize> {
        let next = (self.at + 1..self.steps.end).find(|&at| self.lesson.steps[at].kind.asks)?;
        let verdict = Attempt::new(prove(&self.lesson.steps[next]).ok()?).answer(line, &turn.context).verdict;
        (!self.test && matches!(verdict, Verdict::Right | Verdict::Continue)).then_some(next)
    }

    fn exercises(&self) -> impl Iterator<Item = (&Posed, Option<Outcome>)> {
        self.steps
            .clone()
            .map(|at| (&self.lesson.steps[at], self.outcomes[at]))
            .filter(|(step, _)| step.kind.asks)
    }

    fn finish(&mut self, turn: &mut Turn) {
        self.bookmark(self.steps.end, turn);
        let count = |least| self.exercises().filter(|&(_, outcome)| outcome >= Some(least)).count();
        let (total, solved, first) =
            (self.exercises().count(), count(Outcome::Solved), count(Outcome::FirstTry));
        turn.say(Block::Heading, msg!("lesson-over", title = self.lesson.title.clone()));
        turn.say(
            Block::Prose,
            msg!("lesson-summary", solved = solved, total = total, first = first).when(total > 0),
        );
        for (at, why) in std::mem::take(&mut self.corrections) {
            let solution =
                prove(&self.lesson.steps[at]).ok().and_then(|it| Attempt::new(it).play_out(&turn.context));
            let answer = solution.map(|(answer, _)| msg!("hint-answer", answer = answer));
            turn.verdict(Tone::Wrong, msg!("test-step", step = at + 1).then(why).then(answer));
        }
        let skill = self.lesson.drill.as_deref().and_then(Skill::parse);
        turn.say(Block::Note, skill.map(|skill| msg!("lesson-drill", topic = skill.words())));
        if self.steps.len() < self.lesson.steps.len() {
            return turn.request(Request::Leave);
        }
        let covers = |keep: fn(Option<Outcome>) -> bool| {
            self.exercises()
                .filter(|&(_, outcome)| keep(outcome))
                .filter_map(|(step, _)| step.covers().map(str::to_owned))
                .collect()
        };
        turn.request(Request::Onward {
            covered: covers(|_| true),
            missed: covers(|outcome| outcome < Some(Outcome::FirstTry)),
        });
    }
}

/// On a budget that Ctrl-C does not stop, since the lesson cannot go on without it.
fn prove(step: &Posed) -> Result<Arc<Step>, Text> {
    step.prove(&Budget::default())
}

fn origin(lesson: &Lesson, test: bool) -> Origin {
    if test { Origin::Test(lesson.id.clone()) } else { Origin::Lesson(lesson.id.clone()) }
}

impl Conversation for Studying {
    fn show(&mut self, turn: &mut Turn) {
        self.bookmark(self.at + usize::from(self.asking.outcome().is_some()), turn);
        turn.say(
            Block::Heading,
            msg!(
                "lesson-heading",
                title = self.lesson.title.clone(),
                step = self.at + 1,
                steps = self.lesson.steps.len()
            ),
        );
        self.asking.show(turn);
    }

    fn remind(&self, turn: &mut Turn) {
        self.asking.remind(turn);
    }

    fn prompt(&self) -> Text {
        format!("{}/{}", self.at + 1, self.lesson.steps.len()).into()
    }

    fn hear(&mut self, line: &str, turn: &mut Turn) -> Result<(), Unread> {
        let paused = self.asking.outcome().is_some();
        let heard = if paused { Err(Unread(Text::default())) } else { self.asking.hear(line, turn) };
        let Err(unread) = heard else {
            self.settle(true, turn);
            return Ok(());
        };
        let waits_for_enter = paused || !self.asking.step().kind.asks;
        if let Some(next) =
            (waits_for_enter && turn.typed_ahead).then(|| self.answered_ahead(line, turn)).flatten()
        {
            for _ in self.at..next {
                self.advance(turn);
            }
            if self.at == next {
                return self.hear(line, turn);
            }
        }
        if !paused {
            return Err(unread);
        }
        // A question that the learner has not seen yet cannot be answered, wrongly or by luck.
        let goes_on = line.trim().is_empty() || Word("word-go-on").is(&typed::bare(line), turn.context.lang);
        turn.say(Block::Note, msg!("lesson-not-counted", typed = line.trim()).when(!goes_on));
        self.advance(turn);
        Ok(())
    }

    fn claims(&self, line: &str, context: &Context) -> bool {
        self.asking.claims(line, context)
    }

    fn commands(&self) -> Vec<Command> {
        self.asking.commands().into_iter().chain((!self.test).then_some(BACK)).collect()
    }

    fn obey(&mut self, command: Command, rest: &str, turn: &mut Turn) {
        let was_over = self.asking.outcome().is_some();
        match command {
            BACK if self.at == self.steps.start => {
                turn.verdict(Tone::Unsure, msg!("lesson-at-start"));
                self.remind(turn);
            }
            BACK => _ = self.go_to(self.at - 1, turn),
            RESTART if !self.asking.has_begun() => self.restart(turn),
            UNDO if let Some((at, asking)) = self.before_restart.take() => {
                turn.say(Block::Note, msg!("lesson-restart-undone"));
                self.take(at, asking, turn);
            }
            _ => {
                self.asking.obey(command, rest, turn);
                if command == SKIP || command == RESTART || !was_over {
                    self.settle(command != SKIP, turn);
                }
            }
        }
    }

    fn board(&self) -> Option<(Diagram, Position)> {
        Some(self.asking.board())
    }

    fn uses_notation(&self) -> bool {
        self.lesson.notation
    }

    fn forbids(&self, command: Command) -> bool {
        self.test && [EXPLORE, FREE].contains(&command)
    }

    fn flip(&mut self) {
        self.asking.flip();
    }
}
