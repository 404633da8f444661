//! An assignment with its lesson, ready for a pupil.

use std::sync::Arc;

use super::Assignment;
use crate::exercise::WrittenStep;
use crate::lesson::Lesson;
use crate::progress::calendar;
use crate::text::{Text, msg};

/// How many of a lesson's steps keep their proofs. A proof may take many kilobytes.
const MOST_KEPT: usize = 100;

#[derive(Clone)]
pub struct SetLesson {
    pub assignment: Assignment,
    /// A test has an id of its own, so its marks are not mixed with those of practice or of another test.
    pub lesson: Arc<Lesson>,
    /// Its index, if it is of the course.
    pub in_course: Option<usize>,
}

impl SetLesson {
    pub fn new(assignment: Assignment, mut lesson: Lesson, in_course: Option<usize>) -> Self {
        if assignment.is_test {
            lesson.id = format!("{}-{}", lesson.id, assignment.id);
            lesson.title = msg!("class-test-title", title = lesson.title);
        }
        // A whole class reaches each step at about the same moment.
        lesson.steps.iter_mut().take(MOST_KEPT).for_each(WrittenStep::keep_proof);
        Self { assignment, lesson: Arc::new(lesson), in_course }
    }

    pub fn due(&self) -> Option<Text> {
        self.assignment.due.map(|due| msg!("class-due", date = calendar::shown(due)))
    }
}
