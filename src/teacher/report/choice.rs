//! Which lessons the hand-ins hold, and which of them the teacher asks for.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::sync::Arc;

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
        let own: Vec<String> = hand_in.lessons.iter().map(|roster| roster.id.clone()).collect();
        for roster in hand_in.lessons.iter_mut().filter(|roster| !roster.built_in) {
            let id = ids[&contents(roster)].clone();
            // Lessons that share an id share their questions, which cannot follow only one of them.
            if id == roster.id || own.iter().filter(|&other| *other == roster.id).count() > 1 {
                continue;
            }
            let questions = hand_in.questions.iter_mut().map(|worked| &mut worked.question);
            questions
                .filter(|question| question.lesson == roster.id)
                .for_each(|its| Arc::make_mut(its).lesson.clone_from(&id));
            roster.id = id;
        }
    }
}

/// Leaves only the lessons that the teacher `named`, or says what to tell them about a name that fits none.
pub fn keep_only(named: &[String], students: &mut [Student]) -> Result<(), Text> {
    let opened = || students.iter().flat_map(Student::rosters);
    // Every week's lesson may have one title, and an id still names only its own.
    let ids: BTreeSet<String> = opened().map(|roster| roster.id.clone()).collect();
    let means = |name: &String, roster: &Roster| {
        if ids.contains(name) { roster.id == *name } else { roster.is_called(name) }
    };
    if let Some(name) = named.iter().find(|name| !opened().any(|roster| means(name, roster))) {
        let labels: BTreeMap<_, _> =
            opened().map(|roster| ((&roster.id, &roster.title), label(roster))).collect();
        let others = (!labels.is_empty())
            .then(|| msg!("report-lessons-opened", lessons = Text::Series(labels.into_values().collect())));
        return Err(msg!("report-no-such-lesson", name = name.as_str()).then(others));
    }
    for student in students {
        student
            .lists
            .iter_mut()
            .for_each(|list| list.retain(|roster| named.iter().any(|name| means(name, roster))));
        let kept: HashSet<_> = student.rosters().flat_map(Roster::keys).collect();
        student.work.retain(|its| kept.contains(&its.question.full_key()));
    }
    Ok(())
}
