//! The class report: hand-ins in; a summary for the terminal, a page and a spreadsheet out.

mod choice;
mod class;
mod csv;
mod effort;
mod lessons;
mod live;
mod misconceptions;
mod page;
mod period;
mod pool;
mod terminal;
mod versions;
mod wrong_answers;

use jiff::tz::TimeZone;

pub use self::csv::{csv, is_csv, is_marks, marks, separator};
pub use self::live::live;
pub use self::page::{is_page, page};
pub use self::period::Period;
pub use self::pool::Pool;
pub use self::terminal::terminal;

use self::class::Student;
use self::effort::StepResult;
use self::lessons::{ExerciseResults, LessonResults};
use self::misconceptions::Misconception;
use crate::progress::{HandIn, Millis, calendar, mastery};
use crate::search::Budget;
use crate::text::{Diagram, Lang, Text, msg};

/// How many of the hardest exercises are picked out.
const HARDEST: usize = 4;
/// How many of the commonest mistakes are shown.
const MISCONCEPTIONS: usize = 8;

pub struct Report {
    /// The name of the class, if it is one.
    class: Option<String>,
    /// In alphabetical order. Everything else refers to a student by the index here.
    students: Vec<Student>,
    lessons: Vec<LessonResults>,
    /// The most widespread first.
    misconceptions: Vec<Misconception>,
    blind_spots: Option<Diagram>,
    /// What the teacher should know about the hand-ins themselves.
    notes: Vec<Text>,
    zone: TimeZone,
}

/// What to report on, and how.
pub struct Scope<'a> {
    /// The lessons wanted, by title, id or file name. With none, all of them and the drills too.
    pub only: &'a [String],
    pub zone: TimeZone,
    pub budget: &'a Budget,
}

/// A student's work, added up.
#[derive(Clone, Copy, Default)]
struct Totals {
    finished: usize,
    solved: usize,
    first_try: usize,
    tried: usize,
}

impl Totals {
    /// "67% (2/3)", since a share of two exercises says little.
    fn first_tries(self) -> String {
        let Self { first_try, tried, .. } = self;
        if tried == 0 {
            String::new()
        } else {
            format!("{} ({first_try}/{tried})", percent(first_try, tried))
        }
    }
}

impl Report {
    /// Each hand-in comes with the path of its file. It fails if nobody has opened a lesson that is wanted.
    pub fn new(mut hand_ins: Vec<(String, HandIn)>, scope: Scope) -> Result<Self, Text> {
        choice::join_copies(&mut hand_ins);
        let (students, notes) = class::gather(hand_ins);
        Self::of(students, notes, scope)
    }

    /// Each hand-in is the work of the pupil whose name comes with it, and of nobody else.
    pub fn of_class(
        name: &str,
        pupils: Vec<(String, HandIn)>,
        mut notes: Vec<Text>,
        scope: Scope,
    ) -> Result<Self, Text> {
        let (students, more) = class::enrolled(pupils);
        notes.extend(more);
        Ok(Self { class: Some(class::one_line(name)), ..Self::of(students, notes, scope)? })
    }

    fn of(mut students: Vec<Student>, notes: Vec<Text>, scope: Scope) -> Result<Self, Text> {
        if !scope.only.is_empty() {
            choice::keep_only(scope.only, &mut students)?;
        }
        Ok(Self {
            class: None,
            lessons: lessons::tally(&students, scope.budget),
            misconceptions: misconceptions::gather(&students),
            blind_spots: mastery::blind_spots(students.iter().flat_map(Student::records)),
            students,
            notes,
            zone: scope.zone,
        })
    }

    /// The class, and the lesson if there is only one.
    pub fn subject(&self, lang: Lang) -> String {
        let lesson =
            self.lessons.first().filter(|_| self.lessons.len() == 1).map(|its| its.title.plain(lang));
        self.class.clone().into_iter().chain(lesson).collect::<Vec<_>>().join(" · ")
    }

    fn title(&self, lang: Lang) -> Text {
        let subject = self.subject(lang);
        msg!("report-title").then((!subject.is_empty()).then(|| Text::from(format!("· {subject}"))))
    }

    fn totals(&self, student: usize) -> Totals {
        let mut totals = Totals::default();
        for lesson in &self.lessons {
            totals.finished += usize::from(lesson.scores[student].is_some_and(|its| its.is_finished()));
            for outcome in lesson.exercises.iter().map(|exercise| exercise.efforts[student].outcome) {
                totals.solved += usize::from(outcome.is_solved());
                totals.first_try += usize::from(outcome == StepResult::FirstTry);
                totals.tried += usize::from(outcome != StepResult::Untried);
            }
        }
        totals
    }

    /// The headlines, each with what it counts.
    fn figures(&self) -> Vec<(String, Text)> {
        let totals: Vec<_> = (0..self.students.len()).map(|student| self.totals(student)).collect();
        let (first_try, tried) =
            totals.iter().fold((0, 0), |sum, its| (sum.0 + its.first_try, sum.1 + its.tried));
        let all_done = totals.iter().filter(|its| its.finished > 0 && its.finished == self.lessons.len());
        let mut figures = vec![
            (self.students.len().to_string(), msg!("report-learners")),
            (
                all_done.count().to_string(),
                if self.lessons.len() == 1 {
                    msg!("report-finished-count")
                } else {
                    msg!("report-all-finished")
                },
            ),
            (self.answers().to_string(), msg!("report-answers")),
            (percent(first_try, tried), msg!("report-first-try")),
        ];
        figures.retain(|(figure, _)| !figure.is_empty());
        figures
    }

    fn answers(&self) -> usize {
        self.students.iter().map(Student::answers).sum()
    }

    fn exercises(&self) -> impl Iterator<Item = (&LessonResults, &ExerciseResults)> {
        self.lessons.iter().flat_map(|lesson| lesson.exercises.iter().map(move |exercise| (lesson, exercise)))
    }

    /// The exercises that the most students did not get at the first try. A wrong answer says more than a skip.
    fn hardest(&self) -> Vec<(&LessonResults, &ExerciseResults)> {
        let missed = |exercise: &ExerciseResults| exercise.tried() - exercise.count(StepResult::FirstTry);
        let mut hardest: Vec<_> = self.exercises().filter(|(_, exercise)| missed(exercise) > 0).collect();
        let erred = |exercise: &ExerciseResults| {
            exercise.efforts.iter().filter(|its| !its.mistakes.is_empty()).count()
        };
        hardest.sort_by_key(|(_, exercise)| {
            (std::cmp::Reverse((missed(exercise), erred(exercise))), exercise.tried())
        });
        hardest.truncate(HARDEST);
        hardest
    }

    /// The mistake that a student has made most, if it was more than once.
    fn habit(&self, student: usize) -> Option<(&Text, usize)> {
        let made =
            self.misconceptions.iter().filter_map(|its| Some((&its.name, *its.students.get(&student)?)));
        made.filter(|&(_, times)| times > 1).max_by_key(|&(_, times)| times)
    }

    fn names(&self, students: impl IntoIterator<Item = usize>) -> Text {
        Text::Series(students.into_iter().map(|at| self.students[at].name.as_str().into()).collect())
    }

    fn date(&self, at: Option<Millis>) -> Text {
        at.and_then(|at| calendar::day(at, &self.zone)).map(calendar::shown).into()
    }
}

/// `part` of `whole` as a whole percentage, or nothing if there is no whole.
fn percent(part: usize, whole: usize) -> String {
    (100 * part + whole / 2).checked_div(whole).map(|percent| format!("{percent}%")).unwrap_or_default()
}
