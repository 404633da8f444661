//! `chess-tutor review`, and offering it.

use clap::{ArgMatches, Command};
use jiff::tz::TimeZone;

use crate::cli::learner::Learner;
use crate::cli::repl::{Repl, now};
use crate::cli::{Env, Failure};
use crate::drill::LEVELS;
use crate::progress::schedule::{self, Scheduled};
use crate::progress::{Millis, calendar};
use crate::text::{Block, Lang, Text, msg};
use crate::tutor::drill::{DrillLevel, Run, RunOptions};
use crate::tutor::review::{Due, Reviewing};

/// The most questions in one sitting.
const SITTING: usize = 10;

pub fn define(lang: Lang) -> Command {
    Command::new("review").about(msg!("cli-about-review").plain(lang))
}

pub fn run(_: &ArgMatches, env: &mut Env) -> Result<(), Failure> {
    Repl::run(env, |repl| start(repl, msg!("review-instead-shell")))
}

pub fn open(repl: &mut Repl) -> Result<(), Failure> {
    start(repl, msg!("review-instead-repl"))
}

/// How many things are due today.
pub fn count_due(learner: &Learner) -> usize {
    let cards = learner.ask(|database, name| database.cards(name)).unwrap_or_default();
    due_today(cards, now(), &TimeZone::system()).len()
}

/// An invitation for the REPL, if anything is due.
pub fn offer(learner: &Learner) -> Option<Block> {
    let count = count_due(learner);
    (count > 0).then(|| Block::Note(msg!("review-offer", count = count)))
}

fn due_today(cards: Vec<Scheduled>, now: Millis, zone: &TimeZone) -> Vec<Scheduled> {
    schedule::due(cards, calendar::day(now, zone).and_then(|today| calendar::end(today, zone)).unwrap_or(now))
}

/// With nothing due it says so, and what to do `instead`.
fn start(repl: &mut Repl, instead: Text) -> Result<(), Failure> {
    let learner = &repl.learner;
    let now = now();
    let zone = TimeZone::system();
    let cards = learner.ask(|database, name| database.cards(name))?;
    let next = cards.iter().map(|its| its.card.due).min();
    let due = due_today(cards, now, &zone);
    if due.is_empty() {
        let nothing = match next {
            Some(next) => msg!("review-nothing-due", days = calendar::days_between(now, next, &zone)),
            None => msg!("review-nothing-yet"),
        };
        return repl.aside([Block::Prose(nothing.then(instead))]);
    }
    let prepare = |scheduled: &Scheduled| {
        let Scheduled { focus, card, .. } = scheduled;
        let standing = focus.skill().map(|skill| DrillLevel::recall(skill.topic, &|key| learner.recall(key)));
        Ok(Due {
            focus: focus.clone(),
            question: learner.ask(|database, _| database.question(scheduled))?,
            level: standing.map_or(*LEVELS.start(), |standing| standing.level),
            days: calendar::days_between(card.last, now, &zone).max(0),
            missed: card.missed == Some(card.last),
        })
    };
    let sitting = due.iter().take(SITTING).map(prepare).collect::<Result<_, Failure>>()?;
    if due.len() > SITTING {
        repl.show([Block::Note(msg!("review-first-few", count = due.len(), first = SITTING))]);
    }
    repl.enter(Run::new(Reviewing::new(sitting, fastrand::u64(..)), RunOptions::default()))
}
