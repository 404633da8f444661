//! Checking that a question which was made to tempt some mistake really allows a learner to make it.

use std::sync::Arc;

use crate::chess::{Move, Square};
use crate::exercise::{Attempt, Code, Context, Step};
use crate::search::Budget;
use crate::text::Lang;

/// Whether some square, word or move, given as the first answer, is a mistake with this code.
pub fn allows_mistake(step: &Arc<Step>, code: Code, budget: &Budget) -> bool {
    let options = Attempt::new(Arc::clone(step)).question().expects.options();
    let moves = step.position().legal_moves();
    let mut lines = options
        .iter()
        .map(|option| option.answer.typed(Lang::En))
        .chain(moves.iter().map(Move::to_string))
        .chain(Square::all().map(|square| square.to_string()));
    lines.any(|line| {
        let reply = Attempt::new(Arc::clone(step)).answer(&line, &Context { lang: Lang::En, budget });
        reply.verdict().is_mistake() && reply.reasons().iter().any(|reason| reason.code == code)
    })
}
