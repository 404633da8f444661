//! A drill's questions: made up as they are needed, at the right level, with a sprint's personal best.

use std::sync::Arc;

use super::{DrillLevel, NextQuestion, Questions, Run, RunOptions};
use crate::drill::{Generator, LEVELS, Order};
use crate::progress::setting::DRILL_BEST;
use crate::progress::{Event, Origin, Skill};
use crate::text::{Block, Text, Tone, msg};
use crate::tutor::{Outcome, Turn};

/// After a sprint with this score, a harder one is suggested.
const EASY_SPRINT: usize = 6;

pub struct Practice {
    order: Order,
    generator: Generator,
    asked: u64,
    level: u8,
    /// The learner's own level, where it decides the questions.
    own: Option<DrillLevel>,
    /// Where the best of such a sprint is kept, and what it is.
    best: Option<(String, Option<usize>)>,
}

impl Practice {
    /// The run that `order` asks for. `seed` is used if the order has none.
    pub fn run(mut order: Order, seed: u64, recall: &dyn Fn(&str) -> Option<String>) -> Run<Self> {
        let mut own =
            (order.level.is_none() && order.seed.is_none()).then(|| DrillLevel::recall(order.topic, recall));
        // Sprints can be compared only if the level stays put.
        if order.seconds.is_some() {
            order.level = Some(own.take().map_or(order.fixed_level(0), |own| own.level));
        }
        let best = order.seconds.map(|_| {
            let key = best_key(&order);
            let best = recall(&key).and_then(|best| best.parse().ok());
            (key, best)
        });
        let generator = Generator::new(order.seed.unwrap_or(seed));
        let practice = Self { order, generator, asked: 0, level: order.fixed_level(0), own, best };
        Run::new(
            practice,
            RunOptions { seconds: order.seconds, blindfold: order.blindfold, ..RunOptions::default() },
        )
    }

    /// How the run works, said once.
    fn opening(&self) -> Text {
        match (self.order.seconds, self.best.as_ref().and_then(|(_, best)| *best)) {
            (Some(_), Some(best)) => msg!("drill-opening-sprint").then(msg!("drill-best", best = best)),
            (Some(_), None) => msg!("drill-opening-sprint"),
            (None, _) => msg!("drill-opening").when(self.order.count.is_none()).into(),
        }
    }
}

fn best_key(order: &Order) -> String {
    let level = order.fixed_level(0);
    let blindfold = if order.blindfold { " blindfold" } else { "" };
    format!("{DRILL_BEST} {} {level} {}{blindfold}", order.name(), order.seconds.unwrap_or_default())
}

impl Questions for Practice {
    fn title(&self) -> Text {
        msg!("drill-title-with-level", title = self.order.title(), level = self.level)
    }

    fn total(&self) -> Option<usize> {
        self.order.count.map(|count| count as usize)
    }

    fn next(&mut self, turn: &mut Turn) -> Option<NextQuestion> {
        self.level = self.own.map_or(self.order.fixed_level(self.asked), |own| own.level);
        let Some(step) = self.generator.question(&self.order.recipe(self.level), turn.context.budget) else {
            turn.verdict(Tone::Unsure, msg!("drill-no-question"));
            return None;
        };
        self.asked += 1;
        let why = self.opening().when(self.asked == 1).into();
        Some(NextQuestion {
            step: Arc::new(step),
            origin: Origin::Drill(self.order.topic.name().to_owned()),
            why,
        })
    }

    fn is_timed(&self) -> bool {
        true
    }

    fn finished(&mut self, outcome: Outcome, turn: &mut Turn) {
        let Some(own) = &mut self.own else { return };
        turn.events.push(own.follow(outcome));
        let news = msg!("drill-new-level", up = own.level > self.level, level = own.level);
        turn.say(Block::Note, news.when(own.level != self.level));
    }

    fn concluded(&mut self, right: usize, turn: &mut Turn) {
        match self.best.take() {
            Some((_, Some(best))) if right <= best => turn.say(Block::Prose, msg!("drill-best", best = best)),
            Some((key, before)) if right > 0 => {
                turn.events.push(Event::Remember { key, value: Some(right.to_string()) });
                let before = before.map(|best| msg!("drill-best-before", best = best));
                turn.verdict(Tone::Right, msg!("drill-new-best", best = right).then(before));
            }
            _ => {}
        }
        // A sprint stays at its level, so nothing else leads on from it.
        let is_easy = right >= EASY_SPRINT && self.level < *LEVELS.end();
        if let Some(seconds) = self.order.seconds.filter(|_| is_easy) {
            let topic = Skill::new(self.order.topic, self.order.piece).words();
            turn.say(
                Block::Note,
                msg!(
                    "drill-harder-sprint",
                    topic = topic,
                    level = self.level + 1,
                    seconds = seconds as usize
                ),
            );
        }
    }
}
