//! The course, answered badly.

use std::collections::BTreeSet;
use std::sync::Arc;

use rayon::prelude::*;

use super::course;
use crate::chess::{Move, Square};
use crate::exercise::{Attempt, Code, Context, Expects, Step};
use crate::search::Budget;
use crate::text::Lang;

/// How many lines of each sort are tried on a step.
const TRIES: usize = 6;

/// First answers to the step, of the sort that it expects. Most of them are mistakes.
fn guesses(step: &Arc<Step>, dice: &mut fastrand::Rng) -> Vec<String> {
    let expects = Attempt::new(Arc::clone(step)).question().expects;
    let position = step.position();
    let mut lines: Vec<String> = expects.options().iter().map(|it| it.answer.typed(Lang::En)).collect();
    let squares = dice.choose_multiple(Square::all(), TRIES);
    match expects {
        Expects::Number => lines.extend((0..TRIES).map(|number| number.to_string())),
        Expects::Move | Expects::GameMove | Expects::Moves | Expects::Route | Expects::Tour => {
            lines.extend(dice.choose_multiple(position.legal_moves().iter().map(Move::to_string), TRIES));
            let pieces = position.board().occupied().sorted();
            let from_a_piece = |&to: &Square| Some(Move::new(*dice.choice(&pieces)?, to).to_string());
            lines.extend(squares.iter().filter_map(from_a_piece));
        }
        _ => lines.extend(squares.iter().map(Square::to_string)),
    }
    lines
}

/// The first reason of each mistake that was made on the step.
fn mistakes(step: &Arc<Step>) -> Vec<Code> {
    let context = Context { lang: Lang::En, budget: &Budget::default() };
    let mut codes = Vec::new();
    for line in guesses(step, &mut fastrand::Rng::with_seed(1)) {
        let reply = Attempt::new(Arc::clone(step)).answer(&line, &context);
        // A debug build stops at a message that cannot be worded.
        let said: BTreeSet<String> = Lang::ALL.map(|lang| reply.message.plain(lang)).into();
        if reply.verdict().is_mistake() {
            assert_eq!(said.len(), Lang::ALL.len(), "{line} at {}: {said:?}", step.id);
            let code = reply.reasons()[0].code;
            assert!(code.mistake().is_some(), "review and the report have no name for {code:?}");
            codes.push(code);
        }
    }
    codes
}

#[test]
fn a_mistake_at_any_step_is_explained_in_every_language_and_has_a_name() {
    let steps: Vec<_> = course().iter().flat_map(|built_in| built_in.lesson().unwrap().steps).collect();
    let exercises = steps.par_iter().filter(|step| step.kind.asks);
    let made: Vec<_> = exercises.map(|step| mistakes(&step.prove(&Budget::default()).unwrap())).collect();

    let unmissed = made.iter().filter(|codes| codes.is_empty()).count();
    let codes: BTreeSet<&Code> = made.iter().flatten().collect();
    assert!(unmissed * 20 < made.len(), "no mistake was made at {unmissed} steps");
    assert!(codes.len() >= 40, "only {} sorts of mistake were made", codes.len());
}
