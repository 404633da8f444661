//! A lesson, step by step.

mod moving;
mod summary;
mod twins;

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::command::{BACK, RESTART, SKIP, UNDO};
use super::{Asking, Command, Conversation, Gauge, Outcome, Turn, Unread};
use crate::chess::Position;
use crate::exercise::{Attempt, Context, Question, Step, Verdict, WrittenStep, typed};
use crate::lesson::{self, Lesson};
use crate::progress::{Event, Millis, Origin, StepKey, Work};
use crate::search::Budget;
use crate::text::{Block, Diagram, Text, Tone, Word, msg};
use moving::Left;
use twins::Twins;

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
    left: Option<Left>,
    /// As [`Work::earlier_hints`].
    earlier_hints: BTreeMap<String, usize>,
    /// The twins that follow a miss of the present step.
    twins: Option<Twins>,
    /// The steps that were mastered on a twin.
    twinned: Vec<usize>,
    /// The step before which a daily sitting leaves the lesson for the next time.
    stop: Option<usize>,
}

impl Studying {
    /// The lesson must have a step at `plan.start`.
    pub fn new(lesson: Arc<Lesson>, plan: Plan, now: Millis, context: &Context) -> Result<Self, Text> {
        let Plan { start: at, only, test, earlier: mut outcomes, work } = plan;
        let mut asking = ask(&lesson, at, test, now)?;
        let earlier_hints = work.earlier_hints.clone();
        asking.take_up(work, context);
        let steps = if only { at..at + 1 } else { 0..lesson.steps.len() };
        outcomes.resize(lesson.steps.len(), None);
        // A test that is resumed still ends with the answers to what was missed before.
        let missed = (0..at).filter(|&at| test && outcomes[at].is_some_and(|its| !its.is_solved()));
        let corrections = missed.map(|at| (at, Text::default())).collect();
        Ok(Self {
            lesson,
            steps,
            at,
            test,
            asking,
            outcomes,
            corrections,
            left: None,
            earlier_hints,
            twins: None,
            twinned: Vec::new(),
            stop: None,
        })
    }

    /// Whether the exercise in view was solved before, and has not been begun again.
    fn is_revisited(&self) -> bool {
        let is_untouched = self.asking.step().kind.asks && !self.asking.has_begun();
        is_untouched && !self.test && self.outcomes[self.at] >= Some(Outcome::Solved)
    }

    fn bookmark(&self, at: usize, turn: &mut Turn) {
        let step = self.lesson.steps.get(at);
        let hints = step.and_then(|step| self.earlier_hints.get(&step.hash)).copied().unwrap_or(0);
        let work = if at == self.at { self.asking.work() } else { Work { hints, ..Work::default() } };
        turn.events.push(Event::Reached {
            lesson: self.lesson.id.clone(),
            step: step.map(StepKey::of),
            work: Work { earlier_hints: self.earlier_hints.clone(), ..work },
        });
    }

    /// Notes the outcome if the step has just ended, and goes on, after a pause if there is something to read.
    fn settle(&mut self, pause: bool, turn: &mut Turn) {
        if let Some(left) = &mut self.left {
            left.is_recent &= !(self.asking.step().kind.asks && self.asking.has_begun());
        }
        let Some(outcome) = self.asking.outcome() else {
            return self.bookmark(self.at + usize::from(self.asking.is_finishing()), turn);
        };
        // Only the first go at a step can be its first try.
        let is_new = self.outcomes[self.at] < Some(Outcome::FirstTry) && !self.twinned.contains(&self.at);
        let best =
            self.outcomes[self.at].map_or(outcome, |earlier| earlier.max(outcome.min(Outcome::Solved)));
        self.outcomes[self.at] = Some(best);
        if self.test && !outcome.is_solved() && self.asking.step().kind.asks {
            self.corrections.push((self.at, summary::correction(self.asking.replies().last())));
        }
        let step = self.asking.step();
        if pause && turn.interactive && !self.test && (step.kind.asks || step.after.is_some()) {
            let wants_twin = is_new
                && best < Outcome::FirstTry
                && step.kind.asks
                && step.covers().is_none()
                && self.steps.len() == self.lesson.steps.len();
            self.twins = wants_twin.then(|| Twins::after(&self.asking, turn)).flatten();
            self.bookmark(self.at + 1, turn);
            self.asking.remind(turn);
        } else {
            self.advance(turn);
        }
    }

    /// The next exercise, if `line` is a good answer to it: typed ahead, or pasted.
    fn answered_ahead(&self, line: &str, turn: &Turn) -> Option<usize> {
        let end = self.stop.unwrap_or(self.steps.end);
        let next = (self.at + 1..end).find(|&at| self.lesson.steps[at].kind.asks)?;
        let verdict =
            Attempt::new(prove(&self.lesson.steps[next]).ok()?).answer(line, &turn.context).verdict();
        (!self.test && matches!(verdict, Verdict::Right | Verdict::Continue)).then_some(next)
    }
}

/// On a budget that Ctrl-C does not stop, since the lesson cannot go on without it.
fn prove(step: &WrittenStep) -> Result<Arc<Step>, Text> {
    step.prove(&Budget::default())
}

fn ask(lesson: &Lesson, at: usize, test: bool, now: Millis) -> Result<Asking, Text> {
    let origin = if test { Origin::Test(lesson.id.clone()) } else { Origin::Lesson(lesson.id.clone()) };
    Ok(Asking::new(prove(&lesson.steps[at])?, origin, now).following(explanation(lesson, at)))
}

/// The explanation that the exercise at `at` follows.
fn explanation(lesson: &Lesson, at: usize) -> Option<WrittenStep> {
    lesson.steps[..at].iter().rfind(|step| !step.kind.asks).filter(|_| lesson.steps[at].kind.asks).cloned()
}

impl Conversation for Studying {
    fn show(&mut self, turn: &mut Turn) {
        let is_done = self.asking.outcome().is_some() || self.asking.is_finishing();
        self.bookmark(self.at + usize::from(is_done), turn);
        turn.say(
            Block::Heading,
            msg!(
                "lesson-heading",
                title = self.lesson.title.clone(),
                step = self.at + 1,
                steps = self.lesson.steps.len()
            ),
        );
        turn.say(Block::Note, msg!("lesson-revisited").when(self.is_revisited()));
        turn.say(Block::Note, self.twins.as_ref().filter(|twins| twins.asking.is_some()).map(Twins::opening));
        self.current().show(turn);
        if turn.interactive && !self.test && !self.asking.step().demo.is_empty() {
            turn.before_question(Block::Note(msg!("again-offer")));
        }
    }

    fn question(&self) -> Question {
        self.current().question()
    }

    fn gauge(&self) -> Gauge {
        Gauge { step: Some((self.at + 1, self.lesson.steps.len())), is_test: self.test, ..Gauge::default() }
    }

    fn prompt(&self) -> Text {
        format!("{}/{}", self.at + 1, self.lesson.steps.len()).into()
    }

    fn hear(&mut self, line: &str, turn: &mut Turn) -> Result<(), Unread> {
        if let Some(twin) = self.twin_mut().filter(|twin| twin.outcome().is_none()) {
            twin.hear(line, turn)?;
            self.settle_twin(turn);
            return Ok(());
        }
        let goes_on = line.trim().is_empty() || Word("word-go-on").is(&typed::bare(line), turn.context.lang);
        if goes_on && self.is_revisited() && !self.claims(line, &turn.context) {
            self.advance(turn);
            return Ok(());
        }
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
            // It may be the number of a lesson, from the list.
            let number =
                Some(line.trim()).filter(|&text| waits_for_enter && lesson::numbered(text).is_some());
            return Err(Unread(unread.0.then(number.map(|number| msg!("lesson-to-open", number = number)))));
        }
        // A question that the learner has not seen yet cannot be answered, wrongly or by luck.
        turn.say(Block::Note, msg!("lesson-not-counted", typed = line.trim()).when(!goes_on));
        self.go_on(turn);
        Ok(())
    }

    fn claims(&self, line: &str, context: &Context) -> bool {
        self.current().claims(line, context)
    }

    fn commands(&self) -> Vec<Command> {
        // A twin that is over has been counted.
        let is_spent = self.twin().is_some_and(|twin| twin.outcome().is_some() || twin.is_finishing());
        self.current()
            .commands()
            .into_iter()
            .filter(|&command| !(is_spent && command == RESTART))
            .chain((!self.test).then_some(BACK))
            .collect()
    }

    fn obey(&mut self, command: Command, rest: &str, turn: &mut Turn) {
        let was_over = self.current().outcome().is_some();
        match command {
            // A twin that is being played on is solved already, and still has to be counted.
            SKIP if self.twins.is_some() && !self.twin().is_some_and(Asking::is_finishing) => {
                self.advance(turn)
            }
            _ if command != BACK
                && let Some(twin) = self.twin_mut() =>
            {
                twin.obey(command, rest, turn);
                if !was_over {
                    self.settle_twin(turn);
                }
            }
            BACK if self.at == self.steps.start => {
                turn.verdict(Tone::Unsure, msg!("lesson-at-start"));
                self.remind(turn);
            }
            BACK => self.go_to(self.at - 1, turn),
            RESTART if !self.asking.has_begun() => self.restart(turn),
            SKIP if self.is_revisited() => self.advance(turn),
            UNDO if let Some(at) = self.way_back() => {
                turn.say(Block::Note, msg!("lesson-restart-undone"));
                self.go_to(at, turn);
            }
            _ => {
                self.asking.obey(command, rest, turn);
                if command == SKIP || command == RESTART || !was_over {
                    self.twins = None;
                    self.settle(command != SKIP, turn);
                }
            }
        }
    }

    fn explain(&mut self, turn: &mut Turn) {
        self.current_mut().explain(turn);
    }

    fn board(&self) -> Option<(Diagram, Position)> {
        Some(self.current().board())
    }

    fn uses_notation(&self) -> bool {
        self.lesson.notation
    }

    fn is_test(&self) -> bool {
        self.test
    }

    fn flip(&mut self) {
        self.current_mut().flip();
    }
}
