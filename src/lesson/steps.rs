//! Reading a lesson's steps on every core, and giving each an id of its own.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use rayon::prelude::*;

use crate::exercise::{Keys, Sequel, Step, Surroundings, WrittenStep};
use crate::search::Budget;
use crate::source::{Fields, Problem, Problems};
use crate::text::{Lang, msg};

/// How many steps are read at a time. The parsed keys of each batch are then freed, to save memory.
const BATCH: usize = 1024;

/// What to keep of a step's proof, or a further problem that is found with it.
pub type Examine<'a, T> = &'a (dyn Fn(&Arc<Step>) -> Result<T, Problem> + Sync);

pub(super) struct StepReader<'a, T> {
    pub lang: Lang,
    pub budget: &'a Budget,
    /// Whether the steps are known to be sound, and so need no proof yet.
    pub trusted: bool,
    pub examine: Examine<'a, T>,
    pub step_done: &'a (dyn Fn() + Sync),
}

impl<'a> StepReader<'a, ()> {
    pub fn trusting(lang: Lang, budget: &'a Budget) -> Self {
        Self { lang, budget, trusted: true, examine: &|_| Ok(()), step_done: &|| {} }
    }
}

impl<T: Default + Send> StepReader<'_, T> {
    /// The steps that have no error, in their order, and what was kept of each one's proof.
    pub fn read(&self, steps: Vec<Fields>, problems: &mut Problems) -> (Vec<WrittenStep>, Vec<T>) {
        let taken = given_ids(&steps, problems);
        let mut read = (Vec::with_capacity(steps.len()), Vec::with_capacity(steps.len()));
        let mut steps = steps.into_iter().peekable();
        while steps.peek().is_some() && !problems.is_full() {
            let mut batch: Vec<Fields> = steps.by_ref().take(BATCH).collect();
            batch.extend(std::iter::from_fn(|| steps.next_if(Sequel::is_wanted_by)));
            // A step that starts where the one before it ends has to wait for it.
            let chains: Vec<&[Fields]> = batch.chunk_by(|_, next| Sequel::is_wanted_by(next)).collect();
            let chains: Vec<_> = if self.trusted {
                // Starting the threads would take longer than the reading.
                chains.iter().map(|chain| self.chain(chain)).collect()
            } else {
                chains.par_iter().with_max_len(1).map(|chain| self.chain(chain)).collect()
            };
            for (chain, found) in chains {
                read.extend(chain);
                problems.append(found);
            }
        }
        number_repeats(&mut read.0, taken);
        read
    }

    fn chain(&self, chain: &[Fields]) -> (Vec<(WrittenStep, T)>, Problems) {
        let mut read = Vec::new();
        let mut problems = Problems::default();
        let mut previous = None;
        for (index, fields) in chain.iter().enumerate() {
            let start = previous.take();
            let leads_on = index + 1 < chain.len();
            if problems.is_full() {
                break;
            } else if index > 0 && start.is_none() {
                // This step starts where an earlier one ends, and that one has an error. With no board,
                // only some of its keys can be checked.
                problems.extend(Step::proofread(fields, self.lang));
            } else {
                let around = Surroundings { lang: self.lang, previous: start.as_ref(), budget: self.budget };
                let skimmed = self.trusted.then(|| Step::skim(fields, &around)).flatten();
                // Even a trusted step is proved if the next one starts from it, since only the proof
                // tells in which position it ends.
                let (step, found) = if skimmed.is_none() || leads_on {
                    Step::read(fields, &around)
                } else {
                    (None, Vec::new())
                };
                previous = step.as_ref().filter(|_| leads_on).map(|step| step.sequel(self.budget).0);
                let sound = step.filter(|_| !found.iter().any(Problem::is_error));
                problems.extend(found);
                let skimmed = skimmed.map(|written| (written, T::default()));
                read.extend(skimmed.or_else(|| self.put_away(sound?).map_err(|it| problems.push(it)).ok()));
            }
            (self.step_done)();
        }
        (read, problems)
    }

    fn put_away(&self, step: Step) -> Result<(WrittenStep, T), Problem> {
        let step = Arc::new(step);
        Ok((WrittenStep::clone(&step), (self.examine)(&step)?))
    }
}

/// The ids that the teacher gave, each of which must be given once.
fn given_ids(steps: &[Fields], problems: &mut Problems) -> HashSet<String> {
    let mut numbers = HashMap::new();
    let budget = Budget::default();
    for (step, number) in steps.iter().zip(1_usize..) {
        let mut keys = Keys::new(step, Lang::En, &budget);
        let Ok(Some(id)) = keys.name("id") else { continue };
        let first = *numbers.entry(id.clone()).or_insert(number);
        if first != number {
            keys.error("id", msg!("lesson-duplicate-id", id = id, number = first));
            problems.extend(keys.into_problems());
        }
    }
    numbers.into_keys().collect()
}

/// Makes default ids unique by adding `-2`, `-3` and so on. Two steps that ask the same question get the
/// same default id, and one may also clash with an id that the teacher has `taken`.
fn number_repeats(steps: &mut [WrittenStep], taken: HashSet<String>) {
    let mut counts: HashMap<String, usize> = HashMap::new();
    for step in steps.iter_mut().filter(|step| step.fields.get("id").is_none()) {
        let base = step.id.clone();
        let count = counts.entry(base.clone()).or_default();
        *count += 1;
        let numbered = |count| if count == 1 { base.clone() } else { format!("{base}-{count}") };
        while taken.contains(&numbered(*count)) {
            *count += 1;
        }
        step.id = numbered(*count);
    }
}
