//! A sitting of review, and offering one.

use super::{App, Learner, Refusal};
use crate::drill::LEVELS;
use crate::exercise::Context;
use crate::progress::schedule::{self, Scheduled};
use crate::progress::{Millis, calendar};
use crate::text::{Block, Text, msg};
use crate::tutor::drill::{DrillLevel, Run, RunOptions};
use crate::tutor::review::{Due, Reviewing};

/// The most questions in one sitting.
const SITTING: usize = 10;

/// How many things the next sitting has. What waits beyond that is never shown, since it would feel like a debt.
pub fn count_due(learner: &Learner, now: Millis) -> usize {
    due_today(learner.records().cards(&learner.name).unwrap_or_default(), learner, now).len().min(SITTING)
}

/// An invitation, if anything is due.
pub fn offer(learner: &Learner, now: Millis) -> Option<Block> {
    let count = count_due(learner, now);
    (count > 0).then(|| Block::Note(msg!("review-offer", count = count)))
}

/// What is due and was last met on an earlier day, so that it has to be remembered.
pub(super) fn due_from_earlier_days(learner: &Learner, now: Millis) -> Vec<Scheduled> {
    let mut due = due_today(learner.records().cards(&learner.name).unwrap_or_default(), learner, now);
    due.retain(|its| calendar::days_between(its.card.last, now, learner.zone()) > 0);
    due
}

fn due_today(cards: Vec<Scheduled>, learner: &Learner, now: Millis) -> Vec<Scheduled> {
    let zone = learner.zone();
    schedule::due(cards, calendar::day(now, zone).and_then(|today| calendar::end(today, zone)).unwrap_or(now))
}

impl App {
    /// With nothing due it says so, and what to do `instead`.
    pub(super) fn review(&mut self, instead: Text) -> Result<(), Refusal> {
        let learner = &self.learner;
        let cards = learner.records().cards(&learner.name)?;
        let next = cards.iter().map(|its| its.card.due).min();
        let due = due_today(cards, learner, self.now);
        if due.is_empty() {
            let nothing = match next {
                Some(next) => {
                    msg!("review-nothing-due", days = calendar::days_between(self.now, next, learner.zone()))
                }
                None => msg!("review-nothing-yet"),
            };
            self.aside([Block::Prose(nothing.then(instead))]);
            return Ok(());
        }
        self.go_over(&due[..due.len().min(SITTING)])
    }

    /// Starts a sitting of these.
    pub(super) fn go_over(&mut self, due: &[Scheduled]) -> Result<(), Refusal> {
        let learner = &self.learner;
        let prepare = |Scheduled { focus, card, question }: &Scheduled| {
            let level =
                focus.skill().map(|skill| DrillLevel::recall(skill.topic, &|key| learner.recall(key)).level);
            Ok(Due {
                focus: focus.clone(),
                question: learner.records().question(question)?.unwrap_or_default(),
                level: level.unwrap_or(*LEVELS.start()),
                days: calendar::days_between(card.last, self.now, learner.zone()).max(0),
                missed: card.missed == Some(card.last),
            })
        };
        let sitting = due.iter().map(prepare).collect::<Result<_, Text>>()?;
        let context = Context { lang: self.lang(), budget: &self.budget };
        let reviewing = Reviewing::new(sitting, self.dice.u64(..), &context);
        self.show(reviewing.by_idea().map(Block::Note));
        self.enter(Run::new(
            reviewing,
            RunOptions { in_words: self.is_before_notation(), ..RunOptions::default() },
        ));
        Ok(())
    }
}
