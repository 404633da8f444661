//! The report as one page: what to teach next, who finished what, and then each lesson.

mod lesson;

use maud::html;

use super::{MISCONCEPTIONS, Report};
use crate::progress::Millis;
use crate::teacher::html::{self, Html};
use crate::text::{Lang, Text, msg};

const COMMAND: &str = "report";

struct Page<'a> {
    report: &'a Report,
    lang: Lang,
}

/// `skipped` says why each unreadable hand-in was left out.
pub fn page(report: &Report, skipped: &[Text], now: Millis, lang: Lang) -> String {
    let page = Page { report, lang };
    let notes: Vec<&Text> = skipped.iter().chain(&report.notes).collect();
    let body = html! {
        header {
            h1 { (page.say(report.title(lang))) }
            p.quiet { (page.say(report.date(Some(now)))) }
        }
        (page.figures())
        @if !notes.is_empty() {
            ul.notes { @for note in notes { li { (html::text(note, lang)) } } }
        }
        (page.misconceptions())
        (page.hardest())
        (page.students())
        @for (index, lesson) in report.lessons.iter().enumerate() { (page.lesson(index, lesson)) }
    };
    html::page(COMMAND, lang, &report.title(lang), include_str!("report.css"), &body)
}

/// Whether `text` is a page that [`page`] wrote.
pub fn is_page(text: &str) -> bool {
    html::is_page(COMMAND, text)
}

/// A style that makes an element as wide as `part` is of `whole`.
fn width(part: usize, whole: usize) -> String {
    format!("width:{:.1}%", 100.0 * part as f64 / whole.max(1) as f64)
}

impl Page<'_> {
    fn say(&self, text: Text) -> Html {
        html::text(&text, self.lang)
    }

    fn figures(&self) -> Html {
        html! {
            dl.figures {
                @for (figure, what) in self.report.figures() {
                    div { dt { (self.say(what)) } dd { (figure) } }
                }
            }
        }
    }

    fn misconceptions(&self) -> Html {
        let report = self.report;
        let class = self.report.students.len();
        html! {
            @if !report.misconceptions.is_empty() {
                section {
                    h2 { (self.say(msg!("report-misconceptions"))) }
                    div.beside {
                        ol.chart {
                            @for found in report.misconceptions.iter().take(MISCONCEPTIONS) {
                                li { details {
                                    summary {
                                        span.what { (self.say(found.name.clone())) }
                                        span.bar { i.unsolved style=(width(found.students.len(), class)) {} }
                                        span.count { (self.say(msg!("report-held-by", count = found.students.len(), class = class, times = found.times))) }
                                    }
                                    p { (self.say(report.names(found.students.keys().copied()))) }
                                    @if let Some(skill) = found.drill {
                                        p { (self.say(msg!("report-practise", drill = skill.title(), words = skill.words()))) }
                                    }
                                } }
                            }
                        }
                        @if let Some(diagram) = &report.blind_spots {
                            figure {
                                (html::diagram(diagram, self.lang))
                                figcaption.quiet { (self.say(msg!("report-blind-spots"))) }
                            }
                        }
                    }
                }
            }
        }
    }

    fn hardest(&self) -> Html {
        let hardest = self.report.hardest();
        html! {
            @if !hardest.is_empty() {
                section {
                    h2 { (self.say(msg!("report-hardest"))) }
                    (self.legend(false))
                    div.cards { @for (lesson, exercise) in hardest { (self.card(Some(lesson), exercise)) } }
                }
            }
        }
    }

    fn students(&self) -> Html {
        let report = self.report;
        html! {
            section {
                h2 { (self.say(msg!("report-who"))) }
                p.quiet { (self.say(msg!("report-who-key"))) }
                div.scroll { table.class.many[report.lessons.len() > 6] {
                    thead { tr {
                        th.name { (self.say(msg!("report-learner"))) }
                        @for (index, lesson) in report.lessons.iter().enumerate() {
                            th.lesson { a href={ "#lesson-" (index + 1) } { (self.say(lesson.title.clone())) } }
                        }
                        th.name { (self.say(msg!("report-first-try"))) }
                        th.name { (self.say(msg!("report-habit"))) }
                        th { (self.say(msg!("report-minutes"))) }
                        th { (self.say(msg!("report-last-active"))) }
                    } }
                    tbody { @for student in 0..report.students.len() { (self.student(student)) } }
                    tfoot { tr {
                        th.name { (self.say(msg!("report-finished-count"))) }
                        @for lesson in &report.lessons { td { (lesson.groups()[0].len()) } }
                    } }
                } }
            }
        }
    }

    fn student(&self, at: usize) -> Html {
        let report = self.report;
        let student = &self.report.students[at];
        let totals = self.report.totals(at);
        html! {
            tr {
                th.name scope="row" { (student.name) }
                @for lesson in &report.lessons {
                    @match lesson.scores[at] {
                        Some(standing) => td.done[standing.is_finished()].begun[!standing.is_finished()] {
                            @if standing.test.is_some() {
                                b { (self.say(standing.said())) "*" }
                            } @else {
                                @if standing.is_finished() { "✓ " }
                                (self.say(standing.said()))
                            }
                        },
                        None => td.quiet { "–" },
                    }
                }
                td.meter {
                    @if totals.tried > 0 {
                        span.bar { i.first-try style=(width(totals.first_try, totals.tried)) {} }
                        (totals.first_tries())
                    }
                }
                td.habit {
                    @if let Some((mistake, times)) = report.habit(at) {
                        (self.say(mistake.clone())) " " span.quiet { (times) "×" }
                    }
                }
                td { (student.minutes()) }
                td { (self.say(report.date(student.last_active()))) }
            }
        }
    }
}
