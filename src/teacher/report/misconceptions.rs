//! The misconceptions behind the class's wrong answers.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::class::Student;
use crate::drill::trap_topic;
use crate::progress::{RecordKind, Skill};
use crate::text::Text;

pub struct Misconception {
    pub name: Text,
    /// How many times each student made it.
    pub students: BTreeMap<usize, usize>,
    pub times: usize,
    /// The drill that practises it.
    pub drill: Option<Skill>,
}

/// The misconceptions of lessons, drills and reviews, the one held by the most students first.
pub fn gather(students: &[Student]) -> Vec<Misconception> {
    let mut all: Vec<(Misconception, BTreeMap<&str, usize>)> = Vec::new();
    for (student, worked) in
        students.iter().enumerate().flat_map(|(at, its)| its.work.iter().map(move |worked| (at, worked)))
    {
        // Whoever skips a question has made no mistake in it.
        let tried = worked.answers.iter().filter(|record| record.kind != RecordKind::GaveUp);
        for code in tried.filter_map(|record| record.missed_idea().or(record.misconception())) {
            let Some(name) = code.mistake() else { continue };
            let at = all.iter().position(|(known, _)| known.name == name).unwrap_or_else(|| {
                let drill = trap_topic(code).map(|topic| Skill::new(topic, None));
                all.push((
                    Misconception { name, students: BTreeMap::new(), times: 0, drill },
                    BTreeMap::new(),
                ));
                all.len() - 1
            });
            let (found, skills) = &mut all[at];
            *found.students.entry(student).or_default() += 1;
            found.times += 1;
            if let Some(skill) = &worked.question.skill {
                *skills.entry(skill).or_default() += 1;
            }
        }
    }
    let with_drill = |(found, skills): (Misconception, BTreeMap<&str, usize>)| {
        let commonest = || Skill::parse(skills.into_iter().max_by_key(|&(_, times)| times)?.0);
        Misconception { drill: found.drill.or_else(commonest), ..found }
    };
    let mut all: Vec<_> = all.into_iter().map(with_drill).collect();
    all.sort_by_key(|found| Reverse((found.students.len(), found.times)));
    all
}
