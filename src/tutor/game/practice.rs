//! A mistake, as a proved step for `review`.

use std::sync::Arc;

use super::coach::{Fault, Mistake};
use crate::exercise::{Attempt, Context, Step, Surroundings, Verdict};
use crate::search::Budget;
use crate::search::mate::MateIn;
use crate::source::{Fields, Value};
use crate::text::{Lang, Text, msg};

/// For each search of the proof. A position that needs more is too tangled to learn from.
const NODES: u64 = 200_000;

/// A step that proves without a problem, and in which the mistaken move is not right.
pub fn step(mistake: &Mistake, budget: &Budget) -> Option<Fields> {
    let Mistake { before, m, .. } = mistake;
    let question = match mistake.fault {
        Fault::MissesMate(MateIn(length)) => {
            Fields::default().with("kind", "mate").with("in", i64::from(length))
        }
        Fault::Loses(_) | Fault::Stalemates => Fields::default().with("kind", "play").with("goal", "safe"),
    };
    let text = msg!("coach-from-your-game", played = Text::chess_move(before, *m));
    let versions =
        Lang::ALL.iter().fold(Fields::default(), |all, &lang| all.with(lang.code(), text.plain(lang)));
    let fields = question
        .with("board", before.fen())
        .with("view", before.turn().name())
        .with("text", Value::Table(versions));
    let (lang, budget) = (Lang::En, &budget.at_most(NODES));
    let (step, problems) = Step::read(&fields, &Surroundings { lang, previous: None, budget });
    let step = step.filter(|_| problems.is_empty())?;
    let reply = Attempt::new(Arc::new(step)).answer(&m.to_string(), &Context { lang, budget });
    (reply.verdict == Verdict::Wrong || reply.partial).then_some(fields)
}
