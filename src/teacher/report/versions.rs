//! Which of the lessons in the hand-ins are versions of one lesson.

use std::cmp::Reverse;

use super::class::Student;
use crate::progress::Roster;

/// The versions of one lesson, the newest first, each with the student who had it.
pub type Versions<'a> = Vec<(usize, &'a Roster)>;

/// Hand-ins hold no paths, so two lessons with one id and title that share an exercise are taken for one that
/// was edited. But where a hand-in lists both, its computer knew them for two files, and they stay two.
pub fn group<'a>(students: &'a [Student]) -> Vec<Versions<'a>> {
    let mut copies: Vec<Versions> = Vec::new();
    for (student, its) in students.iter().enumerate() {
        for roster in its.rosters() {
            match copies.iter_mut().find(|known| is_copy(known[0].1, roster)) {
                Some(known) => known.push((student, roster)),
                None => copies.push(vec![(student, roster)]),
            }
        }
    }
    let lists = |list: &[Roster], roster| list.iter().any(|listed| is_copy(listed, roster));
    let are_two = |one, other| {
        students.iter().flat_map(|its| &its.lists).any(|list| lists(list, one) && lists(list, other))
    };
    // Each lesson as a list of its versions, and each of those as a list of its copies.
    let mut lessons: Vec<Vec<Versions>> = Vec::new();
    for version in copies {
        let roster = version[0].1;
        let fits = |lesson: &Vec<Versions<'a>>| {
            lesson.iter().any(|other| other[0].1.may_be_version_of(roster))
                && (roster.built_in || !lesson.iter().any(|other| are_two(other[0].1, roster)))
        };
        match lessons.iter_mut().find(|lesson| fits(lesson)) {
            Some(lesson) => lesson.push(version),
            None => lessons.push(vec![version]),
        }
    }
    let mut lessons: Vec<Versions> = lessons.into_iter().map(|versions| versions.concat()).collect();
    lessons.iter_mut().for_each(|versions| versions.sort_by_key(|(_, roster)| Reverse(roster.opened)));
    lessons
}

fn is_copy(one: &Roster, other: &Roster) -> bool {
    (&one.id, one.built_in, &one.title, &one.exercises)
        == (&other.id, other.built_in, &other.title, &other.exercises)
}
