//! Proving lessons before a student sees them.
//!
//! Reading a lesson proves that each question is sound. This goes one further: it solves every step,
//! types the solution into the grader as a student would, and compares the lessons with each other.

mod json;
mod show;
mod summary;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use rayon::prelude::*;

pub use self::json::json;
pub use self::show::show;
pub use self::summary::summary;
use crate::drill::Topic;
use crate::exercise::{Answer, Attempt, Context, Step, Verdict};
use crate::lesson::{Draft, Lesson};
use crate::source::{Problem, Source};
use crate::text::{Lang, Text, msg};

/// A file to check.
pub struct Input {
    source: Source,
    draft: Draft,
}

impl Input {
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

    /// How many times checking it calls `tick`, if it has no error.
    pub fn work(&self) -> usize {
        2 * self.draft.step_count()
    }
}

/// A file, and what checking it found.
pub struct Checked<'a> {
    pub source: &'a Source,
    /// The lesson, if it has no error.
    pub lesson: Option<Lesson>,
    /// The solution of each of the lesson's steps.
    pub solutions: Vec<Vec<Answer>>,
    pub problems: Vec<Problem>,
}

impl Checked<'_> {
    pub fn is_ok(&self) -> bool {
        self.lesson.is_some()
    }

    /// Each step of the lesson with its solution.
    fn solved(&self) -> impl Iterator<Item = (&Lesson, &Arc<Step>, &[Answer])> {
        let steps = self.lesson.iter().flat_map(|lesson| lesson.steps.iter().map(move |step| (lesson, step)));
        steps.zip(&self.solutions).map(|((lesson, step), solution)| (lesson, step, &solution[..]))
    }
}

/// Checks files on every core, and gives what it found in their order. `course` has the ids of the
/// built-in lessons, and solutions are typed in the language of `context`.
pub fn check<'a>(
    inputs: &'a [Input],
    course: &[&str],
    context: &Context,
    tick: &(dyn Fn() + Sync),
) -> Vec<Checked<'a>> {
    let mut files: Vec<_> =
        inputs.par_iter().with_max_len(1).map(|input| check_file(input, context, tick)).collect();
    let known: HashSet<&str> =
        inputs.iter().map(|input| input.draft.id()).chain(course.iter().copied()).collect();
    let mut owners = HashMap::new();
    for (file, Input { source, draft }) in files.iter_mut().zip(inputs) {
        let Some(lesson) = &file.lesson else { continue };
        let owner = *owners.entry(draft.id()).or_insert(&source.name);
        if *owner != source.name {
            let message = msg!("check-shared-id", id = draft.id(), other = owner.as_str());
            file.problems.push(Problem::warning(draft.place_of("id"), message));
        }
        file.problems.extend(lesson.steps.iter().filter_map(|step| covers_nothing(step, &known)));
        let no_drill = lesson.drill.as_deref().and_then(unknown_drill);
        file.problems.extend(no_drill.map(|message| Problem::warning(draft.place_of("drill"), message)));
        file.problems.sort_by_key(Problem::offset);
    }
    files
}

fn check_file<'a>(input: &'a Input, context: &Context, tick: &(dyn Fn() + Sync)) -> Checked<'a> {
    let (lesson, mut problems) = input.draft.prove(context.budget, tick);
    let steps = lesson.as_ref().map_or(&[][..], |lesson| &lesson.steps);
    let solved: Vec<_> = steps.par_iter().map(|step| solve(step, context)).inspect(|_| tick()).collect();
    let mut solutions = Vec::new();
    for result in solved {
        match result {
            Ok(solution) => solutions.push(solution),
            Err(problem) => problems.push(problem),
        }
    }
    let lesson = lesson.filter(|lesson| lesson.steps.len() == solutions.len());
    Checked { source: &input.source, lesson, solutions, problems }
}

/// A solution that the grader has accepted, line by line.
fn solve(step: &Arc<Step>, context: &Context) -> Result<Vec<Answer>, Problem> {
    let failed = |message| Problem::error(step.fields.place.clone(), message);
    let mut attempt = Attempt::new(Arc::clone(step));
    let solution = attempt.solution(context).ok_or_else(|| failed(msg!("check-unsolved")))?;
    for answer in &solution {
        let reply = attempt.answer(&answer.typed(context.lang), context);
        match reply.verdict {
            Verdict::Right | Verdict::Continue => {}
            Verdict::Undecided => return Err(failed(msg!("check-unsolved"))),
            _ => {
                return Err(failed(msg!(
                    "check-solution-refused",
                    answer = answer.text(),
                    reply = reply.message
                )));
            }
        }
    }
    if attempt.has_ended() { Ok(solution) } else { Err(failed(msg!("check-unsolved"))) }
}

/// What to say of a `drill` that does not start with a topic. A piece may follow the topic.
fn unknown_drill(drill: &str) -> Option<Text> {
    let first_words = drill.rsplit_once(' ').map_or(drill, |(topic, _)| topic);
    let topics = Text::Or(Topic::all().map(|topic| topic.name().into()).collect());
    let is_known = Topic::parse(drill).or_else(|| Topic::parse(first_words)).is_some();
    msg!("check-unknown-drill", drill = drill, topics = topics).when(!is_known)
}

fn covers_nothing(step: &Step, known: &HashSet<&str>) -> Option<Problem> {
    let id = step.covers.as_deref().filter(|id| !known.contains(id))?;
    Some(Problem::warning(
        step.fields.get("covers")?.item.place.clone(),
        msg!("check-covers-nothing", id = id),
    ))
}
