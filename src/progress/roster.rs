//! A lesson that a learner has opened, and the exercises that it then had.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{QuestionKey, Sequence, StepKey, Write};
use crate::chess::fold;
use crate::lesson::{self, Lesson};
use crate::text::{Lang, Text, Translations};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster {
    pub id: String,
    /// By language code.
    pub title: BTreeMap<String, String>,
    pub built_in: bool,
    /// The path of a teacher's file or folder. It means nothing on another computer, so a hand-in leaves it out.
    #[serde(skip)]
    pub source: String,
    /// The path of the lesson's own file, which a hand-in leaves out too. It is empty if it is not known.
    #[serde(skip)]
    pub file: String,
    pub opened: Sequence,
    /// When it was first opened other than as a test.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub practised: Option<Sequence>,
    /// Shared, as [`Worked::question`](super::Worked::question) is.
    pub exercises: Arc<[RosterEntry]>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct RosterEntry {
    /// Among all the steps, from 1.
    pub number: usize,
    #[serde(flatten)]
    pub key: StepKey,
}

impl Roster {
    /// As for a lesson of the course that has not been opened.
    pub fn of(lesson: &Lesson) -> Self {
        let asked = (1..).zip(&lesson.steps).filter(|(_, step)| step.kind.asks);
        Self {
            id: lesson.id.clone(),
            title: Lang::ALL.map(|lang| (lang.code().to_owned(), lesson.title.plain(lang))).into(),
            built_in: true,
            source: String::new(),
            file: String::new(),
            opened: 0,
            practised: None,
            exercises: asked.map(|(number, step)| RosterEntry { number, key: StepKey::of(step) }).collect(),
        }
    }

    /// Of its exercises.
    pub fn keys(&self) -> impl Iterator<Item = QuestionKey> {
        self.exercises.iter().map(|its| QuestionKey { lesson: self.id.clone(), step: its.key.clone() })
    }

    pub fn title(&self) -> Text {
        let known = |(code, title): (&String, &String)| Some((Lang::parse(code)?, title.clone()));
        let mut titles = self.title.iter().filter_map(known);
        let original = titles.next().unwrap_or_else(|| (Lang::En, self.id.clone()));
        Translations { original, others: titles.collect() }.into()
    }

    /// Whether a teacher who types `name` means this lesson: by its id, a title, or the name of its file.
    pub fn is_called(&self, name: &str) -> bool {
        let typed = [fold(name), fold(&lesson::default_id(name))];
        self.title.values().chain([&self.id]).any(|own| typed.contains(&fold(own)))
    }

    /// Whether `other` is this lesson, perhaps edited or moved, and not just a lesson of the same name.
    /// In doubt it is not: two lessons taken for one hide the first, while one taken for two hides nothing.
    pub fn is_version_of(&self, other: &Self) -> bool {
        if self.built_in || other.built_in || self.id != other.id {
            return self.may_be_version_of(other);
        }
        let shared = self.shared(other);
        let sizes = [self.exercises.len(), other.exercises.len()];
        let is_identical = sizes == [shared; 2];
        let is_mostly_same = sizes.iter().all(|&size| 2 * shared > size);
        let has_same_title = self.title == other.title;
        match self.is_same_file(other) {
            // The same file and title are one lesson if any exercise survives. If none does, the file was used again for
            // new homework, unless it has only one exercise, which any edit replaces.
            Some(true) if has_same_title => shared > 0 || sizes.iter().any(|&size| size <= 1),
            Some(true) => is_identical || is_mostly_same,
            Some(false) => has_same_title && is_identical,
            None => is_identical || has_same_title && is_mostly_same,
        }
    }

    /// Whether anything but their files could show them to be one lesson.
    pub fn may_be_version_of(&self, other: &Self) -> bool {
        let is_alike =
            || self.exercises == other.exercises || self.title == other.title && self.shared(other) > 0;
        self.id == other.id && self.built_in == other.built_in && (self.built_in || is_alike())
    }

    /// How many exercises both have.
    fn shared(&self, other: &Self) -> usize {
        let keys: HashSet<_> = self.exercises.iter().map(|own| &own.key).collect();
        other.exercises.iter().filter(|exercise| keys.contains(&exercise.key)).count()
    }

    /// `None` if one of them has come in a hand-in, which holds no paths.
    fn is_same_file(&self, other: &Self) -> Option<bool> {
        let paths = [(&self.file, &other.file), (&self.source, &other.source)];
        paths
            .into_iter()
            .find(|(own, other)| !own.is_empty() && !other.is_empty())
            .map(|(own, other)| own == other)
    }
}

/// The writes that add the `new` rosters to those `stored`. Of two versions of a lesson the later one stays.
pub(super) fn additions<'a>(
    mut stored: Vec<Roster>,
    new: impl IntoIterator<Item = &'a Roster>,
) -> Vec<Write<'static>> {
    let mut changed = BTreeSet::new();
    // New ones join `stored` only at the end. Each has been told apart from the others already, perhaps on
    // a computer that knew their files.
    let mut added: Vec<Roster> = Vec::new();
    for roster in new {
        let likeness = |old: &Roster| {
            (
                old.is_same_file(roster) == Some(true),
                old.exercises == roster.exercises,
                old.title == roster.title,
            )
        };
        let nearest = (0..stored.len())
            .filter(|&at| stored[at].is_version_of(roster))
            .max_by_key(|&at| likeness(&stored[at]));
        let mut versions = Vec::from_iter(nearest.map(|at| stored.remove(at)));
        versions.extend(added.extract_if(.., |old| {
            old.is_version_of(roster) && (old.built_in || old.is_same_file(roster) == Some(true))
        }));
        let practised = versions.iter().chain([roster]).filter_map(|its| its.practised).min();
        let latest = [roster].into_iter().chain(&versions).max_by_key(|its| its.opened).unwrap_or(roster);
        // A hand-in holds no paths, so its version keeps those of the one that it replaces.
        let located =
            [latest].into_iter().chain(&versions).find(|its| !its.source.is_empty()).unwrap_or(latest);
        added.push(Roster {
            practised,
            source: located.source.clone(),
            file: located.file.clone(),
            ..latest.clone()
        });
        changed.insert(roster.id.clone());
    }
    let all = |id: &String| stored.iter().chain(&added).filter(|its| its.id == *id).cloned().collect();
    changed.iter().map(|id| Write::Rosters(id.clone(), all(id))).collect()
}
