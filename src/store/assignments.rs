//! The lessons that are set in a class: proved once, and for a test copied so that they cannot change.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;

use super::class::Folder;
use super::{files, write};
use crate::chess::fold;
use crate::class::{Assignment, Class, SetLesson};
use crate::lesson::{self, Lesson};
use crate::search::Budget;
use crate::source::Source;
use crate::text::{Text, msg};

/// Where each test's lesson is copied when it is set. It is hidden, so the copies are not taken for lessons.
const TESTS: &str = ".tests";

/// Each assignment's lesson as it last passed its proof, by the assignment's id.
#[derive(Default)]
pub struct Proofs(HashMap<String, Proof>);

struct Proof {
    /// What it was made from.
    of: (Assignment, Result<String, Text>),
    set: Option<SetLesson>,
    problem: Option<Text>,
}

impl Folder {
    /// The lesson that `name` stands for, proved; and its index, if it is of the course.
    pub fn lesson(&self, name: &str) -> Result<(Lesson, Option<usize>), Text> {
        proved(name, self.text_of(name))
    }

    /// A test keeps the questions that it was set with, so that editing its lesson changes nobody's mark.
    fn text_set(&self, assignment: &Assignment) -> Result<String, Text> {
        let copy = self.copy_of(assignment).filter(|copy| copy.exists());
        copy.map_or_else(|| self.text_of(&assignment.lesson), |copy| files::read_text(&copy))
    }

    fn copy_of(&self, assignment: &Assignment) -> Option<PathBuf> {
        let name = format!("{}-{}.toml", lesson::default_id(&assignment.lesson), assignment.id);
        (assignment.is_test && !assignment.id.is_empty()).then(|| self.0.join(TESTS).join(name))
    }

    fn set_lesson(&self, assignment: &Assignment, text: &Result<String, Text>) -> Result<SetLesson, Text> {
        let (lesson, in_course) = proved(&assignment.lesson, text.clone())?;
        if let Some(copy) = self.copy_of(assignment).filter(|copy| in_course.is_none() && !copy.exists()) {
            fs::create_dir_all(self.0.join(TESTS)).map_err(|error| files::cannot_write(&copy, &error))?;
            write::create(&copy, text.clone()?)?;
        }
        Ok(SetLesson::new(assignment.clone(), lesson, in_course))
    }

    /// An assignment's lesson, for a report. It writes nothing, so a test is not fixed until the class is served.
    pub fn look_at(&self, assignment: &Assignment) -> Result<SetLesson, Text> {
        let (lesson, in_course) = proved(&assignment.lesson, self.text_set(assignment))?;
        Ok(SetLesson::new(assignment.clone(), lesson, in_course))
    }

    /// The assignments that are ready, and what is wrong with any lesson. One that has gone wrong stays as it was.
    pub fn set_lessons(&self, class: &Class, proofs: &mut Proofs) -> (Vec<SetLesson>, Vec<Text>) {
        let mut earlier = std::mem::take(&mut proofs.0);
        let mut found = (Vec::new(), Vec::new());
        for assignment in &class.assignments {
            let of = (assignment.clone(), self.text_set(assignment));
            let proof = match earlier.remove(&assignment.id) {
                Some(proof) if proof.of == of => proof,
                old => match self.set_lesson(assignment, &of.1) {
                    Ok(set) => Proof { of, set: Some(set), problem: None },
                    Err(why) => {
                        let is_same = |old: &SetLesson| {
                            (&old.assignment.lesson, old.assignment.is_test)
                                == (&assignment.lesson, assignment.is_test)
                        };
                        let kept = |old: SetLesson| {
                            if is_same(&old) {
                                SetLesson { assignment: assignment.clone(), ..old }
                            } else {
                                old
                            }
                        };
                        Proof { of, set: old.and_then(|old| old.set).map(kept), problem: Some(why) }
                    }
                },
            };
            found.0.extend(proof.set.clone());
            found.1.extend(proof.problem.clone());
            proofs.0.insert(assignment.id.clone(), proof);
        }
        found
    }
}

/// `text` is that of the file `name`, and is not needed if that names a lesson of the course.
fn proved(name: &str, text: Result<String, Text>) -> Result<(Lesson, Option<usize>), Text> {
    if let Some(at) = lesson::course().iter().position(|its| its.id == fold(name) || its.number == name) {
        return Ok((lesson::course()[at].lesson()?, Some(at)));
    }
    let (lesson, problems) = lesson::read(&Source::new(name, text?), &Budget::default());
    let error = problems.into_iter().find(|problem| problem.is_error()).map(|problem| problem.message);
    Ok((lesson.ok_or_else(|| msg!("class-lesson-faulty", path = name).then(error))?, None))
}
