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
pub fn step(mistake: &Mistake, budget: &Budget) -> Option<Arc<Step>> {
    let Mistake { before, m, better, .. } = mistake;
    let question = match mistake.fault {
        Fault::MissesMate(MateIn(length)) => {
            Fields::default().with("kind", "mate").with("in", i64::from(length))
        }
        Fault::Loses(_) | Fault::Stalemates => Fields::default().with("kind", "play").with("goal", "safe"),
    };
    let versions = |text: Text| {
        Value::Table(
            Lang::ALL.iter().fold(Fields::default(), |all, &lang| all.with(lang.code(), text.plain(lang))),
        )
    };
    // The text names the move, so another mistake in the same position must be another question.
    let fields = question
        .with("id", m.to_string())
        .with("board", before.fen())
        .with("view", before.turn().name())
        .with("text", versions(msg!("coach-from-your-game", played = Text::chess_move(before, *m))))
        .with("after", versions(msg!("coach-choice", better = Text::chess_move(before, *better))));
    let lang = Lang::En;
    let budget = &budget.at_most(NODES);
    let (step, problems) = Step::read(&fields, &Surroundings { lang, previous: None, budget });
    let step = Arc::new(step.filter(|_| problems.is_empty())?);
    let reply = Attempt::new(Arc::clone(&step)).answer(&m.to_string(), &Context { lang, budget });
    (reply.verdict() == Verdict::Wrong || reply.is_partial()).then_some(step)
}
