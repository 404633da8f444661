//! Proving a lesson's steps on every core, and giving each an id of its own.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use rayon::prelude::*;

use super::draft::keyword;
use crate::exercise::{Step, Surroundings};
use crate::search::Budget;
use crate::source::{Fields, Problem, Value};
use crate::text::{Lang, msg};

/// The steps that could be read, in their order.
pub(super) fn prove(
    steps: &[Fields],
    lang: Lang,
    budget: &Budget,
    step_done: &(dyn Fn() + Sync),
    problems: &mut Vec<Problem>,
) -> Vec<Arc<Step>> {
    // A step that starts where the one before it ends has to wait for it.
    let chains: Vec<&[Fields]> =
        steps.chunk_by(|_, next| keyword(next, "board").is_some_and(|board| board == "previous")).collect();
    let proved: Vec<_> =
        chains.par_iter().with_max_len(1).map(|chain| prove_chain(chain, lang, budget, step_done)).collect();
    let mut read = Vec::with_capacity(steps.len());
    for (chain, found) in proved {
        read.extend(chain);
        problems.extend(found);
    }
    let taken = given_ids(steps, problems);
    number_repeats(&mut read, taken);
    read.into_iter().map(Arc::new).collect()
}

fn prove_chain(
    chain: &[Fields],
    lang: Lang,
    budget: &Budget,
    step_done: &(dyn Fn() + Sync),
) -> (Vec<Step>, Vec<Problem>) {
    let (mut steps, mut problems) = (Vec::with_capacity(chain.len()), Vec::new());
    for (index, fields) in chain.iter().enumerate() {
        if steps.len() < index {
            // Its board is unknown until an earlier step is mended.
            problems.extend(Step::proofread(fields, lang));
        } else {
            let (step, found) = Step::read(fields, &Surroundings { lang, previous: steps.last(), budget });
            steps.extend(step);
            problems.extend(found);
        }
        step_done();
    }
    (steps, problems)
}

/// The ids that the teacher gave, each of which must be given once.
fn given_ids(steps: &[Fields], problems: &mut Vec<Problem>) -> HashSet<String> {
    let mut numbers = HashMap::new();
    for (step, number) in steps.iter().zip(1_usize..) {
        let Some(entry) = step.get("id") else { continue };
        let id = match entry.item.each().first().map(|item| &item.value) {
            Some(Value::Text(id)) => id.trim().to_owned(),
            Some(Value::Integer(id)) => id.to_string(),
            _ => continue,
        };
        let first = *numbers.entry(id.clone()).or_insert(number);
        if first != number {
            let message = msg!("lesson-duplicate-id", id = id, number = first);
            problems.push(Problem::error(entry.item.place.clone(), message));
        }
    }
    numbers.into_keys().collect()
}

/// Adds `-2`, `-3` to the default ids of steps that ask the same question.
fn number_repeats(steps: &mut [Step], mut taken: HashSet<String>) {
    let mut counts: HashMap<String, usize> = HashMap::new();
    for step in steps.iter_mut().filter(|step| step.fields.get("id").is_none()) {
        let base = step.id.clone();
        let count = counts.entry(base.clone()).or_insert(1);
        while !taken.insert(step.id.clone()) {
            *count += 1;
            step.id = format!("{base}-{count}");
        }
    }
}
