//! The end of a lesson: how it went, and what it leads to.

use super::{Studying, prove};
use crate::drill::Order;
use crate::exercise::{Attempt, Finding, Reply, WrittenStep};
use crate::progress::Skill;
use crate::text::{Block, Text, Tone, msg};
use crate::tutor::{Outcome, Request, Turn};

/// Why a question of a test was not solved, from the `last` reply to it.
pub(super) fn correction(last: Option<&Reply>) -> Text {
    match last {
        Some(reply) if reply.verdict().is_mistake() => reply.message.clone(),
        Some(reply) if reply.is_unjudged() => msg!("test-unjudged"),
        Some(Reply { finding: Finding::SecondBest, .. }) => msg!("test-second-best"),
        Some(Reply { finding: Finding::DeadEnd { .. }, .. }) => msg!("test-dead-end"),
        Some(_) => msg!("test-unfinished"),
        None => msg!("test-skipped"),
    }
}

impl Studying {
    fn exercises(&self) -> impl Iterator<Item = (&WrittenStep, Option<Outcome>)> {
        self.steps
            .clone()
            .map(|at| (&self.lesson.steps[at], self.outcomes[at]))
            .filter(|(step, _)| step.kind.asks)
    }

    pub(super) fn finish(&mut self, turn: &mut Turn) {
        self.bookmark(self.steps.end, turn);
        let count = |least| self.exercises().filter(|&(_, outcome)| outcome >= least).count();
        let [total, solved, first] = [None, Some(Outcome::Solved), Some(Outcome::FirstTry)].map(count);
        turn.say(Block::Heading, msg!("lesson-over", title = self.lesson.title.clone()));
        let score = msg!("lesson-summary", solved = solved, total = total, first = first);
        let praise = msg!("lesson-well-done").when(2 * (first + self.twinned.len()) > total && !self.test);
        turn.say(Block::Prose, score.then(praise).when(total > 0));
        for (at, why) in std::mem::take(&mut self.corrections) {
            let step = prove(&self.lesson.steps[at]).ok();
            let solution = step.and_then(|step| Attempt::new(step).play_out(&turn.context));
            let answer = solution.map(|solution| msg!("hint-answer", answer = solution.told));
            let tone = if self.outcomes[at] == Some(Outcome::Unjudged) { Tone::Unsure } else { Tone::Wrong };
            turn.verdict(tone, msg!("test-step", step = at + 1).then(why).then(answer));
        }
        let drill = self.lesson.drill.as_deref().and_then(|drill| Order::parse(drill, self.lesson.lang).ok());
        let skill = drill.map(|drill| Skill::new(drill.topic, drill.piece));
        turn.say(Block::Note, skill.map(|skill| msg!("lesson-drill", topic = skill.words())));
        turn.request(if self.steps.len() < self.lesson.steps.len() { Request::Leave } else { self.onward() });
    }

    fn onward(&self) -> Request {
        let covers = |keep: fn(Option<Outcome>) -> bool| {
            let kept = self.exercises().filter(|&(_, outcome)| keep(outcome));
            kept.filter_map(|(step, _)| step.covers().map(str::to_owned)).collect()
        };
        Request::Onward {
            covered: covers(|_| true),
            missed: covers(|outcome| outcome < Some(Outcome::FirstTry)),
        }
    }
}
