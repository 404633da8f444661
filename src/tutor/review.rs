//! Review: a new question on each thing that is due, with the reason that it is there.

use std::collections::VecDeque;
use std::sync::Arc;

use super::drill::{NextQuestion, Questions};
use super::{Outcome, Turn};
use crate::drill::{Generator, Recipe, trap_topic};
use crate::exercise::{Code, Step};
use crate::progress::{Focus, Origin, Skill, StoredQuestion};
use crate::search::Budget;
use crate::text::{Block, Text, msg};

/// One thing to go over.
pub struct Due {
    pub focus: Focus,
    /// The question that first brought it up.
    pub question: StoredQuestion,
    /// The learner's level in its drill.
    pub level: u8,
    /// How many days ago it was last practised.
    pub days: i64,
    /// Whether it went wrong then.
    pub missed: bool,
}

pub struct Reviewing {
    waiting: VecDeque<Due>,
    total: usize,
    generator: Generator,
    /// The mistake to name once the present question is over.
    withheld: Option<Text>,
}

impl Reviewing {
    pub fn new(due: Vec<Due>, seed: u64) -> Self {
        Self { total: due.len(), waiting: due.into(), generator: Generator::new(seed), withheld: None }
    }

    /// A new position, or where none can be made, the question itself.
    fn step(&mut self, due: &Due, budget: &Budget) -> Option<Step> {
        let trap = due.focus.mistake();
        let made = due.focus.skill().and_then(|Skill { topic, piece }| {
            let tempting = trap.filter(|&code| !topic.tempts(code)).and_then(trap_topic);
            let recipe = Recipe { topic: tempting.unwrap_or(topic), level: due.level, piece, trap };
            self.generator.question(&recipe, budget)
        });
        made.or_else(|| due.question.step(budget))
    }
}

impl Due {
    fn why(&self, discreet: bool) -> Text {
        let when = msg!("review-when", days = self.days);
        let missed = self.missed;
        match &self.focus {
            Focus::Mistake(_, code) if !discreet => {
                msg!("review-why-mistake", mistake = code.mistake(), when = when, missed = missed)
            }
            Focus::Skill(skill) | Focus::Mistake(skill, _) => {
                msg!("review-why-skill", skill = skill.title(), when = when, missed = missed)
            }
            Focus::Question(_) if self.question.lesson.is_empty() => msg!("review-why-game"),
            Focus::Question(_) => msg!("review-why-question", when = when, missed = missed),
        }
    }
}

impl Questions for Reviewing {
    fn title(&self) -> Text {
        msg!("review-title")
    }

    fn total(&self) -> Option<usize> {
        Some(self.total)
    }

    fn next(&mut self, turn: &mut Turn) -> Option<NextQuestion> {
        while let Some(due) = self.waiting.pop_front() {
            let Some(step) = self.step(&due, turn.context.budget) else {
                self.total -= 1;
                continue;
            };
            let discreet = step.kind.guessable;
            self.withheld = due.focus.mistake().filter(|_| discreet).and_then(Code::mistake);
            return Some(NextQuestion {
                step: Arc::new(step),
                why: due.why(discreet),
                origin: Origin::Review(due.focus),
            });
        }
        None
    }

    fn finished(&mut self, _: Outcome, turn: &mut Turn) {
        turn.say(
            Block::Note,
            self.withheld.take().map(|mistake| msg!("review-was-about", mistake = mistake)),
        );
    }
}
