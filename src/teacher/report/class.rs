//! From hand-ins to students, each counted once.

use std::collections::{HashMap, HashSet};
use std::path::Path;

use crate::chess::fold;
use crate::progress::{HandIn, Millis, Record, Roster, Stamp, StepKey, Worked};
use crate::text::{Text, msg, printable};

#[derive(Default)]
pub struct Student {
    pub name: String,
    /// The key of the name, unless the hand-ins had none.
    key: Option<String>,
    files: Vec<String>,
    /// Whether one of the files has no answer in common with those before it.
    is_in_doubt: bool,
    /// The lessons that each file lists.
    pub lists: Vec<Vec<Roster>>,
    /// In the order of [`key`], each question once.
    pub work: Vec<Worked>,
}

fn key(worked: &Worked) -> (&str, &StepKey) {
    (&worked.question.lesson, &worked.question.key)
}

impl Student {
    fn shares_with(&self, hand_in: &HandIn) -> bool {
        let stamps: HashSet<Stamp> = hand_in.records().map(Record::stamp).collect();
        self.records().any(|record| stamps.contains(&record.stamp()))
    }

    fn add(&mut self, file: String, hand_in: HandIn) {
        self.is_in_doubt |= !self.files.is_empty() && !self.shares_with(&hand_in);
        self.files.push(file);
        self.lists.push(hand_in.lessons);
        self.work.extend(hand_in.questions);
        self.work.sort_by(|one, other| key(one).cmp(&key(other)));
        self.work.dedup_by(|again, first| {
            let is_same = key(again) == key(first);
            if is_same {
                first.answers.append(&mut again.answers);
            }
            is_same
        });
        for Worked { answers, .. } in &mut self.work {
            answers.sort_by_key(Record::order);
            answers.dedup_by_key(|record| record.stamp());
        }
    }

    pub fn worked(&self, lesson: &str, step: &StepKey) -> Option<&Worked> {
        self.work.binary_search_by(|its| key(its).cmp(&(lesson, step))).ok().map(|at| &self.work[at])
    }

    pub fn rosters(&self) -> impl Iterator<Item = &Roster> {
        self.lists.iter().flatten()
    }

    pub fn records(&self) -> impl Iterator<Item = &Record> {
        self.work.iter().flat_map(|worked| &worked.answers)
    }

    pub fn answers(&self) -> usize {
        self.records().filter(|record| record.is_answer()).count()
    }

    pub fn last_active(&self) -> Option<Millis> {
        self.records().map(|record| record.at).max()
    }

    /// The time spent on answers.
    pub fn minutes(&self) -> usize {
        (self.records().map(seconds).sum::<usize>() + 30) / 60
    }
}

/// The time that an answer took. A longer gap than five minutes was a break.
pub fn seconds(record: &Record) -> usize {
    (record.took.clamp(0, 300_000) as usize + 500) / 1000
}

/// The students in alphabetical order, and notes on the hand-ins that were joined or look copied.
pub fn gather(mut hand_ins: Vec<(String, HandIn)>) -> (Vec<Student>, Vec<Text>) {
    // One without a name is known by its answers, so those with names go first.
    hand_ins.sort_by_cached_key(|(file, hand_in)| (hand_in.name().is_default(), file.clone()));
    let mut students: Vec<Student> = Vec::new();
    for (file, hand_in) in hand_ins {
        let name = Some(hand_in.name()).filter(|name| !name.is_default());
        let is_same = |student: &Student| match &name {
            Some(name) => student.key.as_deref() == Some(name.key()),
            None => student.shares_with(&hand_in),
        };
        let at = students.iter().position(is_same).unwrap_or_else(|| {
            let stem = || one_line(&Path::new(&file).file_stem().unwrap_or_default().to_string_lossy());
            let shown = name.as_ref().map_or_else(stem, |name| name.shown().to_owned());
            let key = name.as_ref().map(|name| name.key().to_owned());
            students.push(Student { name: shown, key, ..Student::default() });
            students.len() - 1
        });
        students[at].add(file, hand_in);
    }
    tell_apart(&mut students);
    students.sort_by_cached_key(|student| fold(&student.name));
    let notes = notes(&students);
    (students, notes)
}

/// The same for the pupils of a class, who are known already.
pub fn enrolled(pupils: Vec<(String, HandIn)>) -> (Vec<Student>, Vec<Text>) {
    let student = |(name, work): (String, HandIn)| {
        let mut student = Student { name: name.clone(), ..Student::default() };
        student.add(name, work);
        student
    };
    let mut students: Vec<Student> = pupils.into_iter().map(student).collect();
    students.sort_by_cached_key(|student| fold(&student.name));
    let notes = notes(&students);
    (students, notes)
}

/// Where files of one name stand for different students, their whole paths name them.
fn tell_apart(students: &mut [Student]) {
    let names: Vec<String> = students.iter().map(|student| fold(&student.name)).collect();
    for (student, name) in students.iter_mut().zip(&names) {
        if student.key.is_none() && names.iter().filter(|other| *other == name).count() > 1 {
            student.name = one_line(&student.files[0]);
        }
    }
}

fn notes(students: &[Student]) -> Vec<Text> {
    let mut notes = Vec::new();
    // The first student who has each answer.
    let mut owners = HashMap::new();
    for (at, student) in students.iter().enumerate() {
        let name = student.name.as_str();
        let files = Text::And(student.files.iter().map(|file| file.as_str().into()).collect());
        let doubt = msg!("report-joined-in-doubt").when(student.is_in_doubt);
        notes.extend(
            msg!("report-joined", name = name, files = files).then(doubt).when(student.files.len() > 1),
        );
        let earlier = student.records().map(|record| *owners.entry(record.stamp()).or_insert(at));
        let original = earlier.min().filter(|&first| first < at).map(|first| students[first].name.as_str());
        notes.extend(original.map(|original| msg!("report-shared", one = original, other = name)));
    }
    notes
}

/// A person's words, fit for a cell.
pub fn one_line(text: &str) -> String {
    printable(&text.split_whitespace().collect::<Vec<_>>().join(" "))
}

pub fn shortened(text: &str, longest: usize) -> String {
    match text.char_indices().nth(longest) {
        Some((cut, _)) => format!("{}...", text[..cut].trim_end()),
        None => text.to_owned(),
    }
}
