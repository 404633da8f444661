//! A learner's own mistakes as exercises: to try again at once, and later in `review`.

use std::collections::VecDeque;
use std::sync::Arc;

use super::{Cost, Mistake, warning};
use crate::exercise::{Idea, Step, Surroundings, refutation};
use crate::progress::{Event, Origin};
use crate::search::Budget;
use crate::source::{Fields, Value};
use crate::text::{Lang, Text, msg};
use crate::tutor::Turn;
use crate::tutor::drill::{NextQuestion, Questions};

/// For proving a mate. One that needs more is too tangled to learn from.
const NODES: u64 = 200_000;
/// After a longer mate was missed, any good move will do.
const LONGEST_MATE: u8 = 2;

pub struct Moment {
    step: Arc<Step>,
    idea: Option<Idea>,
    /// Where in the game it was, and what was wrong with the move.
    account: Text,
}

impl Moment {
    /// A step that proves without a problem, and in which the mistaken move is not right.
    pub fn of(mistake: &Mistake, budget: &Budget) -> Option<Self> {
        let Mistake { before, comparison, cost } = mistake;
        let question = match *cost {
            Cost::MissedMate(length @ ..=LONGEST_MATE) => {
                Fields::default().with("kind", "mate").with("in", i64::from(length))
            }
            _ if refutation::is_mistake(before, comparison) || refutation::passes_up(before, comparison) => {
                Fields::default().with("kind", "good-move")
            }
            _ => return None,
        };
        let versions = |text: Text| {
            Value::Table(
                Lang::ALL
                    .iter()
                    .fold(Fields::default(), |all, &lang| all.with(lang.code(), text.plain(lang))),
            )
        };
        let [played, better] = [mistake.played(), mistake.better()].map(|m| Text::chess_move(before, m));
        // The text names the move, so another mistake in the same position must be another question.
        let fields = question
            .with("id", mistake.played().to_string())
            .with("board", before.fen())
            .with("expect", mistake.better().to_string())
            .with("view", before.turn().name())
            .with("text", versions(msg!("coach-from-your-game", played = played.clone())))
            .with("after", versions(msg!("coach-choice", better = better)));
        let (step, problems) = Step::read(
            &fields,
            &Surroundings { lang: Lang::En, previous: None, budget: &budget.at_most(NODES) },
        );
        let punishment =
            warning::punishment(mistake).map(|why| msg!("retry-after", played = played).then(why));
        let account = msg!("retry-move", number = before.move_number()).then(punishment);
        Some(Self { step: Arc::new(step.filter(|_| problems.is_empty())?), idea: mistake.idea(), account })
    }

    /// What puts it into review.
    pub fn event(&self) -> Event {
        Event::Blundered(Arc::clone(&self.step), self.idea)
    }
}

pub struct Retrying {
    waiting: VecDeque<Moment>,
    total: usize,
}

impl Retrying {
    pub fn new(moments: Vec<Moment>) -> Self {
        Self { total: moments.len(), waiting: moments.into() }
    }
}

impl Questions for Retrying {
    fn title(&self) -> Text {
        msg!("retry-title")
    }

    fn total(&self) -> Option<usize> {
        Some(self.total)
    }

    fn next(&mut self, _: &mut Turn) -> Option<NextQuestion> {
        let Moment { step, account, .. } = self.waiting.pop_front()?;
        Some(NextQuestion { step, origin: Origin::Game, why: account })
    }
}
