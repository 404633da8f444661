//! How the class did in each lesson and each exercise.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use rayon::prelude::*;

use super::choice;
use super::class::{Student, one_line};
use super::effort::{Effort, StepResult};
use super::versions::{self, Versions};
use super::wrong_answers::{self, WrongAnswer};
use crate::exercise::{Attempt, Context, Step};
use crate::lesson;
use crate::progress::{self, Outcome, Worked};
use crate::search::Budget;
use crate::text::{Diagram, Lang, Text, msg};

pub struct LessonResults {
    pub id: String,
    pub title: Text,
    pub label: Text,
    /// For each student who opened it.
    pub scores: Vec<Option<LessonScore>>,
    pub exercises: Vec<ExerciseResults>,
}

/// Counted in the version of the lesson that the student had.
#[derive(Clone, Copy)]
pub struct LessonScore {
    pub solved: usize,
    pub total: usize,
    pub test: Option<TestScore>,
}

/// Of the first sitting.
#[derive(Clone, Copy)]
pub struct TestScore {
    pub right: usize,
    pub unjudged: usize,
    /// Whether the lesson was opened for practice before that sitting was over.
    pub was_practised: bool,
    /// How many of the exercises were met in it.
    met: usize,
}

pub struct ExerciseResults {
    pub number: usize,
    pub id: String,
    /// Whether the newest version of the lesson has it.
    pub current: bool,
    /// Whether a teacher chose its id, which then says something.
    named: bool,
    pub shown: ShownExercise,
    /// For each student.
    pub efforts: Vec<Effort>,
    /// The commonest first.
    pub wrong: Vec<WrongAnswer>,
    pub unjudged: Vec<WrongAnswer>,
}

/// An exercise as the students saw it, and a right answer.
#[derive(Default)]
pub struct ShownExercise {
    pub question: Text,
    pub diagram: Option<Diagram>,
    /// Whose move it is, and whatever else the board cannot show.
    pub facts: Text,
    pub solution: Text,
}

impl LessonScore {
    pub fn is_finished(self) -> bool {
        self.solved == self.total || self.test.is_some_and(|test| test.met == self.total)
    }

    /// How many count towards the mark: in a test, those that were right in it.
    pub fn right(self) -> usize {
        self.test.map_or(self.solved, |test| test.right)
    }

    /// "7/10". A test that is not over has no mark yet, and says how it stands.
    pub fn said(self) -> Text {
        let Some(test) = self.test else { return format!("{}/{}", self.solved, self.total).into() };
        let mark = match self.is_finished() {
            true => format!("{}/{}", test.right, self.total).into(),
            false => msg!("report-test-under-way", right = test.right, met = test.met, total = self.total),
        };
        mark.then(msg!("report-score-unjudged", count = test.unjudged).when(test.unjudged > 0))
    }
}

impl LessonResults {
    /// The students who opened it, each with their standing.
    pub fn takers(&self) -> impl Iterator<Item = (usize, LessonScore)> {
        self.scores.iter().enumerate().filter_map(|(student, score)| Some((student, (*score)?)))
    }

    /// The students who had opened it for practice when they took it as a test.
    pub fn practised(&self) -> Vec<usize> {
        self.takers()
            .filter(|(_, score)| score.test.is_some_and(|test| test.was_practised))
            .map(|(at, _)| at)
            .collect()
    }

    /// The students who finished it, those who only began it, and the rest.
    pub fn groups(&self) -> [Vec<usize>; 3] {
        [Some(true), Some(false), None].map(|finished| {
            let fits = |&student: &usize| self.scores[student].map(LessonScore::is_finished) == finished;
            (0..self.scores.len()).filter(fits).collect()
        })
    }
}

impl ExerciseResults {
    pub fn count(&self, outcome: StepResult) -> usize {
        self.efforts.iter().filter(|effort| effort.outcome == outcome).count()
    }

    pub fn tried(&self) -> usize {
        self.efforts.len() - self.count(StepResult::Untried)
    }

    /// The first line of its question.
    pub fn question(&self, lang: Lang) -> String {
        self.shown.question.plain(lang).lines().next().unwrap_or_default().to_owned()
    }

    /// Its question in a line, after its id, which tells apart ten that all say "Give checkmate".
    pub fn headline(&self, lang: Lang) -> String {
        let question = self.question(lang);
        if self.named { format!("{}: {question}", self.id) } else { question }
    }

    pub fn label(&self) -> Text {
        msg!("report-step", number = self.number).then(msg!("report-earlier-version").when(!self.current))
    }
}

/// Every lesson in which somebody answered something: the teachers' first, then the course in its order.
pub fn tally(students: &[Student], budget: &Budget) -> Vec<LessonResults> {
    let mut groups = versions::group(students);
    groups.sort_by_key(|group| {
        let newest = group[0].1;
        let first_opened = group[group.len() - 1].1.opened;
        (lesson::place_in_course(&newest.id).filter(|_| newest.built_in), first_opened)
    });
    let lessons = groups.iter().map(|versions| lesson(versions, students, budget));
    lessons.filter(|lesson| lesson.exercises.iter().any(|exercise| exercise.tried() > 0)).collect()
}

fn lesson(versions: &Versions, students: &[Student], budget: &Budget) -> LessonResults {
    let newest = versions[0].1;
    // Backwards, so that each student's newest version is the one that stays.
    let owned: HashMap<_, _> = versions.iter().rev().copied().collect();
    let own = |student: usize| owned.get(&student).copied();
    let work = |student: usize, exercise: &progress::RosterEntry| {
        own(student).and_then(|_| students[student].worked(&newest.id, &exercise.key))
    };
    let effort =
        |worked: Option<&Worked>| worked.map(|worked| Effort::of(&worked.answers)).unwrap_or_default();
    let score = |student| {
        let efforts: Vec<_> = own(student)?.exercises.iter().map(|its| effort(work(student, its))).collect();
        let opened =
            versions.iter().filter(|(its, _)| *its == student).filter_map(|(_, roster)| roster.practised);
        let practised = opened.chain(efforts.iter().filter_map(|effort| effort.practised)).min();
        let count = |outcome| efforts.iter().filter(|effort| effort.test == outcome).count();
        let test = efforts.iter().filter_map(|effort| effort.tested).max().map(|end| TestScore {
            right: count(Some(Outcome::FirstTry)),
            unjudged: count(Some(Outcome::Unjudged)),
            was_practised: practised.is_some_and(|practised| practised < end),
            met: efforts.len() - count(None),
        });
        let solved = efforts.iter().filter(|effort| effort.outcome.is_solved()).count();
        Some(LessonScore { solved, total: efforts.len(), test })
    };
    let mut seen = HashSet::new();
    let all =
        versions.iter().flat_map(|&(student, roster)| roster.exercises.iter().map(move |its| (student, its)));
    let listed: Vec<_> = all.filter(|(_, exercise)| seen.insert(&exercise.key)).collect();
    let exercises = listed.par_iter().enumerate().map(|(index, &(student, exercise))| {
        let efforts: Vec<_> = (0..students.len()).map(|student| effort(work(student, exercise))).collect();
        let worked =
            [student].into_iter().chain(0..students.len()).find_map(|student| work(student, exercise));
        let step = worked.and_then(|worked| worked.question.step(budget)).map(Arc::new);
        ExerciseResults {
            number: exercise.number,
            id: one_line(&exercise.key.step),
            current: index < newest.exercises.len(),
            named: !newest.built_in
                && exercise.key.step.get(..8).is_none_or(|start| !exercise.key.hash.starts_with(start)),
            wrong: wrong_answers::gather(efforts.iter().map(|its| &its.mistakes), step.as_ref(), budget),
            unjudged: wrong_answers::gather(efforts.iter().map(|its| &its.unjudged), step.as_ref(), budget),
            shown: step.map_or_else(unreadable, |step| shown(step, budget)),
            efforts,
        }
    });
    LessonResults {
        id: one_line(&newest.id),
        title: newest.title(),
        label: choice::label(newest),
        scores: (0..students.len()).map(score).collect(),
        exercises: exercises.filter(|exercise| exercise.current || exercise.tried() > 0).collect(),
    }
}

fn unreadable() -> ShownExercise {
    ShownExercise { question: msg!("report-unreadable-question"), ..ShownExercise::default() }
}

fn shown(step: Arc<Step>, budget: &Budget) -> ShownExercise {
    let mut attempt = Attempt::new(step);
    let question = attempt.question().ask;
    let facts = attempt.facts().text();
    let diagram = attempt.shows_board().then(|| attempt.diagram());
    let solution = attempt.play_out(&Context { lang: Lang::En, budget }).map(|solution| solution.told).into();
    ShownExercise { question, diagram, facts, solution }
}
