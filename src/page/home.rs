//! The first screen: where to go on, a teacher's lessons, and the course as a path.

use serde_json::{Value, json};

use super::route::{LessonSource, Route};
use super::shelf::{self, Shelf, Sitting};
use crate::app::standing::{Standing, parts};
use crate::app::tested::TestResult;
use crate::app::{Learner, review, standings};
use crate::class::SetLesson;
use crate::progress::{Bookmark, Millis, Outcome, Roster, Selection, Worked};
use crate::text::{Text, Voice, msg};

/// The lesson of the course that finds where to start.
const PLACEMENT: &str = "placement";

fn lesson(route: &Route, number: &str, title: &Text, standing: Option<&Standing>, voice: Voice) -> Value {
    let remark = standing.and_then(|its| match its.tested {
        Some(TestResult::Missed) => Some(msg!("lessons-revisit")),
        _ => msg!("lessons-known").when(its.is_only_known()).or(msg!("lessons-optional").when(its.optional)),
    });
    let stars = standing.map_or(0, Standing::stars);
    json!({
        "route": route.to_string(),
        "number": number,
        "title": title.plain(voice),
        "stars": stars,
        "starsSaid": msg!("page-stars", stars = stars).plain(voice),
        "isDone": standing.is_some_and(|its| its.opened && its.solved == its.total),
        "isBegun": standing.is_some_and(|its| its.opened),
        "remark": remark.map(|remark| remark.plain(voice)),
    })
}

/// Of a test's first sitting, as the teacher sees it.
fn mark(set: &SetLesson, learner: &Learner) -> Text {
    let asked = Roster::of(&set.lesson).exercises;
    let worked =
        learner.records().worked(&learner.name, Selection::Lesson(&set.lesson.id)).unwrap_or_default();
    let is_right = |its: &&Worked| {
        asked.iter().any(|entry| entry.key == its.question.key)
            && Outcome::of(Outcome::first_sitting(&its.answers)) == Some(Outcome::FirstTry)
    };
    msg!("class-test-mark", right = worked.iter().filter(is_right).count(), total = asked.len())
}

/// What the teacher has set: first what is still to do, the soonest due at the top.
fn set_lessons(learner: &Learner, shelf: &Shelf, standings: &[Standing], voice: Voice) -> Vec<Value> {
    let entry = |set: &SetLesson| {
        let sitting = Sitting::of(set, learner);
        let in_course = set.in_course.filter(|_| sitting.is_none());
        let source =
            in_course.map_or_else(|| LessonSource::Set(set.assignment.id.clone()), LessonSource::Course);
        let route = Route::Lesson { source, test: sitting.is_some_and(|its| its != Sitting::Over) };
        let standing = standings
            .iter()
            .rfind(|its| its.id == set.lesson.id && its.index == in_course && sitting.is_none());
        let mut entry = lesson(&route, "", &set.lesson.title, standing, voice);
        if let Some(sitting) = sitting {
            entry["isDone"] = (sitting == Sitting::Over).into();
        }
        let warning = msg!("class-test-ahead").when(sitting == Some(Sitting::Ahead));
        let remark = match sitting {
            Some(Sitting::Over) => mark(set, learner),
            _ => Text::from(set.due()).then(warning),
        };
        entry["remark"] = remark.plain(voice).into();
        (entry["isDone"] == true, set.assignment.due.is_none(), set.assignment.due, entry)
    };
    let mut entries: Vec<_> = shelf.set().iter().map(entry).collect();
    entries.sort_by_key(|&(is_done, has_no_date, due, _)| (is_done, has_no_date, due));
    entries.into_iter().map(|(.., entry)| entry).collect()
}

/// The lessons that are served, and then those that were opened from a file or a link.
fn own_lessons(
    learner: &Learner,
    shelf: &Shelf,
    standings: &[Standing],
    voice: Voice,
) -> Result<Vec<Value>, Text> {
    let standing =
        |id: &str| standings.iter().rfind(|its| its.id == id && (its.index.is_none() || its.opened));
    let served = shelf.served.lessons.iter().enumerate();
    let served = served.map(|(at, (_, its))| {
        lesson(&Route::lesson(LessonSource::Served(at)), "", &its.title, standing(&its.id), voice)
    });
    let rosters = learner.records().rosters(&learner.name)?;
    // A file that is opened again under its name replaces the earlier one.
    let is_latest =
        |roster: &&Roster| rosters.iter().rfind(|other| other.source == roster.source) == Some(*roster);
    let opened = rosters.iter().rev().filter(is_latest).filter_map(|roster| {
        let name = shelf::opened_name(&roster.source)?;
        let mut entry = lesson(
            &Route::lesson(LessonSource::Opened(name.to_owned())),
            "",
            &roster.title(),
            standing(&roster.id),
            voice,
        );
        entry["file"] = name.into();
        Some(entry)
    });
    Ok(served.chain(opened).collect())
}

pub(super) fn json(learner: &Learner, shelf: &Shelf, voice: Voice, now: Millis) -> Result<Value, Text> {
    let standings = standings(learner)?;
    let course = &standings[..standings.iter().take_while(|its| its.index.is_some()).count()];
    let in_course = learner.bookmark(Bookmark::IN_COURSE).filter(|bookmark| !bookmark.finished);
    let next = in_course.and_then(|bookmark| course.iter().find(|its| its.id == bookmark.lesson));
    let next = next.or_else(|| course.iter().find(|its| its.needs_work()));
    let elsewhere = learner
        .bookmark(Bookmark::LAST)
        .filter(|last| last.path.is_some() && !last.finished && shelf.source_of(last).is_some());
    let elsewhere = elsewhere.and_then(|last| standings.iter().rfind(|its| its.id == last.lesson));
    let part = |lessons: &[Standing]| {
        let entry = |its: &Standing| {
            lesson(&Route::of_course(its.index.unwrap_or(0)), its.number(), &its.title, Some(its), voice)
        };
        let stars: usize = lessons.iter().map(Standing::stars).sum();
        json!({
            "title": lessons[0].part.as_ref().map(|part| part.plain(voice)),
            "stars": msg!("spoken-bar", done = stars, total = 3 * lessons.len()).plain(voice),
            "lessons": lessons.iter().map(entry).collect::<Value>(),
        })
    };
    let route = |its: &Standing| Some(Route::of_course(its.index?).to_string());
    Ok(json!({
        "kind": "home",
        "isNew": !learner.has_begun(),
        "next": elsewhere.or(next).map(|its| its.title.plain(voice)),
        "here": next.and_then(route),
        "placement": course.iter().find(|its| its.id == PLACEMENT).and_then(route),
        "due": review::count_due(learner, now),
        "set": set_lessons(learner, shelf, &standings, voice),
        "own": own_lessons(learner, shelf, &standings, voice)?,
        "parts": parts(course).map(part).collect::<Value>(),
    }))
}
