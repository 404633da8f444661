//! How far a learner has come in each lesson.

use std::collections::HashSet;

use super::Learner;
use super::tested::{TestResult, Tested};
use crate::lesson;
use crate::progress::stars::{Twinned, stars};
use crate::progress::{Bookmark, Outcome, Roster, Selection, StepKey, Worked};
use crate::search::opponent::Level;
use crate::text::{Cell, Text, msg};

pub struct Standing {
    /// Its place in the course. A teacher's lesson has none.
    pub index: Option<usize>,
    pub id: String,
    pub title: Text,
    /// The heading of the group that it opens.
    pub part: Option<Text>,
    pub optional: bool,
    /// The level of the game that it ends in.
    pub opponent: Option<Level>,
    pub solved: usize,
    /// Those that were solved unaided, themselves or in a twin.
    pub mastered: usize,
    /// Its exercises.
    pub total: usize,
    pub opened: bool,
    /// Whether the learner left off in it.
    pub here: bool,
    pub tested: Option<TestResult>,
}

impl Standing {
    /// What opens it: its number in the course, or a teacher's lesson's id.
    pub fn number(&self) -> &str {
        self.index.map_or(&self.id, |at| &lesson::course()[at].number)
    }

    /// Whether the learner has solved half of it, or shown in a test that they know it.
    pub fn is_met(&self) -> bool {
        2 * self.solved >= self.total || self.tested == Some(TestResult::Known)
    }

    /// Whether a test has stood in for exercises that are not solved.
    pub fn is_only_known(&self) -> bool {
        self.solved < self.total && self.tested == Some(TestResult::Known)
    }

    pub fn stars(&self) -> usize {
        stars(self.mastered, self.total)
    }

    pub fn needs_work(&self) -> bool {
        self.solved < self.total && !self.is_only_known() && !self.optional
    }
}

/// The course, and then every other lesson that the learner has opened.
pub fn standings(learner: &Learner) -> Result<Vec<Standing>, Text> {
    let records = learner.records();
    let mut rosters = records.rosters(&learner.name)?;
    let bookmark = learner.bookmark(Bookmark::LAST).or_else(|| learner.bookmark(Bookmark::IN_COURSE));
    let is_here = |id: &str, path: Option<&str>| {
        bookmark.as_ref().is_some_and(|its| its.lesson == id && its.path.as_deref() == path)
    };
    // How many of a lesson's exercises are solved, and how many mastered.
    let count = |roster: &Roster| -> Result<[usize; 2], Text> {
        let worked = records.worked(&learner.name, Selection::Lesson(&roster.id))?;
        let twinned = Twinned::recall(&roster.id, |key| learner.recall(key));
        let those = |is_among: &dyn Fn(&Worked) -> bool| {
            let keys: HashSet<&StepKey> =
                worked.iter().filter(|worked| is_among(worked)).map(|worked| &worked.question.key).collect();
            roster.exercises.iter().filter(|exercise| keys.contains(&exercise.key)).count()
        };
        Ok([
            those(&|worked| Outcome::of(&worked.answers).is_some_and(Outcome::is_solved)),
            those(&|worked| twinned.has_mastered(worked)),
        ])
    };

    let mut standings = Vec::new();
    let tests = Tested::of(learner);
    for (at, built_in) in lesson::course().iter().enumerate() {
        let Some(outline) = lesson::outline(&built_in.source) else { continue };
        let opened = rosters.iter().any(|roster| roster.id == outline.id);
        let [mut solved, mut mastered] = [0; 2];
        if opened {
            let roster = Roster::of(&built_in.lesson()?);
            [solved, mastered] = count(&roster)?;
            // A copy of a built-in lesson, opened by its path, is that lesson.
            rosters.retain(|other| {
                other.id != roster.id || !other.built_in && other.exercises != roster.exercises
            });
        }
        let lesson::Outline { id, title, part, optional, opponent, exercises: total } = outline;
        let here = is_here(&id, None);
        let tested = tests.get(&id);
        standings.push(Standing {
            index: Some(at),
            id,
            title,
            part,
            optional,
            opponent,
            solved,
            mastered,
            total,
            opened,
            here,
            tested,
        });
    }
    rosters.sort_by(|a, b| a.id.cmp(&b.id));
    for (index, roster) in rosters.iter().enumerate() {
        let [solved, mastered] = count(roster)?;
        standings.push(Standing {
            index: None,
            optional: false,
            opponent: None,
            id: roster.id.clone(),
            title: roster.title(),
            part: msg!("lessons-others").when(index == 0),
            solved,
            mastered,
            total: roster.exercises.len(),
            opened: true,
            // Of lessons that share an id and a folder, the last to be opened is listed last.
            here: is_here(&roster.id, Some(&roster.source))
                && !rosters[index + 1..]
                    .iter()
                    .any(|later| later.id == roster.id && later.source == roster.source),
            tested: None,
        });
    }
    Ok(standings)
}

/// The lessons under each heading.
pub fn parts(standings: &[Standing]) -> impl Iterator<Item = &[Standing]> {
    standings.chunk_by(|_, next| next.part.is_none())
}

/// The exercises solved in one of the [`parts`], and how many it has. A side trip does not keep its part from being finished.
pub fn part_count(part: &[Standing]) -> (usize, usize) {
    let is_counted = |lesson: &&Standing| !lesson.optional || part.iter().all(|other| other.optional);
    let sum = |of: fn(&Standing) -> usize| part.iter().filter(is_counted).map(of).sum();
    (sum(|lesson| lesson.solved), sum(|lesson| lesson.total))
}

/// The title of one of the [`parts`], its bar, and whether a test has stood in for it.
pub fn part_row(part: &[Standing]) -> Vec<Cell> {
    let (done, total) = part_count(part);
    let title = part.first().and_then(|first| first.part.clone()).unwrap_or_else(|| msg!("progress-course"));
    let bar = Cell::Bar { done, total };
    let is_known = part.iter().any(Standing::is_only_known) && !part.iter().any(Standing::needs_work);
    [title.into(), bar].into_iter().chain(msg!("lessons-known").when(is_known).map(Cell::from)).collect()
}
