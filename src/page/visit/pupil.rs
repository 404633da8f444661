//! What is different for a pupil of a class: they stay who they are, and a test's answers are kept from them.

use std::sync::Arc;

use super::Visit;
use crate::app::Refusal;
use crate::class::SetLesson;
use crate::page::request::{Action, Request};
use crate::page::route::{LessonSource, Route};
use crate::page::shelf::Sitting;
use crate::progress::{Bookmark, Millis};
use crate::text::msg;

/// Who a pupil is and what is set for them, as the class stands at this request.
#[derive(Clone)]
pub struct Enrolment {
    pub name: String,
    pub set: Arc<[SetLesson]>,
}

impl Visit {
    pub fn enrol(&mut self, enrolment: Enrolment) {
        self.shelf.enrol(enrolment);
    }

    fn tests(&self, sitting: Sitting) -> Vec<SetLesson> {
        let is_wanted = |its: &&SetLesson| Sitting::of(its, self.app.learner()) == Some(sitting);
        self.shelf.set().iter().filter(is_wanted).cloned().collect()
    }

    /// Until this test is over nothing else opens, since the free board, review or a hand-in could give its answers.
    pub(super) fn begun_test(&self) -> Option<Route> {
        let id = self.tests(Sitting::Begun).first()?.assignment.id.clone();
        Some(Route::Lesson { source: LessonSource::Set(id), test: true })
    }

    /// Shows the test, and refuses a request that is not about it.
    pub(super) fn stay_in(&mut self, test: Route, request: &Request, now: Millis) -> Result<(), Refusal> {
        let address = test.to_string();
        if self.route != address {
            self.open(test, now)?;
        }
        let is_about_it =
            matches!(request.action, Action::Open | Action::Answer(_) | Action::Language { .. });
        if request.route == address && is_about_it { Ok(()) } else { Err(msg!("class-test-first").into()) }
    }

    /// A test that has not been sat opens only as a test, whatever the address says.
    pub(super) fn admitted(&self, route: Route) -> Route {
        let Route::Lesson { source: LessonSource::Set(id), test } = route else { return route };
        let is_unsat = [Sitting::Ahead, Sitting::Begun]
            .into_iter()
            .flat_map(|its| self.tests(its))
            .any(|its| its.assignment.id == id);
        Route::Lesson { source: LessonSource::Set(id), test: test || is_unsat }
    }

    /// Whether `place` is in a lesson of the course that is set as a test still to come, and not also as practice.
    pub(super) fn is_held_back(&self, place: &Bookmark) -> bool {
        let Some(LessonSource::Course(at)) = self.shelf.source_of(place) else { return false };
        let is_this = |its: &SetLesson| its.in_course == Some(at);
        self.tests(Sitting::Ahead).iter().any(is_this)
            && !self.shelf.set().iter().any(|its| is_this(its) && !its.assignment.is_test)
    }
}
