//! The class, its cards, and what can be set for it, as the teacher's page shows them.

use qrcode::{Color, QrCode};
use serde_json::{Value, json};

use crate::class::{Assignment, Pupil, card};
use crate::drill::{LEVELS, Topic};
use crate::lesson;
use crate::server::classroom::Classroom;
use crate::source::Source;
use crate::text::Voice;

pub(super) fn class(room: &Classroom, voice: Voice) -> Value {
    let state = room.state();
    let pupil = |its: &Pupil| json!({"id": its.id, "name": its.name.shown(), "label": its.label, "code": card::shown(&its.code)});
    let assignment = |its: &Assignment| {
        let set = state.set.iter().find(|set| set.assignment.id == its.id);
        json!({
            "id": its.id,
            "title": set.map_or(its.lesson.clone(), |set| set.lesson.title.plain(voice)),
            "isTest": its.is_test,
            "isReady": set.is_some(),
            "due": its.due.map(|due| due.to_string()),
        })
    };
    json!({
        "name": state.class.name,
        "site": state.class.site,
        "address": room.address,
        "isShared": room.is_shared,
        "problems": state.problems.iter().map(|problem| problem.plain(voice)).collect::<Value>(),
        "pupils": state.class.pupils.iter().map(pupil).collect::<Value>(),
        "assignments": state.class.assignments.iter().map(assignment).collect::<Value>(),
    })
}

/// Each pupil's own link, and its QR code as rows of `1` for dark and `0` for light.
pub(super) fn cards(room: &Classroom) -> Value {
    let card = |pupil: &Pupil| {
        let link = format!("{}#/join/{}", room.address, pupil.key);
        let row = |row: &[Color]| row.iter().map(|color| color.select('1', '0')).collect::<String>();
        let rows =
            QrCode::new(&link).map(|code| code.to_colors().chunks(code.width()).map(row).collect::<Vec<_>>());
        json!({"id": pupil.id, "link": link, "rows": rows.unwrap_or_default()})
    };
    room.state().class.pupils.iter().map(card).collect()
}

/// Each as its name and its title.
pub(super) fn choices(room: &Classroom, voice: Voice) -> Value {
    let title = |source: &Source| lesson::outline(source).map(|outline| outline.title.plain(voice));
    let own = room.folder.lessons().into_iter().map(|name| {
        let title = room.folder.text_of(&name).ok().and_then(|text| title(&Source::new(&*name, text)));
        json!([name, title.as_ref().unwrap_or(&name)])
    });
    let course = lesson::course()
        .iter()
        .map(|its| json!([its.id, format!("{} {}", its.number, title(&its.source).unwrap_or_default())]));
    json!({
        "own": own.collect::<Value>(),
        "course": course.collect::<Value>(),
        "drills": Topic::all().map(|topic| json!([topic.name(), topic.title().plain(voice)])).collect::<Value>(),
        "levels": LEVELS.end(),
    })
}
