//! The report on a class, from its pupils' databases. The teacher's page and `report` both make it here.

use std::collections::HashSet;

use super::class::Folder;
use crate::class::{Class, SetLesson};
use crate::progress::{HandIn, Name, Roster, Selection};
use crate::teacher::report::{Period, Pool, Report, Scope};
use crate::text::{Text, msg};

/// Every pupil is in it, even one who has done nothing. With no `lesson`, it is on all their work.
pub fn report(
    folder: &Folder,
    class: &Class,
    set: &[SetLesson],
    lesson: Option<&str>,
    period: Period,
    scope: Scope,
) -> Result<Report, Text> {
    let mut notes = Vec::new();
    let mut pupils = Vec::new();
    let mut known = HashSet::new();
    let mut pool = Pool::default();
    for pupil in &class.pupils {
        let mut work = folder.work(pupil, lesson.map_or(Selection::All, Selection::Lesson));
        notes.extend(
            work.damage.take().map(|why| msg!("class-unread", name = pupil.label.as_str()).then(why)),
        );
        // The report shows an exercise even if nobody has reached it, so it needs each question from somebody.
        known.extend(work.questions.iter().map(|worked| worked.question.full_key()));
        let listed = work.rosters.iter().flat_map(Roster::keys);
        let unknown: Vec<_> = listed.filter(|key| known.insert(key.clone())).collect();
        work.questions.extend(folder.questions(pupil, &unknown));
        let mut hand_in = HandIn::new(&Name::default(), work);
        period.keep(&mut hand_in, &scope.zone);
        pupils.push((pupil.label.clone(), pool.share(hand_in)));
    }
    let is_answered = |id: &str| {
        pupils
            .iter()
            .flat_map(|(_, its)| &its.questions)
            .any(|its| its.question.lesson == id && !its.answers.is_empty())
    };
    let wanted = set
        .iter()
        .map(|its| &its.lesson)
        .filter(|its| scope.only.is_empty() && lesson.is_none_or(|id| id == its.id));
    notes.extend(
        wanted
            .filter(|its| !is_answered(&its.id))
            .map(|its| msg!("class-nobody-yet", title = its.title.clone())),
    );
    Report::of_class(&class.name, pupils, notes, scope)
}
