//! The class's results, for the page and as files.

use std::hash::{DefaultHasher, Hash, Hasher};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Desk;
use crate::class::{Class, Pupil};
use crate::page::json::diagram;
use crate::progress::{Millis, Mode, Name, Record, Selection, Worked};
use crate::search::Budget;
use crate::store::class_report;
use crate::store::database::Database;
use crate::teacher::report::{self, Period, Report, Scope};
use crate::text::{Text, msg};

/// A pupil is stuck if their last answer is at most this old, and is at least this many mistakes into a question.
const LATELY: Millis = 10 * 60_000;
const MISTAKES: u32 = 2;

/// An empty value leaves nothing out.
#[derive(Default, Deserialize, Hash)]
pub(super) struct Filter {
    assignment: String,
    from: String,
    to: String,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Export {
    Page,
    Exercises,
    Marks,
}

impl Desk<'_> {
    /// The id of the lesson that is asked about, unless all are.
    fn lesson_of(&self, filter: &Filter) -> Result<Option<String>, Text> {
        match self.room.state().set.iter().find(|set| set.assignment.id == filter.assignment) {
            None if !filter.assignment.is_empty() => Err(msg!("class-gone")),
            set => Ok(set.map(|set| set.lesson.id.clone())),
        }
    }

    fn report(&self, class: &Class, filter: &Filter) -> Result<Report, Text> {
        let state = self.room.state();
        let lesson = self.lesson_of(filter)?;
        let scope = Scope { only: &[], zone: TimeZone::system(), budget: &Budget::default() };
        class_report::report(
            &self.room.folder,
            class,
            &state.set,
            lesson.as_deref(),
            Period::read(&filter.from, &filter.to)?,
            scope,
        )
    }

    pub(super) fn results(&self, filter: &Filter, seen: Option<&str>) -> Result<Value, Text> {
        let now = Timestamp::now().as_millisecond();
        let state = self.room.state();
        let written = |pupil: &Pupil| {
            Database::path(&self.room.folder.home(pupil)).metadata().and_then(|its| its.modified()).ok()
        };
        // The minute is in it, since a pupil is stuck only for a while.
        let mut version = DefaultHasher::new();
        (filter, self.voice.lang.code(), now / 60_000).hash(&mut version);
        state.class.pupils.iter().for_each(|pupil| (&pupil.label, written(pupil)).hash(&mut version));
        let version = version.finish().to_string();
        if seen == Some(&version) {
            return Ok(Value::Null);
        }
        let mut results = report::live(&self.report(&state.class, filter)?, self.voice.lang, &|its| {
            diagram(its, self.voice)
        });
        let lesson = self.lesson_of(filter)?;
        let stuck = |pupil: &Pupil| {
            Some(json!([pupil.label, self.where_stuck(pupil, lesson.as_deref(), now)?.plain(self.voice)]))
        };
        results["stuck"] = state.class.pupils.iter().filter_map(stuck).collect();
        results["version"] = version.into();
        Ok(results)
    }

    /// The results of one pupil, on all their work.
    pub(super) fn term(&self, id: &str) -> Result<Value, Text> {
        let pupil = self.room.state().class.pupil(id).cloned().ok_or(msg!("class-gone"))?;
        Ok(report::live(
            &self.report(&Class { pupils: vec![pupil], ..Class::default() }, &Filter::default())?,
            self.voice.lang,
            &|_| Value::Null,
        ))
    }

    /// Where a pupil is stuck, and on what.
    fn where_stuck(&self, pupil: &Pupil, lesson: Option<&str>, now: Millis) -> Option<Text> {
        let work = self.room.folder.work(pupil, Selection::Latest(1));
        // A twin belongs to no lesson, though it is asked in one.
        let is_wanted = |its: &&Worked| lesson.is_none_or(|id| [id, ""].contains(&&*its.question.lesson));
        let Worked { question, answers } = work.questions.first().filter(is_wanted)?;
        let is_stuck = |its: &&Record| {
            its.is_answer()
                && !its.solved
                && its.mistakes >= MISTAKES
                && its.mode != Mode::Test
                && now - its.at < LATELY
        };
        let last = answers.last().filter(is_stuck)?;
        let place = work.rosters.iter().rfind(|roster| roster.id == question.lesson).and_then(|roster| {
            let number = roster.exercises.iter().find(|its| its.key == question.key)?.number;
            Some(msg!("class-stuck-in", title = roster.title(), number = number))
        });
        let cause = last
            .misconception()
            .and_then(|code| code.mistake())
            .map(|what| msg!("class-stuck-on", mistake = what));
        Some(Text::from(place).then(msg!("class-stuck", count = last.mistakes as usize)).then(cause))
    }

    pub(super) fn export(&self, filter: &Filter, form: Export) -> Result<Value, Text> {
        let report = self.report(&self.room.state().class, filter)?;
        let lang = self.voice.lang;
        let separator = report::separator(lang, self.locale.as_deref());
        let (what, ending, text) = match form {
            Export::Page => (
                msg!("report-file-page"),
                "html",
                report::page(&report, &[], Timestamp::now().as_millisecond(), lang),
            ),
            Export::Exercises => {
                (msg!("report-file-exercises"), "csv", report::csv(&report, separator, lang))
            }
            Export::Marks => (msg!("report-file-marks"), "csv", report::marks(&report, separator, lang)),
        };
        let name: String = what.then(report.subject(lang)).plain(lang).chars().take(100).collect();
        Ok(json!({"name": format!("{}.{ending}", Name::parse(&name)?.file_stem()), "text": text}))
    }
}
