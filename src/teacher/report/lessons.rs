//! How the class did in each lesson and each exercise.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::sync::Arc;

use rayon::prelude::*;

use super::choice;
use super::class::{self, Student, one_line};
use super::wrong_answers::{self, WrongAnswer};
use crate::exercise::{Attempt, Context, Step};
use crate::progress::{self, Mode, Record, Roster, Worked};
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
    /// The right answers, if it was taken as a test.
    pub score: Option<usize>,
    /// Whether every exercise was met in a test.
    sat_through: bool,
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

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Outcome {
    /// With no mistake and no hint, the first time that the student met it.
    FirstTry,
    Solved,
    Unsolved,
    #[default]
    Untried,
}

#[derive(Default)]
pub struct Effort {
    pub outcome: Outcome,
    /// Whether the first try in a test was right.
    pub test: Option<bool>,
    pub answers: usize,
    /// The most on one go.
    pub hints: u32,
    pub seconds: usize,
    pub mistakes: Vec<Record>,
}

impl Outcome {
    pub const ALL: [Self; 4] = [Self::FirstTry, Self::Solved, Self::Unsolved, Self::Untried];

    /// In the spreadsheet, and in the page's styles.
    pub const fn name(self) -> &'static str {
        ["first-try", "solved", "unsolved", "untried"][self as usize]
    }

    pub fn label(self) -> Text {
        msg!("report-outcome", outcome = Text::Key(self.name()))
    }

    pub fn is_solved(self) -> bool {
        matches!(self, Self::FirstTry | Self::Solved)
    }
}

impl LessonScore {
    pub fn is_finished(self) -> bool {
        self.solved == self.total || self.sat_through
    }
}

impl LessonResults {
    /// The students who opened it, each with their standing.
    pub fn takers(&self) -> impl Iterator<Item = (usize, LessonScore)> {
        self.scores.iter().enumerate().filter_map(|(student, score)| Some((student, (*score)?)))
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
    pub fn count(&self, outcome: Outcome) -> usize {
        self.efforts.iter().filter(|effort| effort.outcome == outcome).count()
    }

    pub fn tried(&self) -> usize {
        self.efforts.len() - self.count(Outcome::Untried)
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

impl Effort {
    fn of(records: &[Record]) -> Self {
        let outcome = match progress::Outcome::of(records) {
            None => Outcome::Untried,
            Some(progress::Outcome::FirstTry) => Outcome::FirstTry,
            Some(progress::Outcome::Solved) => Outcome::Solved,
            Some(_) => Outcome::Unsolved,
        };
        Self {
            outcome,
            test: records
                .iter()
                .find(|record| record.mode == Mode::Test && record.is_telling())
                .map(Record::is_clean),
            answers: records.iter().filter(|record| record.is_answer()).count(),
            hints: records.iter().map(|record| record.hints).max().unwrap_or(0),
            seconds: records.iter().map(class::seconds).sum(),
            mistakes: records.iter().filter(|record| record.is_mistake()).cloned().collect(),
        }
    }
}

/// The versions of one lesson, the newest first, each with the student who had it.
type Versions<'a> = Vec<(usize, &'a Roster)>;

/// Every lesson in which somebody answered something: the teachers' first, then the course in its order.
pub fn tally(students: &[Student], course: &[&str], budget: &Budget) -> Vec<LessonResults> {
    let rosters = students
        .iter()
        .enumerate()
        .flat_map(|(at, student)| student.rosters.iter().map(move |its| (at, its)));
    let mut rosters: Versions = rosters.collect();
    rosters.sort_by_key(|(_, roster)| Reverse(roster.opened));
    let mut groups: Vec<Versions> = Vec::new();
    for (student, roster) in rosters {
        match groups.iter_mut().find(|group| group.iter().any(|(_, other)| other.is_version_of(roster))) {
            Some(group) => group.push((student, roster)),
            None => groups.push(vec![(student, roster)]),
        }
    }
    groups.sort_by_key(|group| {
        let newest = group[0].1;
        let first_opened = group[group.len() - 1].1.opened;
        (course.iter().position(|id| newest.built_in && *id == newest.id), first_opened)
    });
    let lessons = groups.iter().map(|versions| lesson(versions, students, budget));
    lessons.filter(|lesson| lesson.exercises.iter().any(|exercise| exercise.tried() > 0)).collect()
}

fn lesson(versions: &Versions, students: &[Student], budget: &Budget) -> LessonResults {
    let newest = versions[0].1;
    let own = |student: usize| versions.iter().find(|(its, _)| *its == student).map(|&(_, roster)| roster);
    let work = |student: usize, exercise: &progress::RosterEntry| {
        own(student).and_then(|_| students[student].work.get(&(newest.id.clone(), exercise.key.clone())))
    };
    let effort =
        |worked: Option<&Worked>| worked.map(|worked| Effort::of(&worked.answers)).unwrap_or_default();
    let score = |student| {
        let efforts: Vec<_> = own(student)?.exercises.iter().map(|its| effort(work(student, its))).collect();
        let tested = efforts.iter().filter(|effort| effort.test.is_some()).count();
        Some(LessonScore {
            solved: efforts.iter().filter(|effort| effort.outcome.is_solved()).count(),
            total: efforts.len(),
            score: (tested > 0).then(|| efforts.iter().filter(|effort| effort.test == Some(true)).count()),
            sat_through: tested == efforts.len(),
        })
    };
    let mut seen = HashSet::new();
    let all =
        versions.iter().flat_map(|&(student, roster)| roster.exercises.iter().map(move |its| (student, its)));
    let listed: Vec<_> = all.filter(|(_, exercise)| seen.insert(&exercise.key)).collect();
    let exercises = listed.par_iter().enumerate().map(|(index, &(student, exercise))| {
        let efforts: Vec<_> = (0..students.len()).map(|student| effort(work(student, exercise))).collect();
        let step = work(student, exercise).and_then(|worked| worked.question.step(budget)).map(Arc::new);
        ExerciseResults {
            number: exercise.number,
            id: one_line(&exercise.key.step),
            current: index < newest.exercises.len(),
            named: !newest.built_in
                && exercise.key.step.get(..8).is_none_or(|start| !exercise.key.hash.starts_with(start)),
            wrong: wrong_answers::gather(&efforts, step.as_ref(), budget),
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
