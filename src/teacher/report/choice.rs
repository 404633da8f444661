//! Which lessons the hand-ins hold, and which of them the teacher asks for.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::class::{Student, one_line};
use crate::progress::{HandIn, Roster};
use crate::text::{Text, msg};

/// A lesson's title, and the id of a teacher's own, since those may share a title.
pub fn label(roster: &Roster) -> Text {
    match roster.built_in {
        true => roster.title(),
        false => msg!("report-lesson", title = roster.title(), id = one_line(&roster.id)),
    }
}

/// Gives one id to all the copies of a teacher's lesson. An id comes from the file's name, and a second
/// download is called `forks (1).toml`.
pub fn join_copies(hand_ins: &mut [(String, HandIn)]) {
    let contents = |roster: &Roster| {
        let keys: Vec<_> = roster.exercises.iter().map(|exercise| exercise.key.clone()).collect();
        (roster.title.clone(), keys)
    };
    let mut rosters: Vec<_> = hand_ins.iter().flat_map(|(_, hand_in)| &hand_in.lessons).collect();
    rosters.sort_by_key(|roster| (!roster.built_in, roster.id.len(), &roster.id));
    let mut ids = HashMap::new();
    for roster in rosters {
        ids.entry(contents(roster)).or_insert_with(|| roster.id.clone());
    }
    for (_, hand_in) in hand_ins {
        for roster in hand_in.lessons.iter_mut().filter(|roster| !roster.built_in) {
            let id = ids[&contents(roster)].clone();
            if id == roster.id {
                continue;
            }
            let questions = hand_in.questions.iter_mut().map(|worked| &mut worked.question);
            questions
                .filter(|question| question.lesson == roster.id)
                .for_each(|its| its.lesson.clone_from(&id));
            roster.id = id;
        }
    }
}

/// The ids of the lessons that the teacher `named`, or what to tell them about a name that fits none.
pub fn ids(named: &[String], students: &[Student]) -> Result<BTreeSet<String>, Text> {
    let opened = || students.iter().flat_map(|student| &student.rosters);
    let mut ids = BTreeSet::new();
    for name in named {
        // Every week's lesson may have one title, and an id still names only its own.
        let is_id = opened().any(|roster| roster.id == *name);
        let is_meant = |roster: &&Roster| if is_id { roster.id == *name } else { roster.is_called(name) };
        if !opened().any(|roster| is_meant(&roster)) {
            let labels: BTreeMap<_, _> = opened().map(|roster| (&roster.id, label(roster))).collect();
            let others = (!labels.is_empty()).then(|| {
                msg!("report-lessons-opened", lessons = Text::Series(labels.into_values().collect()))
            });
            return Err(msg!("report-no-such-lesson", name = name.as_str()).then(others));
        }
        ids.extend(opened().filter(is_meant).map(|roster| roster.id.clone()));
    }
    Ok(ids)
}
