//! A lesson that a learner has opened, and the exercises that it then had.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};

use super::{Millis, StepKey};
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
    pub opened: Millis,
    pub exercises: Vec<RosterEntry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RosterEntry {
    /// Among all the steps, from 1.
    pub number: usize,
    #[serde(flatten)]
    pub key: StepKey,
}

impl Roster {
    /// A lesson of the course has no `path`.
    pub fn of(lesson: &Lesson, path: Option<String>, opened: Millis) -> Self {
        let asked = (1..).zip(&lesson.steps).filter(|(_, step)| step.kind.asks);
        Self {
            id: lesson.id.clone(),
            title: Lang::ALL.map(|lang| (lang.code().to_owned(), lesson.title.plain(lang))).into(),
            built_in: path.is_none(),
            source: path.unwrap_or_default(),
            opened,
            exercises: asked.map(|(number, step)| RosterEntry { number, key: StepKey::of(step) }).collect(),
        }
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
    pub fn is_version_of(&self, other: &Self) -> bool {
        let shares_an_exercise = || {
            let keys: HashSet<_> = self.exercises.iter().map(|own| &own.key).collect();
            other.exercises.iter().any(|exercise| keys.contains(&exercise.key))
        };
        // Next week's homework may be saved over this week's. But with one exercise, any edit replaces all.
        let is_edited_whole = !self.source.is_empty()
            && (&self.source, &self.title) == (&other.source, &other.title)
            && self.exercises.len().min(other.exercises.len()) <= 1;
        self.id == other.id
            && self.built_in == other.built_in
            && (self.built_in || is_edited_whole || self.exercises == other.exercises || shares_an_exercise())
    }
}
