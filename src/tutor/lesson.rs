//! A lesson, step by step, and its summary.

use std::ops::Range;
use std::sync::Arc;

use super::command::{BACK, EXPLORE, FREE, RESTART, SKIP};
use super::{Asking, Command, Conversation, Outcome, Request, Turn, Unread};
use crate::chess::Position;
use crate::exercise::{Attempt, Context, Step, Verdict, typed};
use crate::lesson::Lesson;
use crate::progress::{Event, Millis, Origin, Skill, Work};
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
}

impl Studying {
    /// `None` if the lesson has no step at `plan.start`.
    pub fn new(lesson: Arc<Lesson>, plan: Plan, now: Millis, context: &Context) -> Option<Self> {
        let mut asking =
            Asking::new(Arc::clone(lesson.steps.get(plan.start)?), origin(&lesson, plan.test), now);
        asking.take_up(plan.work, context);
        let steps = if plan.only { plan.start..plan.start + 1 } else { 0..lesson.steps.len() };
        let mut outcomes = plan.earlier;
        outcomes.resize(lesson.steps.len(), None);
        // A test that is resumed still ends with the answers to what was missed before.
        let missed = (0..plan.start).filter(|&at| plan.test && outcomes[at] == Some(Outcome::Missed));
        let corrections = missed.map(|at| (at, Text::default())).collect();
        Some(Self { lesson, steps, at: plan.start, test: plan.test, asking, outcomes, corrections })
    }

    fn go_to(&mut self, at: usize, turn: &mut Turn) {
        self.at = at;
        self.asking =
            Asking::new(Arc::clone(&self.lesson.steps[at]), origin(&self.lesson, self.test), turn.now);
        self.show(turn);
    }

    fn is_last(&self) -> bool {
        self.at + 1 >= self.steps.end
    }

    fn advance(&mut self, turn: &mut Turn) {
        if self.is_last() { self.finish(turn) } else { self.go_to(self.at + 1, turn) }
    }

    fn bookmark(&self, at: usize, turn: &mut Turn) {
        turn.events.push(Event::Reached {
            lesson: self.lesson.id.clone(),
            step: self.lesson.steps.get(at).cloned(),
            work: if at == self.at { self.asking.work() } else { Work::default() },
        });
    }

    /// Notes the outcome if the step has just ended, and goes on, after a pause if there is something to read.
    fn settle(&mut self, pause: bool, turn: &mut Turn) {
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
        let verdict = Attempt::new(Arc::clone(&self.lesson.steps[next])).answer(line, &turn.context).verdict;
        (!self.test && matches!(verdict, Verdict::Right | Verdict::Continue)).then_some(next)
    }

    fn exercises(&self) -> impl Iterator<Item = (&Arc<Step>, Option<Outcome>)> {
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
            let solution = Attempt::new(Arc::clone(&self.lesson.steps[at])).play_out(&turn.context);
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
                .filter_map(|(step, _)| step.covers.clone())
                .collect()
        };
        turn.request(Request::Onward {
            covered: covers(|_| true),
            missed: covers(|outcome| outcome < Some(Outcome::FirstTry)),
        });
    }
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
            while self.at < next {
                self.advance(turn);
            }
            return self.hear(line, turn);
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
            BACK => self.go_to(self.at - 1, turn),
            RESTART if !self.asking.has_begun() => {
                turn.say(Block::Note, msg!("lesson-restarted"));
                self.go_to(self.steps.start, turn);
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
