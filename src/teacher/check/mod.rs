//! Proving lessons before a student sees them.
//!
//! Reading a lesson proves that each question is sound. This goes one further: it solves every step,
//! types the solution into the grader as a student would, and compares the lessons with each other.

mod json;
mod show;
mod summary;

use std::collections::HashMap;
use std::sync::Arc;

use rayon::prelude::*;

pub use self::json::json;
pub use self::show::show;
pub use self::summary::summary;
use crate::drill::Order;
use crate::exercise::{Attempt, Context, Step, Verdict, WrittenStep};
use crate::lesson::{self, Draft, Lesson};
use crate::source::{Problem, Source};
use crate::text::{Lang, Text, msg};

/// A file to check.
pub struct LessonFile {
    source: Source,
    draft: Draft,
}

impl LessonFile {
    pub fn new(source: Source) -> Self {
        Self { draft: Draft::parse(&source), source }
    }

    /// A lesson of the course, which has to be in every language.
    pub fn built_in(source: &Source) -> Self {
        Self { draft: Draft::parse(source).in_languages(&Lang::ALL), source: source.clone() }
    }

    pub fn unreadable(name: String, why: Text) -> Self {
        Self { source: Source::new(name, ""), draft: Draft::refused(Problem::error(None, why)) }
    }

    /// How many times checking it calls `step_done`.
    pub fn step_count(&self) -> usize {
        self.draft.step_count()
    }
}

/// What solving a step has shown.
#[derive(Default)]
struct Solved {
    /// The lines that solve it.
    lines: Vec<String>,
    /// If not, it has only been played through against the tutor's own defence.
    is_proved: bool,
    doubts: Vec<Problem>,
}

/// A file, and what checking it found.
pub struct Checked {
    pub source: Source,
    /// The lesson, if it has no error, with each of its steps solved.
    proved: Option<(Lesson, Vec<Solved>)>,
    pub problems: Vec<Problem>,
}

impl Checked {
    pub fn is_ok(&self) -> bool {
        self.proved.is_some()
    }

    /// Each step of the lesson with its solution.
    fn solved(&self) -> impl Iterator<Item = (&Lesson, &WrittenStep, &Solved)> {
        self.proved.iter().flat_map(|(lesson, solutions)| {
            lesson.steps.iter().zip(solutions).map(move |(step, solution)| (lesson, step, solution))
        })
    }
}

/// Checks files on every core, and gives what it found in their order. Solutions are typed in the language of `context`.
pub fn check(inputs: Vec<LessonFile>, context: &Context, step_done: &(dyn Fn() + Sync)) -> Vec<Checked> {
    let mut owners = HashMap::new();
    for LessonFile { source, draft } in &inputs {
        owners.entry(draft.id().to_owned()).or_insert_with(|| source.name.clone());
    }
    let is_known = |id: &str| owners.contains_key(id) || lesson::place_in_course(id).is_some();
    let examine = |step: &Arc<Step>| {
        let lines = solve(step, context)?;
        Ok(Solved { lines, is_proved: step.is_proved(context.budget), doubts: step.doubts(context.budget) })
    };
    let check_file = |LessonFile { source, draft }| {
        let [id_span, drill_span] = ["id", "drill"].map(|key| draft.span_of(key));
        let (mut proved, mut problems) = draft.prove(context.budget, &examine, step_done);
        if let Some((lesson, solved)) = &mut proved {
            problems.extend(solved.iter_mut().flat_map(|step| std::mem::take(&mut step.doubts)));
            let other = owners.get(&lesson.id).filter(|&owner| *owner != source.name);
            let shared = other.map(|other| msg!("check-shared-id", id = &*lesson.id, other = &**other));
            problems.extend(shared.map(|message| Problem::warning(id_span, message)));
            let no_drill = lesson.drill.as_deref().and_then(|drill| unknown_drill(drill, context.lang));
            problems.extend(no_drill.map(|message| Problem::warning(drill_span, message)));
            problems.extend(lesson.steps.iter().filter_map(|step| covers_nothing(step, is_known)));
        }
        Checked { source, proved, problems: problems.in_order() }
    };
    inputs.into_par_iter().with_max_len(1).map(check_file).collect()
}

/// The first error that [`check`] would find in a file. Its warnings, which are slow to find, are not looked for.
pub fn first_error(source: &Source, context: &Context) -> Option<Text> {
    let (_, problems) =
        Draft::parse(source).prove(context.budget, &|step| solve(step, context).map(drop), &|| {});
    problems.in_order().into_iter().find(Problem::is_error).map(|problem| problem.message)
}

/// Finds a solution, and has the grader accept it line by line.
fn solve(step: &Arc<Step>, context: &Context) -> Result<Vec<String>, Problem> {
    let failed = |message| Problem::error(step.fields.span.clone(), message);
    let mut attempt = Attempt::new(Arc::clone(step));
    let unsolved = || {
        failed(if step.is_proved(context.budget) { msg!("check-unsolved") } else { msg!("check-unplayed") })
    };
    let solution = attempt.solution(context).ok_or_else(unsolved)?;
    let lines: Vec<String> = solution.iter().map(|answer| answer.typed(context.lang)).collect();
    for (answer, line) in solution.iter().zip(&lines) {
        let reply = attempt.answer(line, context);
        match reply.verdict() {
            Verdict::Right | Verdict::Continue => {}
            Verdict::Undecided => return Err(unsolved()),
            _ => {
                return Err(failed(msg!(
                    "check-solution-refused",
                    answer = answer.text(),
                    reply = reply.message
                )));
            }
        }
    }
    if attempt.has_ended() { Ok(lines) } else { Err(unsolved()) }
}

fn unknown_drill(drill: &str, lang: Lang) -> Option<Text> {
    Order::parse(drill, lang).err().map(|why| msg!("check-unknown-drill", drill = drill).then(why))
}

fn covers_nothing(step: &WrittenStep, is_known: impl Fn(&str) -> bool) -> Option<Problem> {
    let id = step.covers().filter(|id| !is_known(id))?;
    Some(Problem::warning(
        step.fields.get("covers")?.item.span.clone(),
        msg!("check-covers-nothing", id = id),
    ))
}
