//! The report as data for the teacher's page, which draws it again whenever a pupil answers.

use std::collections::BTreeMap;

use jiff::ToSpan;
use serde_json::{Value, json};

use super::class::Student;
use super::lessons::{ExerciseResults, LessonResults, LessonScore};
use super::wrong_answers::WrongAnswer;
use super::{MISCONCEPTIONS, Report, StepResult, percent};
use crate::progress::{Outcome, calendar};
use crate::text::{Diagram, Lang, Mark, StrokeStyle, msg};

/// How many of an exercise's wrong answers are listed, and drawn on its board.
const WRONG_ANSWERS: usize = 4;

struct Live<'a> {
    report: &'a Report,
    lang: Lang,
    draw: &'a dyn Fn(&Diagram) -> Value,
}

/// A report on one lesson has all its exercises, and one on more has only the hardest.
pub fn live(report: &Report, lang: Lang, draw: &dyn Fn(&Diagram) -> Value) -> Value {
    let live = Live { report, lang, draw };
    let only = report.lessons.first().filter(|_| report.lessons.len() == 1);
    let exercises = if only.is_some() { report.exercises().collect() } else { report.hardest() };
    let class = report.students.len();
    let mistakes = report.misconceptions.iter().take(MISCONCEPTIONS).map(|found| {
        json!({
            "title": found.name.plain(lang),
            "done": found.students.len(),
            "total": class,
            "said": report.names(found.students.keys().copied()).plain(lang),
        })
    });
    let lesson = |lesson: &LessonResults| {
        let groups = lesson
            .groups()
            .map(|group| group.into_iter().map(|at| &report.students[at].name).collect::<Vec<_>>());
        json!({"title": lesson.title.plain(lang), "finished": groups[0], "begun": groups[1], "absent": groups[2]})
    };
    json!({
        "figures": report.figures().into_iter().map(|(figure, what)| json!([figure, what.plain(lang)])).collect::<Value>(),
        "notes": report.notes.iter().map(|note| note.plain(lang)).collect::<Value>(),
        "mistakes": mistakes.collect::<Value>(),
        "lessons": report.lessons.iter().map(lesson).collect::<Value>(),
        "numbers": only.iter().flat_map(|its| &its.exercises).map(|its| its.number).collect::<Value>(),
        "outcomes": StepResult::ALL.map(|its| json!({"name": its.name(), "sign": its.sign(), "label": its.label().plain(lang)})),
        "pupils": (0..class).map(|at| live.pupil(at, only)).collect::<Value>(),
        "exercises": exercises.into_iter().map(|(lesson, its)| live.exercise(only.is_none().then_some(lesson), its)).collect::<Value>(),
    })
}

impl Live<'_> {
    fn pupil(&self, at: usize, only: Option<&LessonResults>) -> Value {
        let Self { report, lang, .. } = *self;
        let student = &report.students[at];
        let score =
            |score: LessonScore| json!({"said": score.said().plain(lang), "isFinished": score.is_finished()});
        json!({
            "name": student.name,
            "scores": report.lessons.iter().map(|lesson| lesson.scores[at].map(score)).collect::<Value>(),
            "outcomes": only.iter().flat_map(|its| &its.exercises).map(|its| its.efforts[at].outcome as usize).collect::<Value>(),
            "firstTry": report.totals(at).first_tries(),
            "habit": report.habit(at).map(|(mistake, _)| mistake.plain(lang)),
            "minutes": student.minutes(),
            "lastActive": report.date(student.last_active()).plain(lang),
            "weeks": self.weeks(student),
        })
    }

    /// For each week, from its Monday: the questions that were first met in it, and how many of them were right at once.
    fn weeks(&self, student: &Student) -> Value {
        let mut weeks = BTreeMap::<_, (usize, usize)>::new();
        for answers in student.work.iter().map(|worked| &worked.answers) {
            let day = answers.first().and_then(|first| calendar::day(first.at, &self.report.zone));
            let Some((day, outcome)) = day.zip(Outcome::of(answers)) else { continue };
            let week =
                weeks.entry(day.saturating_sub(day.weekday().to_monday_zero_offset().days())).or_default();
            *week = (week.0 + usize::from(outcome == Outcome::FirstTry), week.1 + 1);
        }
        let week = |(monday, (done, total))| {
            json!({
                "title": msg!("report-week-of", date = calendar::shown(monday)).plain(self.lang),
                "done": done,
                "total": total,
                "said": format!("{} ({done}/{total})", percent(done, total)),
            })
        };
        weeks.into_iter().map(week).collect()
    }

    /// Away from its lesson, it names that.
    fn exercise(&self, lesson: Option<&LessonResults>, exercise: &ExerciseResults) -> Value {
        let lang = self.lang;
        let commonest = &exercise.wrong[..exercise.wrong.len().min(WRONG_ANSWERS)];
        let answer = |answer: &WrongAnswer| {
            json!({
                "count": answer.students.len(),
                "given": answer.given.plain(lang),
                "why": answer.why.as_ref().map(|why| why.plain(lang)),
                "names": self.report.names(answer.students.iter().copied()).plain(lang),
            })
        };
        let marked = |diagram: Diagram, answer: &WrongAnswer| match answer.played {
            Some(m) => diagram.line(m.from, m.to, StrokeStyle::Attack),
            None => diagram.mark(answer.squares, if answer.is_left_out { Mark::Missed } else { Mark::Wrong }),
        };
        let title = lesson.map(|lesson| format!("{} · ", lesson.title.plain(lang))).unwrap_or_default();
        let solution = &exercise.shown.solution;
        json!({
            "title": title + &exercise.label().plain(lang),
            "board": exercise.shown.diagram.clone().map(|diagram| (self.draw)(&commonest.iter().fold(diagram, marked))),
            "question": exercise.shown.question.plain(lang),
            "solution": msg!("report-solution", answer = solution.clone()).when(!solution.is_empty()).map(|its| its.plain(lang)),
            "counts": StepResult::ALL.map(|outcome| exercise.count(outcome)),
            "wrong": commonest.iter().map(answer).collect::<Value>(),
            "unjudged": exercise.unjudged.iter().map(answer).collect::<Value>(),
        })
    }
}
