//! The lessons in a class's folder: reading and saving them for the editor, and setting them.

use serde_json::{Value, json};

use super::Desk;
use crate::class::{self, Change};
use crate::drill::{self, Order};
use crate::lesson::{self, Document};
use crate::page::Route;
use crate::progress::{Name, calendar};
use crate::search::Budget;
use crate::store::write;
use crate::text::{Lang, Text, msg};

/// The most questions of a drill that can be set at once.
const MOST_QUESTIONS: u64 = 50;

impl Desk<'_> {
    /// No name from a request is joined to a path until it has been found in the folder.
    fn own(&self, name: &str) -> Result<(), Text> {
        let is_there = self.room.folder.lessons().iter().any(|own| own == name);
        if is_there { Ok(()) } else { Err(msg!("class-no-such-file", path = name)) }
    }

    /// A name for a new file, made only of the letters and digits of `wish`.
    fn free_name(&self, wish: &str) -> String {
        let stem = Name::parse(lesson::stem(wish).unwrap_or(wish))
            .map_or("lesson".to_owned(), |name| name.file_stem())
            .to_lowercase();
        let names = (1..)
            .map(|count| if count == 1 { format!("{stem}.toml") } else { format!("{stem}-{count}.toml") });
        let ids: Vec<String> =
            self.room.folder.lessons().iter().map(|name| lesson::default_id(name)).collect();
        // Progress is kept under a lesson's id, which its file's name gives.
        let is_free = |name: &String| {
            let id = lesson::default_id(name);
            let is_taken = ids.contains(&id) || lesson::course().iter().any(|its| its.id == id);
            !is_taken && name != class::FILE && !self.room.folder.path_of(name).exists()
        };
        names.take(10_000).find(is_free).unwrap_or(format!("{stem}.toml"))
    }

    pub(super) fn read_lesson(&self, name: &str) -> Result<String, Text> {
        self.own(name)?;
        self.room.folder.text_of(name)
    }

    /// Gives the file's name. If the file is no longer as it was `before`, it is left alone and its text is given too.
    pub(super) fn save_lesson(
        &mut self,
        name: &str,
        text: &str,
        before: Option<&str>,
    ) -> Result<Value, Text> {
        let name = match before.zip(self.own(name).ok()) {
            Some((before, ())) => {
                let there = self.room.folder.text_of(name)?;
                if there != before && there != text {
                    return Ok(json!({"name": name, "theirs": there}));
                }
                write::replace(&self.room.folder.path_of(name), text).map(|()| name.to_owned())?
            }
            None => {
                let name = self.free_name(name);
                write::create(&self.room.folder.path_of(&name), text).map(|()| name)?
            }
        };
        let is_test = self.room.state().class.assignments.iter().any(|its| its.is_test && its.lesson == name);
        self.done(
            msg!("class-lesson-saved", path = name.as_str()).then(msg!("class-test-unchanged").when(is_test)),
        );
        let _ = self.room.change(None);
        Ok(json!({"name": name, "theirs": null}))
    }

    pub(super) fn may_assign(&self, name: &str, is_test: bool) -> Result<(), Text> {
        if !lesson::course().iter().any(|its| its.id == name) {
            self.own(name)?;
        }
        let (lesson, _) = self.room.folder.lesson(name)?;
        if !is_test && self.room.state().set.iter().any(|set| set.lesson.id == lesson.id) {
            return Err(msg!("class-set-already", title = lesson.title));
        }
        Ok(())
    }

    /// The questions are drawn once and saved as a lesson, so every pupil gets the same ones.
    pub(super) fn assign_drill(&mut self, words: &str, test: bool, due: String) -> Result<(), Text> {
        calendar::read(&due)?;
        let order = Order::parse(words, Lang::En)?;
        if order.count > Some(MOST_QUESTIONS) {
            return Err(msg!("class-too-many-questions", limit = MOST_QUESTIONS));
        }
        let text: Option<String> =
            drill::export(&order, fastrand::u64(..1_000_000), &Budget::default()).collect();
        let mut document = text.as_deref().and_then(Document::parse).ok_or(msg!("class-no-questions"))?;
        // The export calls itself practice, and this may be a test.
        document.set_own(
            "title",
            &Lang::ALL.into_iter().map(|lang| (lang.code(), order.title().plain(lang))).collect(),
        );
        let lesson = self.free_name(&order.title().plain(self.voice));
        write::create(&self.room.folder.path_of(&lesson), document.text())?;
        self.change(&Change::Assign { lesson, test, due })
    }

    /// The route of a lesson of the course, or the teacher's own as a file.
    pub(super) fn homework(&self, id: &str) -> Result<Value, Text> {
        let state = self.room.state();
        let set = state.set.iter().find(|set| set.assignment.id == id).ok_or(msg!("class-gone"))?;
        if set.assignment.is_test {
            return Err(msg!("class-test-stays"));
        } else if let Some(at) = set.in_course {
            return Ok(json!({"route": Route::of_course(at).to_string()}));
        }
        let mut text = self.room.folder.text_of(&set.assignment.lesson)?;
        // A download may be renamed, and its answers must still come back to this lesson.
        if let Some(mut document) = Document::parse(&text) {
            document.set_own("id", &set.lesson.id.as_str().into());
            text = document.text();
        }
        Ok(json!({"file": {"name": format!("{}.toml", set.lesson.id), "text": text}}))
    }
}
