//! A lesson's part of the page: a chart of its exercises, a grid of who solved which, and their boards.

use maud::html;

use super::{Page, width};
use crate::teacher::html::{self, Html};
use crate::teacher::report::class::one_line;
use crate::teacher::report::wrong_answers::WrongAnswer;
use crate::teacher::report::{ExerciseResults, LessonResults, StepResult, percent};
use crate::text::msg;

/// A card shows this many wrong answers, and the rest on request.
const WRONG_ANSWERS: usize = 4;
/// A wrong answer is followed by up to this many names; more are shown on pointing at it.
const NAMES: usize = 3;
/// In a report on more lessons than this, the details of each start folded.
const FEW_LESSONS: usize = 3;

impl Page<'_> {
    pub(super) fn lesson(&self, index: usize, lesson: &LessonResults) -> Html {
        let report = self.report;
        let [finished, begun, absent] = lesson.groups();
        html! {
            section id={ "lesson-" (index + 1) } {
                h2 { (self.say(lesson.title.clone())) }
                p { (self.say(msg!("report-finished-of", count = finished.len(), class = report.students.len()))) }
                @if !begun.is_empty() {
                    p.quiet { (self.say(msg!("report-begun-by", count = begun.len(), names = report.names(begun)))) }
                }
                @if !absent.is_empty() {
                    p.quiet { (self.say(msg!("report-not-begun-by", count = absent.len(), names = report.names(absent)))) }
                }
                @if !lesson.practised().is_empty() {
                    p { (self.say(msg!("report-practised-by", names = report.names(lesson.practised())))) }
                }
                (self.legend(false))
                ol.chart { @for exercise in &lesson.exercises {
                    li { div.line {
                        span.what { b { (exercise.number) ". " } (exercise.headline(self.lang)) }
                        (self.bar(exercise))
                        span.count { (self.first_try(exercise)) }
                    } }
                } }
                details.more open[report.lessons.len() <= FEW_LESSONS] {
                    summary { (self.say(msg!("report-boards"))) }
                    div.cards { @for exercise in &lesson.exercises { (self.card(None, exercise)) } }
                }
                details.more open[report.lessons.len() <= FEW_LESSONS] {
                    summary { (self.say(msg!("report-grid"))) }
                    (self.legend(true))
                    div.scroll { (self.grid(lesson)) }
                }
            }
        }
    }

    pub(super) fn legend(&self, signs: bool) -> Html {
        html! {
            p.legend { @for outcome in StepResult::ALL {
                span { i class=(outcome.name()) { @if signs { (outcome.sign()) } } (self.say(outcome.label())) }
            } }
        }
    }

    fn bar(&self, exercise: &ExerciseResults) -> Html {
        html! {
            span.bar { @for outcome in StepResult::ALL {
                @let count = exercise.count(outcome);
                @if count > 0 {
                    i class=(outcome.name()) style=(width(count, exercise.efforts.len()))
                        title={ (outcome.label().plain(self.lang)) ": " (count) } { (count) }
                }
            } }
        }
    }

    fn first_try(&self, exercise: &ExerciseResults) -> Html {
        let share = percent(exercise.count(StepResult::FirstTry), exercise.tried());
        html! { @if !share.is_empty() { (self.say(msg!("report-share", share = share))) } }
    }

    /// One exercise with its board and its wrong answers. Away from its lesson, it names that.
    pub(super) fn card(&self, lesson: Option<&LessonResults>, exercise: &ExerciseResults) -> Html {
        let (common, rare) = exercise.wrong.split_at(exercise.wrong.len().min(WRONG_ANSWERS));
        let answers = |answers: &[WrongAnswer]| {
            html! {
                ul.wrong { @for answer in answers {
                    @let names = self.report.names(answer.students.iter().copied());
                    li title=(names.plain(self.lang)) {
                        b { (answer.students.len()) "×" } " "
                        span {
                            code { (answer.given.plain(self.lang)) } " "
                            span.quiet { (self.say(answer.why.clone().into())) }
                            @if answer.students.len() <= NAMES { br; (self.say(names)) }
                        }
                    }
                } }
            }
        };
        html! {
            article.card {
                h3 {
                    span { @if let Some(lesson) = lesson { (self.say(lesson.title.clone())) " · " } (self.say(exercise.label())) }
                    span.quiet { (self.first_try(exercise)) }
                }
                (self.bar(exercise))
                div.body {
                    @if let Some(diagram) = &exercise.shown.diagram { figure { (html::diagram(diagram, self.lang)) } }
                    div {
                        p { (self.say(exercise.shown.question.clone())) }
                        p.quiet { (self.say(exercise.shown.facts.clone())) }
                        @if !exercise.shown.solution.is_empty() {
                            p.solution { (self.say(msg!("report-solution", answer = exercise.shown.solution.clone()))) }
                        }
                        @if !common.is_empty() { h4 { (self.say(msg!("report-wrong-answers"))) } (answers(common)) }
                        @if !rare.is_empty() {
                            details { summary { (self.say(msg!("report-more", count = rare.len()))) } (answers(rare)) }
                        }
                        @if !exercise.unjudged.is_empty() {
                            h4 { (self.say(msg!("report-unjudged"))) } (answers(&exercise.unjudged))
                        }
                    }
                }
            }
        }
    }

    fn grid(&self, lesson: &LessonResults) -> Html {
        html! {
            table.grid {
                thead { tr {
                    th.name { (self.say(msg!("report-learner"))) }
                    @for exercise in &lesson.exercises { th { (exercise.number) } }
                } }
                tbody { @for (student, _) in lesson.takers() { tr {
                    th.name scope="row" { (self.report.students[student].name) }
                    @for effort in lesson.exercises.iter().map(|exercise| &exercise.efforts[student]) {
                        @let typed: Vec<_> = effort.mistakes.iter().chain(&effort.unjudged).map(|record| one_line(&record.typed)).collect();
                        td class=(effort.outcome.name()) title=[(!typed.is_empty()).then(|| typed.join(" | "))] {
                            (effort.outcome.sign())
                        }
                    }
                } } }
            }
        }
    }
}
