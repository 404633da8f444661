//! Review: a new question on each thing that is due, with the reason that it is there.

use std::collections::VecDeque;
use std::sync::Arc;

use super::drill::{NextQuestion, Questions};
use super::{Outcome, Turn};
use crate::drill::{Generator, Recipe, trap_topic};
use crate::exercise::{Attempt, Code, Context, Idea, Step};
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
    /// Each tactic that is among them, with its count.
    groups: Vec<Text>,
    generator: Generator,
    /// The mistake to name once the present question is over.
    withheld: Option<Text>,
}

impl Reviewing {
    /// Questions that turn on the same tactic are put together, where the first of them stands.
    pub fn new(due: Vec<Due>, seed: u64, context: &Context) -> Self {
        let ideas: Vec<Option<Idea>> = due.iter().map(|due| due.idea(context)).collect();
        let place =
            |at: usize| ideas.iter().position(|idea| idea.is_some() && *idea == ideas[at]).unwrap_or(at);
        let mut ordered: Vec<_> = due.into_iter().enumerate().collect();
        ordered.sort_by_key(|&(at, _)| place(at));
        let group = |at: usize| {
            let count = ideas.iter().filter(|&&idea| idea == ideas[at]).count();
            Some(msg!("review-idea-count", idea = ideas[at]?.title(), count = count))
        };
        let groups = (0..ideas.len()).filter(|&at| place(at) == at).filter_map(group).collect();
        let waiting: VecDeque<Due> = ordered.into_iter().map(|(_, due)| due).collect();
        Self { total: waiting.len(), waiting, groups, generator: Generator::new(seed), withheld: None }
    }

    /// Which tactics the learner has missed, and how often.
    pub fn by_idea(&self) -> Option<Text> {
        msg!("review-by-idea", ideas = Text::And(self.groups.clone())).when(!self.groups.is_empty())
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
    /// A skill gets a new question, which may turn on something else.
    fn idea(&self, context: &Context) -> Option<Idea> {
        let step = self.focus.skill().is_none().then(|| self.question.step(context.budget))??;
        Attempt::new(Arc::new(step)).idea(context)
    }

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
